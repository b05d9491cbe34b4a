"""The numbers that the forecast's network predicts, in the order of its outputs.

They are each area's points, the fox points, what one fox scores, whether each area is the weakest,
whether each goal is reached, and whether each track's fox is. Each has a floor, which follows from
what the sheet has reached, and a ceiling. The network says what share of the way between the two
is still to be covered.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice

from outfox_engine import Sheet
from outfox_engine.rules import Rules

from .goals import bounds_of, goals_in
from .results import Forecast, fox_prizes, goals_of, track_foxes

_BOUNDS_KEPT = 16


def floors(sheet: Sheet, *, is_final: bool = False) -> list[int]:
    """Before the sheet is final, no area counts as the weakest and points may yet dip."""
    rules, score = sheet.rules, sheet.score()
    areas = [score[area] - (0 if is_final else goals_in(area).dip) for area in rules.areas]
    fox_points = score.fox_points if is_final else least_fox_points(sheet, min(areas))
    weakest = (is_final and points == score.fox_worth for points in areas)
    reached = (
        not goal & ~facts
        for goals in map(goals_in, rules.areas)
        for facts in [goals.facts(sheet.marks[goals.area])]
        for goal in goals.masks
    )
    on_tracks = map(sheet.has_earned, track_foxes(rules))
    return [*areas, fox_points, min(areas), *weakest, *reached, *on_tracks]


@cache
def ceilings(rules: Rules) -> tuple[int, ...]:
    """The most that each quantity can be on any sheet."""
    areas = [bounds_of(area, 0)[1] for area in rules.areas]
    goals = sum(len(goals_of(area)) for area in rules.areas)
    chances = len(areas) + goals + len(track_foxes(rules))
    return (*areas, len(fox_prizes(rules)) * min(areas), min(areas), *(1,) * chances)


@lru_cache(maxsize=_BOUNDS_KEPT)
def bounds_of_total(sheet: Sheet) -> tuple[int, int]:
    """No dice can make the sheet end on less than the first, or on more than the second."""
    least, most = zip(*map(bounds_of, sheet.rules.areas, sheet.marks), strict=True)
    lowest = sum(least) + least_fox_points(sheet, min(least))
    return lowest, sum(most) + most_fox_points(sheet, min(most))


def least_fox_points(sheet: Sheet, worth: int) -> int:
    """Where a fox is worth less than nothing, the worst is to earn them all."""
    return min(sheet.foxes * worth, len(fox_prizes(sheet.rules)) * worth)


def most_fox_points(sheet: Sheet, worth: int) -> int:
    return max(sheet.foxes * worth, len(fox_prizes(sheet.rules)) * worth)


def as_forecast(rules: Rules, quantities: Sequence[float], *, exact: bool) -> Forecast:
    rest = map(float, quantities)
    areas = tuple(islice(rest, len(rules.areas)))
    fox_points, fox_worth = next(rest), next(rest)
    weakest = tuple(islice(rest, len(rules.areas)))
    chances = tuple(tuple(islice(rest, len(goals_of(area)))) for area in rules.areas)
    total = sum(areas) + fox_points
    return Forecast(total, areas, fox_points, fox_worth, weakest, chances, exact, tuple(rest))
