"""Whole games by computer players on seeded dice."""

from collections.abc import Iterator, Sequence

from outfox_engine import Event, Record, Table, seeded_event
from outfox_engine.rules import Rules

from .adviser import FULL_EFFORT
from .opponents import Level, next_move


def play_game(
    seed: str, levels: Sequence[Level], rules: Rules, effort: float = FULL_EFFORT
) -> Record:
    """A finished game with one seat for each level."""
    *_, record = play_in_steps(seed, levels, rules, effort)
    return record


def play_in_steps(
    seed: str, levels: Sequence[Level], rules: Rules, effort: float = FULL_EFFORT
) -> Iterator[Record]:
    """The same game, event by event."""
    names = [f"Computer {seat + 1}" for seat in range(len(levels))]
    record = Record.new(names, seed, Table(len(levels), rules=rules))
    while not (position := record.position).over:
        event: Event
        if position.legal_moves():
            event = next_move(record, levels[position.mover], effort)
        else:
            event = seeded_event(seed, position)
        record = record.play(event)
        yield record
