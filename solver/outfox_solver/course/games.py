"""The adviser's solo games, with what it thought of every move that was open."""

from typing import NamedTuple

from outfox_engine import Move, Position, Record, Table, seeded_event
from outfox_engine.games import FIRST_GAME

from ..adviser import FIRST_GUESS, advise


class Decision(NamedTuple):
    record: Record
    """The game up to the decision."""
    losses: dict[Move, float]
    """What each legal move loses against the best, which comes first and was played."""

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def move(self) -> Move:
        return next(iter(self.losses))

    @property
    def face(self) -> int:
        """What the die that was taken shows, or 0."""
        return 0 if self.move.die is None else self.position.dice[self.move.die]

    @property
    def margin(self) -> float:
        """The lead of the best move over the next, or 0 if it is the only one."""
        return min(list(self.losses.values())[1:], default=0)


class StudiedGame(NamedTuple):
    end: Position
    decisions: list[Decision]


def study_game(seed: str) -> StudiedGame:
    """The game on this seed by the adviser's first guesses, which are quick enough to survey."""
    record, decisions = Record.new(seed=seed, table=Table(rules=FIRST_GAME)), []
    while not (position := record.position).over:
        if options := advise(position, FIRST_GUESS).options:
            losses = {option.move: options[0].expected - option.expected for option in options}
            decisions.append(Decision(record, losses))
        record = record.play(options[0].move if options else seeded_event(seed, position))
    return StudiedGame(record.position, decisions)
