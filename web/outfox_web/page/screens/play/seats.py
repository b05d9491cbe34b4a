"""A button for each player above the board, and their sheets at a glance where there is room."""

from collections.abc import Callable
from functools import partial

from outfox_engine import Sheet
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.board.markup import miniature
from outfox_web.page.model.game import Game


class Seats:
    """The miniatures only repeat what the buttons offer, so screen readers and Tab skip them."""

    def __init__(self, look_at: Callable[[int], object]) -> None:
        self.miniatures = el("div.miniatures", aria_hidden=True)
        self._look_at = look_at
        self._seating: object = None
        self._nodes: list[tuple[Node, Node]] = []
        self._drawn: dict[int, tuple[Sheet, bool, bool]] = {}

    def show(self, game: Game, seat_in_view: int) -> None:
        if game.seating != self._seating:
            self._seating, self._drawn = game.seating, {}
            self._nodes = [self._build(game, seat) for seat in game.seats if len(game.seats) > 1]
            dom.fill(dom.by_id("seats"), *(button for button, _card in self._nodes))
            dom.fill(self.miniatures, *(card for _button, card in self._nodes))
        for seat, (button, card) in enumerate(self._nodes):
            state = sheet, is_shown, is_moving = (
                game.sheets[seat],
                seat == seat_in_view,
                seat in game.movers,
            )
            if state != self._drawn.get(seat):
                self._drawn[seat] = state
                button.querySelector("b").textContent = sheet.score().total
                dom.update(button, aria_pressed=is_shown, aria_current=is_moving)
                card.hidden = is_shown
                if not is_shown:
                    card.lastElementChild.innerHTML = miniature(sheet)

    def _build(self, game: Game, seat: int) -> tuple[Node, Node]:
        name, look = (
            dom.cut_name(game.name(seat), map(game.name, game.seats)),
            partial(self._look_at, seat),
        )
        robot = dom.icon("computer") if game.level(seat) else None
        card = el("div.miniature", name.cloneNode(True), el("div.miniature-sheet"))
        dom.on(card, "click", lambda _event: look())
        figures = el("span", robot, el("b"), el("span.seat-outlook"))
        return dom.pressable("button.seat", look, name, figures), card
