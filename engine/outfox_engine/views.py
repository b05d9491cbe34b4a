"""What the mover may know. A record puts choices in a row that the players make at once."""

from collections.abc import Iterator
from typing import NamedTuple

from .position import Position
from .record import Record
from .turns import Phase


class View(NamedTuple):
    position: Position
    """With the sheets of `hidden` seats as they were before their choice."""
    hidden: frozenset[int] = frozenset()
    """Seats that come before the mover in the record, but choose at the same time."""


def views(record: Record) -> Iterator[View]:
    """The mover's view before each event, and last the one after them all."""
    earliest: Position | None = None
    for position in record.positions():
        if not _is_shared_choice(position):
            earliest = None
            yield View(position)
            continue
        # The choice of round 4 follows the last passive picks of round 3 directly.
        if earliest is None or earliest.round != position.round:
            earliest = position
        seats = len(position.sheets)
        before = range((position.mover - earliest.mover) % seats)
        hidden = frozenset((earliest.mover + step) % seats for step in before)
        seen = position
        for seat in hidden:
            seen = seen.with_sheet(seat, earliest.sheets[seat])
        yield View(seen, hidden)


def view_of(record: Record) -> View:
    *_earlier, view = views(record)
    return view


def _is_shared_choice(position: Position) -> bool:
    if Phase.CHOICE in (position.phase, position.after_crosses):
        return True
    return not position.over and position.active not in {None, position.mover}
