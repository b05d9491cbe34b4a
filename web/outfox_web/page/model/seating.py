"""Turns what was typed for each seat into a table on which everyone has a name of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine.language import N_, _
from outfox_web.meta import LEVELS
from outfox_web.people import storable_name

_COMPUTER_NAMES = {
    "beginner": N_("Cub"),
    "novice": N_("Pip"),
    "casual": N_("Rusty"),
    "steady": N_("Bramble"),
    "good": N_("Vixen"),
    "strong": N_("Ember"),
    "expert": N_("Sly"),
    "full": N_("Reynard"),
    "win": N_("Old Fox"),
}


class Seat(NamedTuple):
    name: str
    level: str | None


class Seating(NamedTuple):
    """Who sits at a new table. A solo player who gave no name has none."""

    names: tuple[str, ...]
    computers: tuple[str | None, ...]


def default_name(index: int, level: str | None) -> str:
    return _(_COMPUTER_NAMES[level]) if level else _("Player {number}").format(number=index + 1)


def remembered_seats(stored: list[object]) -> list[Seat]:
    """The last table from the settings, without whatever there is not a seat."""
    seats = []
    for entry in stored[:4]:
        match entry:
            case [str(name), None | str() as level] if level is None or level in LEVELS:
                seats.append(Seat(name, level))
    return seats


def seat_everyone(seats: Sequence[Seat]) -> Seating:
    levels = tuple(seat.level for seat in seats)
    typed = [storable_name(seat.name) for seat in seats]
    if typed == [""] and levels == (None,):
        return Seating((), levels)
    names: list[str] = []
    for index, (name, level) in enumerate(zip(typed, levels, strict=True)):
        wanted = unique = name or default_name(index, level)
        number = 1
        while unique in names:
            number += 1
            unique = f"{wanted} {number}"
        names.append(unique)
    return Seating(tuple(names), levels)
