"""Stretches of seeded solo games, from which puzzles and drills are cut."""

from collections.abc import Callable

from outfox_engine import Move, NotationError, Phase, Position, Record, Table, seeded_event
from outfox_engine.rules import Rules
from outfox_engine.starts import Moment, Start

Player = Callable[[Position], Move]


def solo_game(rules: Rules) -> Record:
    return Record.new(table=Table(rules=rules))


def play_until(
    record: Record, seed: str, player: Player, stop: Callable[[Position], bool]
) -> Record:
    """The record is played on with this seed's dice, which it does not note."""
    while not stop(position := record.position):
        deciding = position.legal_moves()
        record = record.play(player(position) if deciding else seeded_event(seed, position))
    return record


def from_this_turn(record: Record) -> Record:
    """The same position in a tenth of the text: the sheet as the turn began, and what followed.

    The whole record is kept if a copied sheet cannot say all that matters.
    """
    now = record.position
    for count, first in enumerate(record.positions()):
        if (first.round, first.turn, first.phase) == (now.round, now.turn, Phase.THROW):
            start = Start(Moment(now.round, now.turn), first.sheets)
            try:
                short = Record.new(table=record.table, start=start)
            except NotationError:
                break
            return short.play(*record.events[count:]) if short.position == first else record
    return record
