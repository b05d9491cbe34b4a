"""The choice of table and seat for a player who keeps only their own sheet."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_engine.rules import ROUNDS
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import el


class SeatChoice:
    def __init__(
        self,
        players: int,
        seat: int,
        *,
        fewest: int = 1,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.players, self.seat, self._on_change = players, seat, on_change
        sizes = {size: size if size > 1 else _("Solo") for size in ROUNDS if size >= fewest}
        size = dom.choices(_("Players"), "table-size", sizes, players, self._resize)
        self._seats = el("div")
        self.element = el("div.stack", size, self._seats)
        self._draw_seats()

    def _resize(self, players: int) -> None:
        self.players = players
        self._sit(min(self.seat, players - 1))
        self._draw_seats()

    def _sit(self, seat: int) -> None:
        self.seat = seat
        self._on_change()

    def _draw_seats(self) -> None:
        seats = {seat: seat + 1 for seat in range(self.players)}
        self._seats.hidden = self.players == 1
        dom.refill(
            self._seats, dom.choices(_("Your seat"), "own-seat", seats, self.seat, self._sit)
        )
