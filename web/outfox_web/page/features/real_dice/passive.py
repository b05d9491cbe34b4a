"""Another player's turn for someone who keeps only their own sheet: noting just the dice needed."""

from collections.abc import Mapping
from dataclasses import replace

from outfox_engine import AnyDie, Phase, Platter, Position, Record, Roll
from outfox_web.page.features.real_dice.entries import Entry, entries


def awaits_anothers_dice(position: Position) -> bool:
    return position.phase is Phase.THROW and position.active is None and not position.table.is_solo


def blank_dice(position: Position) -> tuple[AnyDie, ...]:
    """The dice that the player could take now, once they have said what those show."""
    if awaits_anothers_dice(position):
        return position.hand
    may_spend = position.phase is Phase.EXTRAS and position.sheet.extras
    return position.unseen if position.phase is Phase.PASSIVE_PICK or may_spend else ()


def noted(record: Record, die: AnyDie, faces: Mapping[AnyDie, int]) -> Entry:
    """This turn's throw, once the player has chosen a blank die and read these faces.

    A die for the passive pick replaces any earlier choice. An extra die is added to what is known.
    """
    position = record.position
    roll, platter = Roll.partly_seen(faces, record.rules), Platter((die,))
    if position.phase is Phase.THROW:
        return Entry(len(record.events), position, roll, platter)
    entry = entries(record)[-1]
    if position.phase is Phase.PASSIVE_PICK:
        return replace(entry, roll=roll, platter=platter)
    known = {each: entry.roll.values[each] for each in entry.roll.dice}
    return replace(entry, roll=Roll.partly_seen({**known, **faces}, record.rules))
