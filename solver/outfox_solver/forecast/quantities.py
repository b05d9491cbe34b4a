"""The numbers that the forecast's network predicts, in the order of its outputs.

They are each area's points, the fox points, what one fox scores, whether each area is the weakest,
and whether each goal is reached. Each has a floor, which the sheet has reached already, and a
ceiling. The network says what share of the way between the two is still to be covered.
"""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from outfox_engine import AnyArea, Sheet
from outfox_engine.areas.kind import FACES
from outfox_engine.bits import mask, members_of
from outfox_engine.rules import Rules

from .results import Forecast, fox_prizes, goals_of


def floors(sheet: Sheet, *, is_final: bool = False) -> list[int]:
    """What the sheet has reached. No area counts as the weakest before the sheet is final."""
    score = sheet.score()
    weakest = (is_final and points == score.fox_worth for points in score.areas)
    reached = (
        not mask(goal) & ~marked
        for area in sheet.rules.areas
        for marked in [sheet.marked(area)]
        for goal in goals_of(area)
    )
    return [*score.areas, score.fox_points, score.fox_worth, *weakest, *reached]


@cache
def ceilings(rules: Rules) -> tuple[int, ...]:
    """The most that each quantity can be on any sheet."""
    areas = [most_points(area, 0) for area in rules.areas]
    chances = len(areas) + sum(len(goals_of(area)) for area in rules.areas)
    return (*areas, len(fox_prizes(rules)) * min(areas), min(areas), *(1,) * chances)


def most_points(area: AnyArea, marks: int) -> int:
    """What the area scores if every box that is still free gets the highest die."""
    kind = area.kind
    while free := kind.free(marks):
        marks = kind.write(marks, members_of(free)[0], max(FACES))
    return kind.points(marks)


def as_forecast(rules: Rules, quantities: Sequence[float], *, exact: bool) -> Forecast:
    rest = map(float, quantities)
    areas = tuple(islice(rest, len(rules.areas)))
    fox_points, fox_worth = next(rest), next(rest)
    weakest = tuple(islice(rest, len(rules.areas)))
    chances = tuple(tuple(islice(rest, len(goals_of(area)))) for area in rules.areas)
    return Forecast(sum(areas) + fox_points, areas, fox_points, fox_worth, weakest, chances, exact)
