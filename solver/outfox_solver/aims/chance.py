"""From estimates of final totals to a chance. The kernel compiles these functions too.

A lead is a chance on the scale of a normal distribution's standard deviations. At a table, each
total is taken to be normally distributed. To win is to get over a bar: the highest of the others.
"""

import math
from typing import NamedTuple

from ..points import POINT

DECIDED_LEAD = 2.326
"""A lead of this many standard deviations holds 99 times in 100."""
CERTAIN_LEAD = 3.5
ALMOST_CERTAIN = 0.99
RUNGS, LOWEST_RUNG, RUNG_STEP = 40, -78, 3
"""The solo ladder: totals, as points above the estimate, for which a head gives the lead."""
LEAD_UNIT = 32 * POINT
"""What that head gives for a lead of 1."""
USUAL_SPREAD = 20.0
"""About the points that change a solo lead by 1."""
_SQUARINGS = 8
_LEAST_VARIANCE = 2.0
"""No estimate is free of the network's own error."""


class Total(NamedTuple):
    """In points."""

    mean: float
    variance: float


class Odds(NamedTuple):
    """The networks expect play for points. These figures allow for play with an aim."""

    own_luck: float = 1.0
    """The share of a seat's variance that it keeps. Luck that all seats share decides nothing."""
    turn_edge: float = 0.0
    """The points that an active turn gains on the others, by leaving them less."""
    last_word: float = 0.0
    """What it is worth in points to pick last in the game, knowing just what is needed."""
    optimism: float = 0.0
    """The points by which the mover's figure is too high, as the best of several inexact ones."""
    trust: float = 0.0
    """In the last solo round, how far a move's own ladder counts. Earlier it does not at all."""


def edge_of(odds: Odds, players: int, place: int, turns_to_come: int, is_mover: bool) -> float:
    """`turns_to_come` counts the game's turns whose picks are not all made."""
    own_turns = (turns_to_come + place) // players
    has_last_word = turns_to_come > 0 and place == players - 1
    return odds.turn_edge * own_turns + odds.last_word * has_last_word - odds.optimism * is_mover


def total_from(mean: int, spread: int, own_luck: float, edge: float) -> Total:
    return Total(mean / POINT + edge, own_luck * (spread / POINT) ** 2 + _LEAST_VARIANCE)


def rung_below(target: int, mean: int) -> int:
    return min(max(math.floor(_height(target, mean)), 0), RUNGS - 2)


def lead_between(lower: int, upper: int, target: int, mean: int) -> float:
    """From the leads at `rung_below` and at the next rung. Past the ladder's ends it runs on."""
    step = _height(target, mean) - rung_below(target, mean)
    within = min(max(step, 0.0), 1.0)
    beyond = (step - within) * RUNG_STEP / USUAL_SPREAD
    return (lower + (upper - lower) * within) / LEAD_UNIT - beyond


def _height(target: int, mean: int) -> float:
    return (target - 0.5 - mean / POINT - LOWEST_RUNG) / RUNG_STEP


def final_lead(is_reached: bool) -> float:
    return CERTAIN_LEAD if is_reached else -CERTAIN_LEAD


def blended_lead(own: float, usual: float, gain: int, trust: float) -> float:
    """Mixes a move's own lead with what its `gain` in points over the usual move would give.

    Early in a game the ladder's errors are larger than the true differences between moves.
    """
    return trust * own + (1 - trust) * (usual + gain / POINT / USUAL_SPREAD)


def share_below(deviations: float) -> float:
    """The normal distribution function, within 1e-7 (Abramowitz and Stegun, 26.2.17)."""
    t = 1 / (1 + 0.2316419 * abs(deviations))
    series = 0.31938153 + t * (
        -0.356563782 + t * (1.781477937 + t * (1.330274429 * t - 1.821255978))
    )
    tail = density_at(deviations) * t * series
    return 1 - tail if deviations > 0 else tail


def density_at(deviations: float) -> float:
    """WebAssembly has no `exp`, and libraries round it differently, so this only multiplies."""
    step = deviations * deviations / 2 / (1 << _SQUARINGS)
    power = 1 / (1 + step * (1 + step / 2 * (1 + step / 3)))
    for _ in range(_SQUARINGS):
        power *= power
    return power / math.sqrt(2.0 * math.pi)


def higher_of(one: Total, other: Total) -> Total:
    """The mean and variance of the higher of two independent totals (Clark, 1961)."""
    width, gap = gap_width(one, other), one.mean - other.mean
    ahead = share_below(gap / width)
    density = density_at(gap / width)
    above = gap * ahead + width * density
    square = (gap**2 + one.variance) * ahead + other.variance * (1 - ahead) + gap * width * density
    return Total(other.mean + above, square - above**2)


def gap_width(total: Total, bar: Total) -> float:
    """The standard deviation of the gap between the two."""
    return math.sqrt(total.variance + bar.variance)


def lead_over(total: Total, bar: Total) -> float:
    """In standard deviations. A wider spread shrinks a lead, and a deficit too."""
    return (total.mean - bar.mean) / gap_width(total, bar)


def stated_chance(lead: float) -> float:
    """Near the ends many moves get the same figure, so that points decide between them."""
    if lead <= -DECIDED_LEAD:
        return 0.0
    if lead >= DECIDED_LEAD:
        return 1.0 if lead >= CERTAIN_LEAD else ALMOST_CERTAIN
    return stated_share(share_below(lead))


def stated_share(share: float) -> float:
    return 0.0 if share < 1 - ALMOST_CERTAIN else min(share, ALMOST_CERTAIN)
