"""The part of a form that asks who sits at a new table."""

from collections.abc import Sequence

from outfox_engine import Record, Table
from outfox_engine.language import _
from outfox_engine.rules import ROUNDS, Rules
from outfox_web.meta import LEVELS, STANDARD_MODE, Meta
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.kit.name_fields import name_input
from outfox_web.page.model.game import new_seed
from outfox_web.page.model.seating import (
    Seat,
    Seating,
    default_name,
    remembered_seats,
    seat_everyone,
)
from outfox_web.page.parts.app import App
from outfox_web.page.parts.own_name import own_name

_SEATS = max(ROUNDS)


def start_game(app: App, seating: Seating, rules: Rules, mode: str = STANDARD_MODE) -> None:
    """Only a standard game has dice of its own."""
    seed = new_seed() if mode == STANDARD_MODE else None
    record = Record.new(seating.names, seed, Table(len(seating.computers), rules=rules))
    app.start(record, Meta(mode=mode, computers=seating.computers))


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
        counts = [(str(count), str(count)) for count in range(fewest, _SEATS + 1)]
        sizes = dom.choices(_("Players"), "players", counts, str(self._count), self._resize)
        self.element = el("div.stack", sizes, *self._rows)
        dom.on(self.element, "input", lambda _event: self._changed())
        self._draw()

    @property
    def seating(self) -> Seating:
        return seat_everyone(_seats(self._rows[: self._count]))

    def _resize(self, count: str) -> None:
        self._count = int(count)
        self._changed()

    def _changed(self) -> None:
        if self._setting:
            seats = _seats(self._rows[: self._count])
            self._app.settings.set(self._setting, [list(seat) for seat in seats])
        self._draw()

    def _draw(self) -> None:
        for index, (row, seat) in enumerate(zip(self._rows, _seats(self._rows), strict=True)):
            row.hidden = index >= self._count
            is_alone = self._count == 1 and seat.level is None
            unnamed = _("Your name") if is_alone else default_name(index, seat.level)
            row.querySelector("input").placeholder = unnamed


def _seats(rows: Sequence[Node]) -> list[Seat]:
    def seat(row: Node) -> Seat:
        levels = row.querySelector("select")
        return Seat(row.querySelector("input").value, (levels and levels.value) or None)

    return list(map(seat, rows))


def _row(number: int, seat: Seat, computers: bool) -> Node:
    kinds = {"": _("Person")} | {
        level: _("Computer: {level}").format(level=_(label)) for level, label in LEVELS.items()
    }
    levels = el(
        "select",
        *(el("option", t, value=key, selected=key == seat.level) for key, t in kinds.items()),
        id=f"level-{number}",
        aria_label=_("Who plays seat {number}").format(number=number),
    )
    return el("div.seat-row", name_input(number, seat.name), levels if computers else None)
