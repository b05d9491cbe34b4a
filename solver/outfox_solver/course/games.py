"""The adviser's solo games, with what it thought of every move that was open."""

from typing import NamedTuple

from outfox_engine import Move, Position, Record, seeded_event
from outfox_engine.rules import Rules
from outfox_engine.views import View

from ..adviser import FIRST_GUESS, Advice, advice_in_steps
from ..aims.aim import POINTS
from ..excerpts import solo_game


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


def first_guesses(position: Position) -> Advice:
    """They do not wait for every ending of a very wide last turn, which can take many seconds."""
    return next(filter(None, advice_in_steps(View(position), POINTS, FIRST_GUESS)))


def losses_in(advice: Advice) -> dict[Move, float]:
    return {each.move: advice.options[0].expected - each.expected for each in advice.options}


def study_game(rules: Rules, seed: str) -> StudiedGame:
    """The game on this seed by the adviser's first guesses, which are quick enough to survey."""
    record, decisions = solo_game(rules), []
    while not (position := record.position).over:
        if losses := losses_in(first_guesses(position)):
            decisions.append(Decision(record, losses))
        record = record.play(decisions[-1].move if losses else seeded_event(seed, position))
    return StudiedGame(record.position, decisions)
