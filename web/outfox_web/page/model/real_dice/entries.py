"""The throws that were entered in a game, and what correcting one does to the moves after it."""

from typing import NamedTuple

from outfox_engine import Event, IllegalMoveError, Move, Platter, Position, Record, Roll
from outfox_engine.events import Fields
from outfox_engine.lying import Lying


class Entry(NamedTuple):
    """A throw, with the platter and the fields that were entered with it."""

    start: int
    """The place of the roll among the record's events."""
    before: Position
    lying: Lying


class Misfit(NamedTuple):
    """The first event that corrected dice do not allow."""

    event: Event
    before: Position
    """Where it was played, with the dice as they were first entered."""
    reason: str
    dropped: int
    """How many moves and throws go with it, itself included."""


class Correction(NamedTuple):
    record: Record
    misfit: Misfit | None = None


def entries(record: Record) -> list[Entry]:
    events = record.events
    return [
        Entry(index, before, Lying.of(events[index:]))
        for index, (event, before) in enumerate(zip(events, record.positions(), strict=False))
        if isinstance(event, Roll)
    ]


def correct(record: Record, entry: Entry, lying: Lying) -> Correction:
    """The game with these dice in place of the entry's, and all later events that still hold."""
    corrected = record.until(entry.start).play(*lying.events(entry.before))
    after = entry.start + 1
    while after < len(record.events) and isinstance(record.events[after], Platter | Fields):
        after += 1
    for index in range(after, len(record.events)):
        event = record.events[index]
        try:
            corrected = corrected.play(event)
        except IllegalMoveError as refusal:
            dropped = sum(isinstance(each, Move | Roll) for each in record.events[index:])
            before = record.until(index).position
            return Correction(corrected, Misfit(event, before, str(refusal), dropped))
    return Correction(corrected)
