"""The screen on which puzzles and open dice are played, with hints and the solution."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from outfox_engine import Move, Position
from outfox_engine.language import _, ngettext
from outfox_solver.planner.lines import Plan
from outfox_web.jobs.planning import PLAN, PlanRequest
from outfox_web.page.board.view import Board, Offer
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.page.model.query import Query
from outfox_web.page.model.words import describe
from outfox_web.page.parts.app import App
from outfox_web.page.parts.proof_badges import bound_text, proof_badge
from outfox_web.page.screens.train.throws_table import throws_table


@dataclass
class Task:
    """An attempt, with the words and buttons around it."""

    title: str
    attempt: Attempt
    after_solving: Offer
    """What the primary button offers then."""
    note: str | None = None
    """Stands under the target until the first move."""
    tells_losses: bool = False
    """Say at once, not only with a hint, when a move has put the target out of reach."""
    skip: tuple[str, Callable[[], object]] | None = None
    """A label and an action for leaving it unsolved."""
    on_change: Callable[[], object] = lambda: None
    """The player's own moves changed, or they asked for help."""
    on_close: Callable[[], object] = lambda: None


class AttemptScreen:
    def __init__(self, app: App, task: Task) -> None:
        self._task = task
        self._attempt = task.attempt
        self._own_moves = ""
        """The player's moves, set aside while the solution is watched."""
        self._query = Query(app.solver)
        self._error: str | None = None
        self._hinting = self._watching = False

        board = self._board = Board(task.attempt.position.rules, self._play)
        self._undo = button(_("Undo"), self._take_back, "tool", "undo", id="attempt-undo")
        self._hint = button(_("Hint"), self._toggle_hint, "tool", "hint", id="attempt-hint")
        self._watch = button(_("Solution"), self._toggle_watching, "small", id="attempt-solution")
        self._again = button(_("Retry"), self._retry, "small", id="attempt-retry")
        self._step = button(
            _("Play it"), self._play_step, "tool", "play", id="attempt-step", data_commits=True
        )
        self._target = el("p.attempt-target", id="attempt-target", role="status")
        self._note = el("p.muted.small", id="attempt-note")
        self._throws = el("div")
        board.element.classList.add("attempt")
        board.actions.prepend(self._undo, self._hint, self._step)
        skip = task.skip and button(*task.skip, "small", id="attempt-skip")
        board.panel.append(
            self._note,
            self._throws,
            el("div.attempt-bar", self._again, self._watch, skip),
        )
        screen = overlays.screen(
            task.title, board.element, key="attempt", wide=True, on_close=self._closed
        )
        self.close = screen.close
        screen.element.querySelector(".overlay-head").append(self._target)
        self._changed()

    def _closed(self) -> None:
        self._query.cancel()
        self._task.on_close()

    def _play(self, move: Move) -> None:
        before = self._attempt.position
        self._attempt.play(move)
        self._moved((before, move))

    def _play_step(self) -> None:
        if plan := self._attempt.plan:
            self._play(plan.line[0])

    def _take_back(self) -> None:
        if self._attempt.moves:
            self._attempt.undo()
            self._moved()

    def _retry(self) -> None:
        self._watching = False
        self._attempt.start_over()
        self._moved()

    def _moved(self, played: tuple[Position, Move] | None = None) -> None:
        self._hinting = False
        if not self._watching:
            self._task.on_change()
        self._changed(played)

    def _helped(self) -> None:
        self._attempt.is_helped = True
        self._task.on_change()

    def _toggle_hint(self) -> None:
        if not (self._attempt.position.over or self._watching):
            self._hinting = not self._hinting
            self._helped()
            self._changed()

    def _toggle_watching(self) -> None:
        attempt = self._attempt
        self._watching = not self._watching
        if self._watching:
            self._own_moves = attempt.saved_moves()
            self._helped()
            attempt.start_over()
        else:
            attempt.resume(self._own_moves)
        self._moved()

    def _changed(self, played: tuple[Position, Move] | None = None) -> None:
        self._error = None
        self._plan_if_needed()
        self._draw(played)
        attempt = self._attempt
        dom.fill(self._throws, attempt.throws and throws_table(attempt.throws, attempt.position))

    def _plan_if_needed(self) -> None:
        """The target comes first. After that, plan again if the player has left the line."""
        attempt = self._attempt
        wanted = self._hinting or self._task.tells_losses
        record = None
        if attempt.target is None:
            record = attempt.first
        elif wanted and attempt.plan is None and not attempt.position.over:
            record = attempt.played
        if record is None:
            self._query.cancel()
        elif (request := PlanRequest(record, open_dice=True)) != self._query.request:
            self._query.ask(PLAN, request, partial(self._planned, record.position), self._failed)

    def _planned(self, position: Position, plan: Plan) -> None:
        self._attempt.learn(position, plan)
        self._plan_if_needed()
        self._draw()

    def _failed(self, message: str) -> None:
        self._query.cancel()
        self._error, self._hinting = message, False
        self._draw()

    def _draw(self, played: tuple[Position, Move] | None = None) -> None:
        attempt, plan = self._attempt, self._attempt.plan
        shown = plan.line[0] if plan and (self._hinting or self._watching) else None
        self._board.show(
            attempt.position,
            highlights=[Highlight(shown)] if shown else (),
            playable=not (self._watching or attempt.position.over),
            status=self._status(shown),
            played=played,
            offer=self._offer(),
        )
        dom.fill(self._target, *self._target_parts())
        self._note.textContent = self._note_text() or ""
        self._offer_step(self._hinting and shown is not None)
        # Once it is over, the primary button offers another try unless the target was met.
        self._again.hidden = attempt.position.over and (self._watching or not attempt.is_solved)
        dom.set_attribute(self._note, "data-introduction", not (attempt.moves or self._hinting))
        dom.set_attribute(self._undo, "aria-disabled", not attempt.moves)
        dom.set_attribute(self._hint, "aria-pressed", self._hinting)
        dom.set_attribute(self._hint, "aria-disabled", self._watching or attempt.position.over)
        dom.set_attribute(self._watch, "aria-pressed", self._watching)
        solved = attempt.is_solved and not self._watching
        dom.set_attribute(self._board.element, "data-solved", solved)

    def _offer_step(self, offered: bool) -> None:
        """It takes the place of Hint, as a row of its own would push the throws out of view."""
        had_focus = self._hint.matches(":focus")
        self._hint.hidden, self._step.hidden = offered, not offered
        if offered and had_focus:
            self._step.focus()

    def _status(self, shown: Move | None) -> str | None:
        attempt = self._attempt
        if attempt.position.over:
            return self._verdict()
        if shown is None:
            waiting = (self._hinting or self._watching) and not self._error
            return _("OR-Tools is planning…") if waiting else None
        text = _("Step {number}: {move}") if self._watching else _("Hint: {move}")
        return text.format(number=len(attempt.moves) + 1, move=describe(shown, attempt.position))

    def _verdict(self) -> str:
        attempt, target = self._attempt, self._attempt.target
        if target is None or self._watching:
            text = _("That finishes on {total}.")
        elif not attempt.is_solved:
            text = ngettext(
                "{total}: {short} point short of the target.",
                "{total}: {short} points short of the target.",
                target.total - attempt.total,
            )
        elif target.proven:
            text = _("Solved! Nothing beats your {total}.")
        else:
            text = _("Solved with {total}!")
        return text.format(total=attempt.total, short=target and target.total - attempt.total)

    def _offer(self) -> Offer:
        attempt = self._attempt
        if not attempt.position.over:
            if self._watching:
                return _("Next step"), self._play_step if attempt.plan else None
            return _("End turn"), None
        if attempt.is_solved and not self._watching:
            return self._task.after_solving
        if attempt.target is None and not self._error:
            return _("Planning…"), None  # It is not known yet whether the round is solved.
        return _("Try it yourself") if self._watching else _("Try again"), self._retry

    def _target_parts(self) -> list[Node]:
        if target := self._attempt.target:
            text = _("Target: {total}").format(total=target.total)
            return [el("b", text), " ", proof_badge(target.proven)]
        return [] if self._error else [_("Planning…")]

    def _note_text(self) -> str | None:
        attempt, target, plan = self._attempt, self._attempt.target, self._attempt.plan
        if self._error:
            return self._error
        if target and plan and plan.total < target.total:
            if self._hinting or self._task.tells_losses:
                text = (
                    _("From here the best is {total}. Undo to get back on target.")
                    if plan.proven
                    else _("The best found from here is {total}.")
                )
                return text.format(total=plan.total)
        elif target and not target.proven:
            return bound_text(target.bound)
        return None if attempt.moves else self._task.note
