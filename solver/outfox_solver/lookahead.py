"""Looks past the network's first guess, by playing the close moves on for some throws.

The moves meet the same dice, and a move is dropped once it can hardly be the best any more. What
the samples say is weighed against the first guess, each by how far it can be trusted. All is
counted in work and in whole numbers, so every device comes to the same figures.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from operator import mul, sub
from typing import NamedTuple, TypeAlias, TypeVar

from .limits import TO_THE_END, Depth
from .machine import Outcomes, Playouts, Rating
from .machine.layouts import MOST_SAMPLES
from .points import POINT

_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[None, None, _Result]
"""Work that pauses often, so that a worker can attend to other things."""

_BLOCK = 6
"""Samples come in sixes, in which each die shows each face once."""
_FIRST_BATCH = 2 * _BLOCK
_WORK_PER_CALL = 20_000
_CONFIDENCE = 1.7
"""A move is dropped when it trails by this many standard errors."""
_NEGLIGIBLE = 0.15 * POINT
"""An error of this size is not worth any more work."""


@dataclass
class Trial:
    """A line that is played on. Figures are in `POINT`s."""

    rating: Rating
    guess: float
    """What it seemed worth at first."""
    edge: float = 0
    """What it does for the aim beyond its own points, such as by leaving the others less."""
    totals: list[int] = field(default_factory=list)
    """By sample, where it led."""
    worths: list[int] = field(default_factory=list)
    """What those totals are worth."""
    worth: float = 0
    """The best estimate, from the guess and the samples."""


class _Dropped(NamedTuple):
    trial: Trial
    leader: Trial
    gap: float


def compare(
    trials: Sequence[Trial], playouts: Playouts, depth: Depth, worth_of: Callable[[int], int]
) -> Steps[None]:
    """Finds each trial's `worth`. None that was dropped comes out above the best one."""
    running, dropped = list(trials), list[_Dropped]()
    work, batch, doubt = 0, _FIRST_BATCH, depth.doubt * POINT
    while True:
        work_before = work
        for trial in running:
            outcomes = _more_of(trial, playouts, batch)
            trial.totals += outcomes.totals
            trial.worths += map(worth_of, outcomes.totals)
            work += outcomes.work
            yield
        work_per_sample = (work - work_before) // (batch * len(running)) + 1
        trust = _weigh(running, doubt, is_played_out=depth.throws == TO_THE_END)
        leader = max(running, key=lambda trial: trial.worth + trial.edge)
        is_early = len(leader.worths) < depth.samples
        for trial in [trial for trial in running if not (is_early or trial is leader)]:
            gap = leader.worth - trial.worth
            error = sqrt(trust * _error_squared(map(sub, leader.worths, trial.worths), doubt))
            if gap + leader.edge - trial.edge + _NEGLIGIBLE > _CONFIDENCE * error:
                running.remove(trial)
                dropped.append(_Dropped(trial, leader, gap))
        is_known = _error_squared(leader.worths, doubt) <= (depth.precision * POINT) ** 2
        if work >= depth.work or (len(running) == 1 and is_known):
            break
        affordable = min(_WORK_PER_CALL, (depth.work - work) // len(running)) // work_per_sample
        batch = max(min(len(leader.worths) // 2, affordable, MOST_SAMPLES) // _BLOCK, 1) * _BLOCK
    for trial, leader, gap in reversed(dropped):
        trial.worth = leader.worth - gap


def paired_mean(trial: Trial, leader: Trial, measure: Callable[[int], int]) -> float:
    """The mean of something about a trial's totals, helped by the leader's further samples."""
    own, leading = list(map(measure, trial.totals)), list(map(measure, leader.totals))
    return _mean(leading) + _mean(list(map(sub, own, leading)))


def _more_of(trial: Trial, playouts: Playouts, count: int) -> Outcomes:
    done = len(trial.totals)
    return playouts.after(trial.rating.line, range(done, done + count))


def _weigh(trials: Sequence[Trial], doubt: float, *, is_played_out: bool) -> float:
    """Sets each worth, and returns how far the samples count for the differences, from 0 to 1.

    The luck that all trials share cancels in those differences, but not in their common level.
    """
    count = len(trials)
    sums = list(map(sum, zip(*(trial.worths for trial in trials), strict=True)))
    surprises = [_mean(trial.worths) - trial.guess for trial in trials]
    common = fsum(surprises) / count
    # On an odd sheet the guesses can all be far off, so a game that is played out sets the level.
    level_error = 0 if is_played_out else _error_squared(sums, count * doubt) / count**2
    trust_in_level = _trust(level_error, doubt)
    noise = fsum(
        _error_squared(
            (count * worth - total for worth, total in zip(trial.worths, sums, strict=True)),
            count * doubt,
        )
        for trial in trials
    )
    trust = _trust(noise / count**2 / max(count - 1, 1), doubt)
    for trial, surprise in zip(trials, surprises, strict=True):
        trial.worth = trial.guess + trust_in_level * common + trust * (surprise - common)
    return trust


def _trust(error_squared: float, doubt: float) -> float:
    return doubt**2 / (doubt**2 + error_squared)


def _mean(samples: Sequence[int]) -> float:
    return sum(samples) / len(samples)


def _error_squared(samples: Iterable[int], doubt: float) -> float:
    """Of their mean. A few samples can agree by chance, so the doubt counts as some more."""
    values = list(samples)
    squares = sum(map(mul, values, values)) - sum(values) ** 2 / len(values)
    return (squares + _BLOCK * doubt**2) / (len(values) - 1) / len(values)
