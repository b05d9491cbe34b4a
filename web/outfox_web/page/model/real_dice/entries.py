"""The throws that were entered in a game, and what correcting one does to the moves after it.

A line of play that a correction cuts short stays with the game, so none is ever lost.
"""

from contextlib import suppress
from typing import NamedTuple

from outfox_engine import (
    Event,
    IllegalMoveError,
    Move,
    NotationError,
    Platter,
    Position,
    Record,
    Roll,
    parse_event,
)
from outfox_engine.events import Fields
from outfox_engine.lying import Lying
from outfox_web.page.model.game import Game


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


def earlier_lines(game: Game) -> list[Record]:
    """The latest first. One that no longer reads, as after editing a backup, is left out."""
    start, lines = game.record.until(0), []
    for text in reversed(game.meta.earlier_lines):
        with suppress(IllegalMoveError, NotationError):
            lines.append(
                start.play(*(parse_event(line, start.rules) for line in text.splitlines()))
            )
    return lines


def keep_line(game: Game, instead: Record) -> None:
    """Keep the game's present line, as it is about to go on with another `instead`."""
    present, chosen = _text(game.record), _text(instead)
    others = [text for text in game.meta.earlier_lines if text not in {present, chosen}]
    game.meta.earlier_lines = others if chosen.startswith(present) else [*others, present]


def _text(record: Record) -> str:
    return "".join(f"{event}\n" for event in record.events)
