"""The throws that were entered in a game, and what correcting one does to the moves after it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from outfox_engine import Event, IllegalMoveError, Move, Platter, Position, Record, Roll
from outfox_engine.events import Chance, Fields


@dataclass(frozen=True)
class Entry:
    """A throw, with the platter and the fields that were entered with it, if any."""

    start: int
    """The place of the roll among the record's events."""
    before: Position
    roll: Roll
    platter: Platter | None
    fields: Fields | None = None

    @property
    def events(self) -> tuple[Chance, ...]:
        return tuple(filter(None, (self.roll, self.platter, self.fields)))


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
    found: list[Entry] = []
    for index, (event, before) in enumerate(zip(record.events, record.positions(), strict=False)):
        if isinstance(event, Roll):
            found.append(Entry(index, before, event, None))
        elif isinstance(event, Platter):
            found[-1] = replace(found[-1], platter=event)
        elif isinstance(event, Fields):
            found[-1] = replace(found[-1], fields=event)
    return found


def correct(record: Record, entry: Entry, *dice: Chance) -> Correction:
    """The game with these dice in place of the entry's, and all later events that still hold."""
    corrected = record.until(entry.start).play(*dice)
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
