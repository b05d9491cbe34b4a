"""What a player would average in solo play, from scores that have their luck taken out.

A review splits a score into its start, the luck and the points lost. The dice's luck averages zero,
so a score less its luck has the same mean as the score, but varies far less.
"""

from collections.abc import Iterable, Sequence
from math import hypot, sqrt
from typing import NamedTuple

from outfox_engine.rules import Rules
from outfox_web.page.model.coach.history import Result

FEWEST_GAMES, MOST_GAMES = 3, 20
"""A strength rests on the latest games only, because players get better."""

_STUDENTS_T = (
    *(2.92, 2.35, 2.13, 2.02, 1.94, 1.89, 1.86, 1.83, 1.81),
    *(1.80, 1.78, 1.77, 1.76, 1.75, 1.75, 1.74, 1.73, 1.73),
)
"""From `FEWEST_GAMES` on, the standard errors either way that hold a mean nine times in ten."""
_ADVISERS_ERROR = 0.01
"""As a share of the strength, an error that no number of games averages out."""
_USUAL_LUCK = {"clever": 2, "twice": 14, "cubed": 11}
"""A review charges weaker players a little too much, and so finds them this lucky on average."""
_SOLO_OVER_TABLE = {
    "clever": {2: 1.024, 3: 0.962, 4: 1.051},
    "twice": {2: 1.046, 3: 0.998, 4: 1.152},
    "cubed": {2: 1.024, 3: 0.976, 4: 1.044},
}
"""By game and number of players, what the adviser makes alone for each point at that table."""


class Strength(NamedTuple):
    points: float
    margin: float
    """The true average is within so many points of it, nine times in ten."""
    games: int


def on_solo_scale(points: float, rules: Rules, players: int) -> float:
    return points * _SOLO_OVER_TABLE.get(rules.key, {}).get(players, 1)


def without_luck(results: Iterable[Result]) -> list[float]:
    """One score for each game that was played without help and has been reviewed."""
    scores = []
    for result in results:
        if result.review and not result.caveats:
            rules = result.summary.rules
            points = result.total - result.review.luck + _USUAL_LUCK.get(rules.key, 0)
            scores.append(on_solo_scale(points, rules, result.table))
    return scores


def strength_of(scores: Sequence[float]) -> Strength | None:
    """From scores without luck, oldest first. None if they are too few to show their spread."""
    latest = scores[-MOST_GAMES:]
    if (games := len(latest)) < FEWEST_GAMES:
        return None
    mean = sum(latest) / games
    error = sqrt(sum((score - mean) ** 2 for score in latest) / (games - 1) / games)
    margin = hypot(
        _STUDENTS_T[games - FEWEST_GAMES] * error, _STUDENTS_T[-1] * _ADVISERS_ERROR * mean
    )
    return Strength(mean, margin, games)


def over_time(scores: Sequence[float], most: int) -> list[tuple[int, Strength]]:
    """The strength after each game or, beyond `most` games, after evenly spaced ones."""
    ends = range(len(scores), 0, -(len(scores) // most + 1))[::-1]
    windows = ((end - 1, strength_of(scores[max(0, end - MOST_GAMES) : end])) for end in ends)
    return [(index, strength) for index, strength in windows if strength]


def best_guess(results: Sequence[Result]) -> float | None:
    """Enough to suggest an opponent by: any reviewed games, or else plain scores as on a pad."""
    scores = without_luck(results) or [
        on_solo_scale(result.total, result.summary.rules, result.table)
        for result in results
        if not result.caveats
    ]
    latest = scores[-MOST_GAMES:]
    return sum(latest) / len(latest) if latest else None
