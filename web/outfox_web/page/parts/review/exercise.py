"""One decision to make again, with the answer hidden."""

from collections.abc import Callable
from typing import NamedTuple

from outfox_engine import Move, Record
from outfox_engine.language import N_, _
from outfox_solver.aims.aim import POINTS, WIN, Aim
from outfox_solver.coach.verdicts import Verdict
from outfox_web.jobs.review import JUDGE, JudgeRequest
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import button, el
from outfox_web.page.model import aims
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.game import speaker_in
from outfox_web.page.model.query import Query
from outfox_web.page.model.words import recount
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review import cards

Onward = tuple[str, Callable[[], object]]


class Wording(NamedTuple):
    """How an exercise speaks of the poor move that its record holds. Not yet translated."""

    task: str
    repeated: str
    """The player has made that very move, which `{move}` tells."""
    revealed: str


_OWN_MISTAKE = Wording(
    task=N_("The move played here was a mistake. Any near-best move counts."),
    repeated=N_("As in the game: {move}"),
    revealed=N_("The move from the game, and the better one:"),
)


class Exercise:
    """Any move that a review would not call an error solves it."""

    def __init__(self, app: App, wording: Wording = _OWN_MISTAKE) -> None:
        self._wording = wording
        self._query = Query(app.solver)
        self._board = Board(app.chosen_rules, self._attempt)
        self.element = self._board.element
        self.element.classList.add("coached", "exercise")
        self._card = el("div.coach-card", id="exercise-card", aria_live="polite")
        self._answer = button(_("Answer"), self._give_up, "tool", "hint", id="exercise-answer")
        self._onward = button(" ", self._leave, "primary", id="exercise-onward", data_commits=True)
        self._board.actions.prepend(self._answer, self._onward)
        self._board.panel.append(self._card)

    def pose(
        self,
        record: Record,
        event: int,
        onward: Onward,
        on_first_try: Callable[[bool], object] | None = None,
        on_answer: Callable[[], object] = lambda: None,
        aim: Aim = POINTS,
        known: Verdict | None = None,
    ) -> None:
        """Ask for a better move than the one at this index of the record's events.

        `onward` is the label and the action of the button that follows the answer.
        `on_answer` is called once the best move has been found or shown. If the verdict is
        `known`, as in a review, the board shows the poor move from the start.
        """
        self.stop()
        self._before, self._mistake = record.until(event), record.events[event]
        self._onward.textContent, self._go_on = onward
        self._on_first_try = on_first_try
        self._on_answer = on_answer
        self._aim, self._known = aim, known
        self._answer.hidden, self._onward.hidden = False, True
        self._player = speaker_in(self._before)
        position = self._before.position
        highlights = [cards.played(known)] if known else []
        self._board.show(position, highlights=highlights, speaker=self._player)
        if known:
            self._tell("open", cards.played_line(known, position), el("b", _task(aim)))
        else:
            self._tell("open", el("b", _task(aim)), el("p.muted", _(self._wording.task)))

    def stop(self) -> None:
        self._query.cancel()

    def _leave(self) -> object:
        return self._go_on()

    def _attempt(self, move: Move) -> None:
        self._judge(self._before.play(move), self._judged)

    def _give_up(self) -> None:
        if self._known:
            self.stop()
            self._reveal(self._known)
        else:
            self._judge(self._before.play(self._mistake), self._reveal)

    def _judge(self, record: Record, then: Callable[[Verdict], object]) -> None:
        def failed(message: str) -> None:
            self._tell("open", el("p.error", message))

        self._tell("thinking", el("p.muted", _("Thinking…")))
        request = JudgeRequest(record, (len(self._before.events),), str(self._aim))
        self._query.ask(JUDGE, request, lambda each: then(each[0]), failed)

    def _judged(self, verdict: Verdict) -> None:
        # A habit's case may be too small for an error, but it is not its own solution.
        if not (verdict.grade.is_error or (self._known and verdict.played == self._mistake)):
            self._note(right=True)
            praise = _("Near enough!") if round(verdict.cost, 1) else _("That is it!")
            self._show_answer("solved", praise, verdict)
            return
        self._note(right=False)
        position = self._before.position
        tried = recount(verdict.played, position)
        if verdict.played == self._mistake:
            tried = _(self._wording.repeated).format(move=tried)
        missed = Highlight(verdict.played, "played", "✕")
        self._board.show(position, highlights=[missed], speaker=self._player)
        self._tell(
            "missed",
            el("b.error", cards.cost(verdict, position)),
            el("p", tried),
            self._caveat(verdict),
        )

    def _reveal(self, verdict: Verdict) -> None:
        self._note(right=False)
        self._show_answer("revealed", _(self._wording.revealed), verdict)

    def _show_answer(self, state: str, headline: str, verdict: Verdict) -> None:
        position = self._before.position
        self._answer.hidden, self._onward.hidden = True, False
        self._board.show(
            position,
            highlights=cards.highlights(self._known or verdict),
            playable=False,
            status=headline,
            speaker=self._player,
        )
        self._onward.focus()
        self._on_answer()
        # Whoever finds the better move is still told what was wrong with the first.
        told = self._known or verdict
        self._tell(state, *cards.moves(told, position, graded=True), self._caveat(verdict))

    def _caveat(self, verdict: Verdict) -> dom.Node:
        fell_back = self._aim != POINTS and verdict.chance_lost is None
        return el("p.muted", aims.not_loaded()) if fell_back else None

    def _note(self, *, right: bool) -> None:
        on_first_try, self._on_first_try = self._on_first_try, None
        if on_first_try:
            on_first_try(right)

    def _tell(self, state: str, *lines: dom.Node) -> None:
        dom.set_attribute(self._card, "data-state", state)
        dom.fill(self._card, *lines)
        dom.reveal(self._card)


def _task(aim: Aim) -> str:
    if aim == POINTS:
        return _("Find the best move.")
    if aim == WIN:
        return _("Find the best move for the win.")
    return _("Find the best move for {total} points.").format(total=aim)
