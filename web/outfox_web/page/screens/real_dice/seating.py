"""The choice of table and seat for a player who keeps only their own sheet."""

from outfox_engine import Table
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.page.kit.dom import Node, by_id, choices, el, fill

TABLE_SIZES = range(2, 5)


class Seating:
    def __init__(self) -> None:
        self._players = TABLE_SIZES[0]
        self._seat = 0

    def table(self, rules: Rules) -> Table:
        return Table(self._players, self._seat, rules)

    def element(self) -> Node:
        options = [(str(size), str(size)) for size in TABLE_SIZES]
        legend = _("Players at the table")
        sizes = choices(legend, "table-size", options, str(self._players), self._choose_size)
        return el("div.stack", sizes, el("div", self._seats(), id="own-seat"))

    def _seats(self) -> Node:
        options = [(str(seat), str(seat + 1)) for seat in range(self._players)]
        legend = _("Your place in the order of play")
        return choices(legend, "own-seat", options, str(self._seat), self._choose_seat)

    def _choose_size(self, value: str) -> None:
        self._players = int(value)
        self._seat = min(self._seat, self._players - 1)
        fill(by_id("own-seat"), self._seats())

    def _choose_seat(self, value: str) -> None:
        self._seat = int(value)
