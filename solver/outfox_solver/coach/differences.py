"""Finds what accounts for the gap between two forecasts: a colour, or the foxes."""

from typing import NamedTuple

from outfox_engine import AnyArea
from outfox_engine.rules import Rules
from outfox_solver.forecast.goals import Goal, goals_in
from outfox_solver.forecast.results import Forecast

_NOTABLE_CHANCE = 0.1
"""A goal is named only if its chances differ by this much."""
_LIKELY_WEAKEST = 1 / 3
_NOTABLE_POINTS = 1


class Difference(NamedTuple):
    """The part of the final score in which the better forecast leads by most."""

    area: AnyArea | None
    """None stands for the fox points."""
    points: float


def largest_difference(rules: Rules, better: Forecast, worse: Forecast) -> Difference:
    parts = zip((*rules.areas, None), better.parts, worse.parts, strict=True)
    leads = (Difference(area, high - low) for area, high, low in parts)
    return max(leads, key=lambda lead: lead.points)


def capping_area(rules: Rules, better: Forecast, worse: Forecast) -> AnyArea | None:
    """The colour that may well end weakest after the worse move, and that the better one lifts."""
    lifts = {
        area: lift * worse.weakest[area]
        for area in rules.areas
        if (lift := better.areas[area] - worse.areas[area]) >= _NOTABLE_POINTS
        and worse.weakest[area] >= _LIKELY_WEAKEST
    }
    return max(lifts, key=lifts.__getitem__, default=None)


def scoring_goals(area: AnyArea) -> tuple[Goal, ...]:
    """The goals that tell an area's points. There are none where only a count of marks does."""
    kind = area.kind
    if kind.column_points:
        return kind.columns
    if kind.names_boxes:
        return (kind.boxes,) if kind.adds_wild else ()
    return tuple(map(goals_in(area).of_box, kind.boxes)) if len(kind.runs(0)) == 1 else ()


def deciding_goal(area: AnyArea, better: Forecast, worse: Forecast) -> Goal | None:
    """Of the area's `scoring_goals`, the one that the better move helps most, if any."""
    goals = scoring_goals(area)
    gains = {goal: better.chance_of(area, goal) - worse.chance_of(area, goal) for goal in goals}
    goal = max(reversed(goals), key=gains.__getitem__)
    return goal if gains[goal] >= _NOTABLE_CHANCE else None
