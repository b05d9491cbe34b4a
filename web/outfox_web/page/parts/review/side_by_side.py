"""The adviser's game on the same dice beside the player's, round by round."""

from outfox_engine import DONE, READY, Move, Record, Sheet
from outfox_engine.language import _, all_of
from outfox_engine.words import colour_word
from outfox_solver.coach.verdicts import Verdict
from outfox_web.jobs.review import JUDGE, JudgeRequest
from outfox_web.page.board.sheet_view import SheetView
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.board import markup
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.coach import adviser_game
from outfox_web.page.model.game import Game
from outfox_web.page.model.query import Query
from outfox_web.page.model.words import recount
from outfox_web.page.parts.app import App

_LEADS_NAMED = 2


def adviser_progress(record: Record | None = None) -> list[Node]:
    """What stands in for the adviser's game while that is being played."""
    text = _("The adviser is playing these dice…")
    position = record.position if record else None
    share = (position.round - 1 + position.turn / 2) / position.table.rounds if position else 0
    return [el("p.muted", text), el("progress", max=1, value=share, aria_label=text)]


class SideBySide:
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game
        self._query = Query(app.solver)
        self._content = el("div.side-by-side")
        self._screen = overlays.screen(
            _("On the same dice"),
            self._content,
            key="adviser-game",
            wide=True,
            on_close=self._query.cancel,
        )
        if record := adviser_game.kept(game):
            self._compare(record)
        else:
            self._ask()

    def _ask(self) -> None:
        def grown(record: Record) -> None:
            if record.position.over:
                self._compare(record)
            else:
                dom.fill(self._content, *adviser_progress(record))

        def failed(_message: str) -> None:
            text = el("p.error", _("The adviser could not play these dice."))
            dom.fill(self._content, text, button(_("Try again"), self._ask))

        dom.fill(self._content, *adviser_progress())
        adviser_game.ask(self._query, self._app, self._game, grown, failed)

    def _compare(self, other: Record) -> None:
        own = self._game.record
        self._columns = _Column(_("You"), own), _Column(_("Adviser"), other)
        self._leads = el("p.side-leads", aria_live="polite")
        totals = [record.position.sheet.score().total for record in (own, other)]
        last = own.table.rounds
        numbers = {number: number for number in range(1, last + 1)}
        luck = _("One game is partly luck: the same dice suit one plan better than another.")
        dom.fill(
            self._content,
            el("h3", _("You {own}, Adviser {other}").format(own=totals[0], other=totals[1])),
            el("p.muted", luck),
            self._parting(other),
            dom.choices(_("Round"), "round", numbers, last, self._show_round),
            self._leads,
            el("div.side-columns", *(column.element for column in self._columns)),
        )
        self._show_round(last)
        dom.set_attribute(self._screen.element, "data-complete", True)

    def _parting(self, other: Record) -> Node:
        own = self._game.record
        if (event := self._game.line.parting(other)) is None:
            return el("p", _("You made the very same moves as the adviser."))
        position, reason = self._game.positions[event], el("span.muted")

        def told(record: Record) -> str:
            move = record.events[event]
            assert isinstance(move, Move)
            return recount(move, position)

        def judged(verdicts: tuple[Verdict, ...]) -> None:
            # A game that an older adviser played need not have today's best move.
            if verdicts[0].best == other.events[event]:
                reason.textContent = verdicts[0].reason

        self._query.ask(JUDGE, JudgeRequest(own, (event,)), judged)
        return el(
            "div.side-parting",
            el("b", _("The plans parted in round {round}.").format(round=position.round)),
            el("p", _("You: {move}.").format(move=told(own)), " ", reason),
            el("p", _("Adviser: {move}.").format(move=told(other))),
            id="adviser-parting",
        )

    def _show_round(self, number: int) -> None:
        own, other = (column.show(number) for column in self._columns)
        sentences = (
            _lead(_("The adviser has more marks in {colours}."), other, own),
            _lead(_("You have more marks in {colours}."), own, other),
        )
        self._leads.textContent = " ".join(filter(None, sentences)) or _(
            "The sheets are about level."
        )


class _Column:
    def __init__(self, name: str, record: Record) -> None:
        self._rounds = adviser_game.rounds(record)
        self._total = el("b")
        self._moves = el("ol.side-moves")
        paper = dom.html("div.side-paper", markup.sheet(record.rules, dice_fields=False))
        self._sheet = SheetView(paper.firstElementChild)
        self.element = el("section", el("h4", name, " ", self._total), paper, self._moves)

    def show(self, number: int) -> Sheet:
        """Shows the sheet after this round, with the round's own marks standing out."""
        played = self._rounds[number - 1]
        chain = tuple(step for position, move in played.moves for step in position.marks(move))
        self._sheet.show(SheetScene(played.sheet, len(self._rounds), number, chain=chain))
        self._total.textContent = str(played.sheet.score().total)
        told = (recount(move, at) for at, move in played.moves if move not in {DONE, READY})
        dom.fill(self._moves, *(el("li", text) for text in told))
        return played.sheet


def _lead(text: str, sheet: Sheet, other: Sheet) -> str:
    areas = adviser_game.leads(sheet, other)[:_LEADS_NAMED]
    return text.format(colours=all_of(map(colour_word, areas))) if areas else ""
