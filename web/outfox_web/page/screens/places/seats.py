"""The part of a form that asks who sits at a new table."""

from outfox_engine.language import _
from outfox_engine.rules import ROUNDS
from outfox_web.meta import LEVELS
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.kit.name_fields import name_input
from outfox_web.page.model.seating import (
    Seat,
    default_name,
    remembered_seats,
)
from outfox_web.page.parts.app import App
from outfox_web.page.parts.own_name import own_name

_SEATS = max(ROUNDS)


class SeatsForm:
    """What is entered is kept under `setting`, if any, whether a game is started or not."""

    def __init__(
        self, app: App, setting: str | None, *, fewest: int = 1, computers: bool = True
    ) -> None:
        self._app, self._setting = app, setting
        stored = app.settings.get(setting, []) if setting else []
        last = remembered_seats(stored) or [Seat(own_name(app), None)]
        self._count = max(len(last), fewest)
        seats = [*last, *[Seat("", None)] * _SEATS][:_SEATS]
        self._rows = [_row(number, seat, computers) for number, seat in enumerate(seats, 1)]
        counts = {count: count for count in range(fewest, _SEATS + 1)}
        sizes = dom.choices(_("Players"), "players", counts, self._count, self._resize)
        self.element = el("div.stack", sizes, *self._rows)
        dom.on(self.element, "input", lambda _event: self._resize(self._count))
        self._draw()

    @property
    def seats(self) -> list[Seat]:
        return list(map(_seat_in, self._rows[: self._count]))

    def _resize(self, count: int) -> None:
        self._count = count
        if self._setting:
            self._app.settings.set(self._setting, [list(seat) for seat in self.seats])
        self._draw()

    def _draw(self) -> None:
        for index, row in enumerate(self._rows):
            row.hidden, level = index >= self._count, _seat_in(row).level
            is_alone = self._count == 1 and level is None
            unnamed = _("Your name") if is_alone else default_name(index, level)
            row.querySelector("input").placeholder = unnamed


def _seat_in(row: Node) -> Seat:
    levels = row.querySelector("select")
    return Seat(row.querySelector("input").value, (levels and levels.value) or None)


def _row(number: int, seat: Seat, computers: bool) -> Node:
    kinds = {"": _("Person")} | {
        level: _("Computer: {level}").format(level=_(label)) for level, label in LEVELS.items()
    }
    label = _("Who plays seat {number}").format(number=number)
    levels = dom.select(label, f"level-{number}", kinds, seat.level or "", lambda _level: None)
    return el("div.seat-row", name_input(number, seat.name), levels if computers else None)
