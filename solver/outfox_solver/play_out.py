"""Plays some moves to the end of the game, many times over, on dice that they share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from operator import mul, sub

from outfox_engine import Move, Position

from .adviser import FIRST_GUESS, advise
from .limits import TO_THE_END
from .machine import Playouts
from .played_out import GAMES_PLAYED_OUT, PlayedOut
from .points import POINT

_GAMES_PER_SLICE, _GAMES_PER_REPORT = 12, 60
_OTHER_DICE = 1
"""The hint chose on its own samples, so a check of it must not use them again."""


def play_out(
    position: Position, moves: Sequence[Move], games: int = GAMES_PLAYED_OUT
) -> Iterator[tuple[PlayedOut, ...] | None]:
    """Yields None between slices of work, and the results so far now and then and at the end.

    After each legal move, the mover plays for points by the network's first guesses.
    """
    plans = {option.move: option.plan for option in advise(position, FIRST_GUESS).options}
    playouts = Playouts(position, position.mover, TO_THE_END, purpose=_OTHER_DICE)
    ends: dict[Move, list[int]] = {move: [] for move in moves}
    for start in range(0, games, _GAMES_PER_SLICE):
        samples = range(start, min(start + _GAMES_PER_SLICE, games))
        for move, totals in ends.items():
            totals.extend(total // POINT for total in playouts.after(plans[move], samples).totals)
            yield None
        if samples.stop % _GAMES_PER_REPORT == 0 or samples.stop == games:
            best = max(ends.values(), key=sum)
            yield tuple(_summary(move, totals, best) for move, totals in ends.items())


def _summary(move: Move, totals: list[int], best: list[int]) -> PlayedOut:
    ends, counts = zip(*sorted(Counter(totals).items()), strict=True)
    mean, gap = _mean_and_error(totals), _mean_and_error(list(map(sub, best, totals)))
    return PlayedOut(move, len(totals), *mean, *gap, ends, counts)


def _mean_and_error(values: list[int]) -> tuple[float, float]:
    count, total = len(values), sum(values)
    squares = count * sum(map(mul, values, values)) - total**2
    return total / count, sqrt(squares / max(count - 1, 1)) / count
