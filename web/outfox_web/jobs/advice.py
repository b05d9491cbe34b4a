"""The jobs of the adviser: hints, the computers' moves, and a whole game to compare with."""

from typing import NamedTuple

from outfox_engine import Move, Record
from outfox_web.jobs import Job


class AdviceRequest(NamedTuple):
    record: Record


class RatedMove(NamedTuple):
    move: Move
    expected: float
    """The mover's expected final total after the move."""


class AdviceResult(NamedTuple):
    options: tuple[RatedMove, ...]
    """Every legal move, best first."""
    exact: bool
    """No throw remains for the mover, so each figure is a final total and not an average."""
    line: tuple[Move, ...]
    """The best move and the mover's next ones."""
    near_tie: float
    """Moves that are closer than this many points count as tied."""
    reasons: tuple[str, ...] = ()
    """One for each of the first few options."""

    def is_tie(self, expected: float) -> bool:
        """Whether this figure is as good as the best move's, as far as the adviser can tell."""
        gap = self.options[0].expected - expected
        return gap <= 0 if self.exact else gap < self.near_tie


ADVICE = Job("advice", AdviceRequest, AdviceResult)
"""Each better answer comes as soon as it is found, and then once more with its reasons."""


class OpponentRequest(NamedTuple):
    record: Record
    level: str
    """The value of an `outfox_solver.opponents.Level`."""


OPPONENT = Job("opponent", OpponentRequest, Move)
"""The move of a computer player at the end of the record."""


class AdviserGameRequest(NamedTuple):
    seed: str


ADVISER_GAME = Job("adviser_game", AdviserGameRequest, int)
"""The total that the adviser reaches in a solo game on the dice of a seed."""
