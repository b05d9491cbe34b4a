"""The other players' sheets at a glance, where the screen has room for them."""

from collections.abc import Callable

from outfox_engine import Sheet
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.kit.names import cut_name
from outfox_web.page.model.board.markup import miniature
from outfox_web.page.model.game import Game


class Miniatures:
    """A copy for the eye of what the seat buttons offer, so screen readers and Tab skip it."""

    def __init__(self, look_at: Callable[[int], object]) -> None:
        self.element = el("div.miniatures", aria_hidden=True)
        self._look_at = look_at
        self._cards: list[Node] = []
        self._drawn: dict[int, Sheet] = {}

    def build(self, game: Game) -> None:
        seats = game.seats if len(game.seats) > 1 else ()
        self._cards, self._drawn = [self._card(game, seat) for seat in seats], {}
        dom.fill(self.element, *self._cards)

    def show(self, game: Game, seat_in_view: int) -> None:
        for seat, card in enumerate(self._cards):
            card.hidden = seat == seat_in_view
            if self._drawn.get(seat) != (sheet := game.sheets[seat]):
                self._drawn[seat] = sheet
                card.lastElementChild.innerHTML = miniature(sheet)

    def _card(self, game: Game, seat: int) -> Node:
        card = el("div.miniature", cut_name(game, seat), el("div.miniature-sheet"))
        dom.on(card, "click", lambda _event: self._look_at(seat))
        return card
