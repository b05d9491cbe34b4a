"""The throws that were entered in a game, and what correcting one does to the moves after it."""

from typing import NamedTuple

from outfox_engine import IllegalMoveError, Move, Platter, Position, Record, Roll


class Entry(NamedTuple):
    """A throw, with the platter that was entered with it, if any."""

    start: int
    """The place of the roll among the record's events."""
    before: Position
    roll: Roll
    platter: Platter | None


class Correction(NamedTuple):
    record: Record
    dropped: int = 0
    """How many later moves and throws no longer hold."""
    reason: str = ""
    """Why the first of them does not."""


def entries(record: Record) -> list[Entry]:
    found: list[Entry] = []
    for index, (event, before) in enumerate(zip(record.events, record.positions(), strict=False)):
        if isinstance(event, Roll):
            found.append(Entry(index, before, event, None))
        elif isinstance(event, Platter):
            found[-1] = found[-1]._replace(platter=event)
    return found


def correct(record: Record, entry: Entry, roll: Roll, platter: Platter | None) -> Correction:
    """The game with these dice in place of the entry's, and all later events that still hold."""
    later = record.events[entry.start + (2 if entry.platter else 1) :]
    corrected = record.until(entry.start).play(roll, *([platter] if platter else []))
    for index, event in enumerate(later):
        try:
            corrected = corrected.play(event)
        except IllegalMoveError as refusal:
            dropped = sum(isinstance(each, Move | Roll) for each in later[index:])
            return Correction(corrected, dropped, str(refusal))
    return Correction(corrected)
