"""The hint panel. Advice is asked for as soon as a decision opens, so Hint need not wait."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from js import window

from outfox_engine import Event, Move, Position
from outfox_engine.language import _
from outfox_web.jobs.advice import ADVICE, AdviceRequest, AdviceResult
from outfox_web.page import dom, overlays
from outfox_web.page.advice import Lead, Row, hint_rows
from outfox_web.page.board.scene import Highlight
from outfox_web.page.board.view import Board
from outfox_web.page.dom import Node, button, el
from outfox_web.page.extensions import call_each
from outfox_web.page.game import Game
from outfox_web.page.listeners import release
from outfox_web.page.review.hindsight import note_hint
from outfox_web.page.settings import Settings
from outfox_web.page.solver_client import SolverClient, Ticket
from outfox_web.page.words import describe

HINT_MODE = "hint_mode"

_ARROWS = {"ArrowDown": 1, "ArrowRight": 1, "ArrowUp": -1, "ArrowLeft": -1}
_ROUNDING_PIXELS = 2
"""A text that overflows its box by no more than this is still whole."""


class Host(Protocol):
    """What the panel needs of the `App`, which in turn holds the panel."""

    game: Game
    settings: Settings
    solver: SolverClient

    def play(self, *events: Event) -> None: ...

    def save(self) -> None: ...


class Slots(NamedTuple):
    """Where the panel takes additions: small buttons in its head, and sections under the moves."""

    tools: Node
    sections: Node


class Hint:
    """One showing of settled advice, as the panel's further sections see it."""

    def __init__(
        self,
        game: Game,
        advice: AdviceResult,
        board: Board,
        slots: Slots,
        redraw: Callable[[], None],
    ) -> None:
        self.game = game
        self.position = game.position
        self.advice = advice
        self.lead: Lead | None = None
        self.highlights: list[Highlight] | None = None
        self._board, self._slots, self._redraw = board, slots, redraw
        self._closers: list[Callable[[], object]] = []
        self._open = True

    def add(self, node: Node) -> None:
        if self._open:
            self._slots.sections.append(node)

    def add_tool(self, node: Node) -> None:
        if self._open:
            self._slots.tools.append(node)

    def on_close(self, action: Callable[[], object]) -> None:
        self._closers.append(action)

    def lead_with(self, move: Move, label: str) -> None:
        """Make this move the hint, with a label that says on what grounds."""
        if self._open:
            self.lead = Lead(move, label)
            self._redraw()

    def highlight(self, highlights: Iterable[Highlight] | None) -> None:
        """Mark these moves in place of the best three; None brings those back."""
        if self._open:
            self.highlights = None if highlights is None else list(highlights)
            self._redraw()

    def pick_target(
        self, prompt: str, keys: Iterable[str], on_pick: Callable[[str], object]
    ) -> None:
        self._board.pick_target(prompt, keys, on_pick)

    def close(self) -> None:
        self._open = False
        self._board.stop_picking()
        for slot in self._slots:
            release(slot)
            dom.fill(slot)
        while self._closers:
            self._closers.pop()()


class Hints:
    def __init__(self, app: Host, board: Board) -> None:
        self.sections: list[Callable[[Hint], object]] = []
        self._app = app
        self._board = board
        self._subject: tuple[Game, Position] | None = None
        self._ticket: Ticket | None = None
        self._advice: AdviceResult | None = None
        self._is_settled = False
        """No better advice will follow."""
        self._error: str | None = None
        self._hint: Hint | None = None
        self._asked = False
        self._listed: list[Move] = []
        self._announced: Move | None = None

        self.button = button(_("Hint"), self._toggle, "tool", "hint", id="hint")
        self._title = el("h2", id="hint-title")
        self._mode = el("input", type="checkbox", id="hint-mode")
        self._list = el("ol.hint-list")
        self._note = el("p.hint-note")
        self._slots = Slots(el("div.hint-tools"), el("div.hint-sections"))
        keep_on = el("label", self._mode, _("Keep on"))
        self.element = el(
            "section.hints",
            el("div.hint-head", self._title, self._slots.tools, keep_on),
            self._list,
            self._note,
            self._slots.sections,
            id="hints",
            aria_labelledby="hint-title",
            hidden=True,
        )
        dom.on(self._mode, "change", self._mode_switched)
        dom.on(self._list, "click", self._row_touched)
        dom.on(self._list, "keydown", self._key_pressed)
        dom.on(window, "online", lambda _event: self._ask_again_if_failed())

    @property
    def _showing(self) -> bool:
        wanted = self._asked or self._app.settings.get(HINT_MODE, False)
        return self._subject is not None and bool(wanted)

    def show(self) -> None:
        """Show the hint for the open decision."""
        if self._subject is None:
            self._board.say(self._why_none(), refusal=True)
            return
        self._asked = True
        self._ask_again_if_failed()
        self._draw()
        dom.reveal(self._board.panel)

    def follow(self, game: Game) -> None:
        """Drop the work for a position that is gone, and start on the new one."""
        deciding = game.allows_advice and game.awaits_person and game.position.legal_moves()
        subject = (game, game.position) if deciding else None
        if subject != self._subject:
            self._subject, self._asked = subject, False
            self._ask()
        self._draw()

    def highlights_for(self, position: Position) -> list[Highlight]:
        if not self._showing or self._subject is None or self._subject[1] != position:
            return []
        if self._hint and self._hint.highlights is not None:
            return self._hint.highlights
        return [
            Highlight(row.move, "best" if rank == 1 else "other", str(rank))
            for rank, row in enumerate(self._rows(), 1)
        ]

    def _rows(self) -> list[Row]:
        lead = self._hint.lead if self._hint else None
        return hint_rows(self._advice, lead) if self._advice else []

    def _why_none(self) -> str:
        game = self._app.game
        if game.position.over:
            return _("The game is over")
        if not game.allows_advice:
            return _("This table plays without hints")
        if game.awaits_person:
            return _("There is nothing to decide until the dice have fallen")
        return _("Hints come when it is your move")

    def _ask(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._ticket = self._advice = self._error = None
        self._is_settled = False
        self._close_hint()
        self._listed = []
        dom.fill(self._list)
        self._board.panel.scrollTop = 0
        if self._subject:
            request = AdviceRequest(self._subject[0].record)
            self._ticket = self._app.solver.ask(
                ADVICE, request, self._received, self._failed, self._settled
            )

    def _ask_again_if_failed(self) -> None:
        if self._error:
            self._ask()
            self._draw_if_showing()

    def _received(self, advice: AdviceResult) -> None:
        self._advice = advice
        self._draw_if_showing()

    def _settled(self) -> None:
        self._is_settled = True
        self._draw_if_showing()

    def _failed(self, message: str) -> None:
        self._error = message
        self._draw_if_showing()

    def _draw_if_showing(self) -> None:
        if self._showing:
            self._draw()

    def _toggle(self) -> None:
        if self._showing and not self._error:
            self._asked = False
            if self._app.settings.get(HINT_MODE, False):
                self._app.settings.set(HINT_MODE, False)
            self._draw()
        else:
            self.show()

    def _mode_switched(self, event: Node) -> None:
        self._asked = True
        self._app.settings.set(HINT_MODE, bool(event.target.checked))
        self._draw()

    def _row_touched(self, event: Node) -> None:
        if play := event.target.closest("[data-rank]"):
            self._app.play(self._listed[int(play.dataset.rank) - 1])
        elif why := event.target.closest(".hint-why"):
            opened = why.closest("li").toggleAttribute("data-open")
            dom.set_attribute(why, "aria-expanded", bool(opened))
            dom.reveal(why.closest("li"))

    def _key_pressed(self, event: Node) -> None:
        if event.key in _ARROWS and not event.altKey:
            event.preventDefault()
            items = list(self._list.children)
            index = items.index(event.target.closest("li")) + _ARROWS[event.key]
            items[index % len(items)].querySelector(".hint-move").focus()

    def _close_hint(self) -> None:
        self._announced = None
        if hint := self._hint:
            self._hint = None
            hint.close()

    def _draw(self) -> None:
        showing, was_showing = self._showing, not self.element.hidden
        self.element.hidden = not showing
        kept_on = self._mode.checked = self._app.settings.get(HINT_MODE, False)
        dom.set_attribute(self.element, "data-kept-on", kept_on)
        dom.set_attribute(self.button, "aria-pressed", showing)
        if self._subject is None or not showing:
            self._close_hint()
            if was_showing:
                self._board.highlight(())
            return
        game, position = self._subject
        self._draw_advice(position)
        self._board.highlight(self.highlights_for(position))
        if self._advice and note_hint(game):
            self._app.save()
        if self._advice and self._is_settled and self._hint is None:
            self._hint = Hint(game, self._advice, self._board, self._slots, self._draw)
            call_each(self.sections, self._hint)
            self._draw_advice(position)  # A section may have taken room from the first reason.

    def _draw_advice(self, position: Position) -> None:
        rows, is_exact = self._rows(), self._advice and self._advice.exact
        self._title.textContent = (
            _("Final score after each move") if is_exact else _("Expected final score")
        )
        dom.set_attribute(self.element, "data-settled", self._is_settled)
        if self._error:
            dom.fill(self._note, self._error, button(_("Try again"), self.show, "small"))
        else:
            dom.fill(self._note, None if rows else _("Thinking…"))
        moves = [row.move for row in rows]
        if moves != self._listed:
            self._listed = moves
            dom.fill(
                self._list, *(_item(rank, move, position) for rank, move in enumerate(moves, 1))
            )
        for item, row in zip(self._list.children, rows, strict=True):
            _fill_item(item, row)
        if rows and rows[0].move != self._announced:
            self._announced = rows[0].move
            text = _("Hint: {move}. Expected final score {score}.")
            overlays.announce(
                text.format(move=describe(rows[0].move, position), score=rows[0].score)
            )


def _item(rank: int, move: Move, position: Position) -> Node:
    play = el(
        "button.hint-move",
        el("span.hint-rank", str(rank)),
        el("span.hint-text", describe(move, position)),
        el("span.badge"),
        el("b.hint-score"),
        type="button",
        data_rank=rank,
        data_move=move,
    )
    why = el("button.hint-why", _("Why?"), type="button", aria_expanded=False)
    return el("li", play, why, el("p.hint-reason"))


def _fill_item(item: Node, row: Row) -> None:
    badge = item.querySelector(".badge")
    badge.textContent = row.standing
    badge.classList.toggle("good", row.is_best)
    item.querySelector(".hint-score").textContent = row.score
    reason = item.querySelector(".hint-reason")
    reason.textContent = row.reason or ""
    if not item.hasAttribute("data-open"):
        in_full_view = 0 < reason.scrollHeight <= reason.clientHeight + _ROUNDING_PIXELS
        item.querySelector(".hint-why").toggleAttribute("data-needless", in_full_view)
