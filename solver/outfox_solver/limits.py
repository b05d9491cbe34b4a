"""How far the adviser searches. It counts work, so the clock never changes an answer."""

from math import inf
from typing import NamedTuple

from .points import POINT


class Limits(NamedTuple):
    root_margin: int
    inner_margin: int
    """A move is searched further only if it looks within its margin of the best so far."""
    work: int
    """Positions valued, after which no more are expanded."""
    finish_limit: int = 0
    """In the last turn every ending is tried, unless that means more moves than this."""


class Depth(NamedTuple):
    """How the close moves of a decision are played on. Figures are in points."""

    throws: int
    work: int
    """Positions valued, after which no more samples are begun."""
    margin: float
    """A move takes part if its first guess lies within this of the best."""
    moves: int
    """At most so many do."""
    doubt: float
    """About how far off a first guess is."""
    precision: float = inf
    """Once one move is left, it is played on until its standard error is down to this."""
    samples: int = 12
    """No move is dropped before it has had so many."""

    def times(self, effort: float) -> "Depth":
        more = max(effort, 1)
        return self._replace(
            work=round(self.work * effort),
            samples=round(self.samples * more),
            moves=round(self.moves * more**0.25),
            margin=self.margin * more**0.25,
        )


TO_THE_END = 999
"""More throws than a game has."""

NO_SEARCH = Limits(0, 0, 0)
SELF_PLAY_LIMITS = Limits(root_margin=2 * POINT, inner_margin=POINT // 2, work=150)
"""Self-play searches less than the adviser, as more games teach more than deeper ones."""
PLAYOUT_LIMITS = SELF_PLAY_LIMITS._replace(work=100, finish_limit=300)
ADVICE_LIMITS = Limits(root_margin=1000 * POINT, inner_margin=2 * POINT, work=6000)
"""A review shows the figure of a bad move too, so every first move is searched."""

THOROUGH_LIMITS = ADVICE_LIMITS._replace(work=1500, finish_limit=100_000)
"""For training that plays nearly as the first guesses of the hints do."""

FINISH_SLICE = 1_000_000
"""The moves of the endings that advice tries between two pauses."""
WIDEST_FINISH = 200 * FINISH_SLICE
