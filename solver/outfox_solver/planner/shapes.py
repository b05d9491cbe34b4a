"""The best ways in which a sheet could end up, if every die fitted.

Foxes times the lowest area, and points that grow with each cross, give CP-SAT hardly any bound of
its own. But a line has only so many dice, so few final shapes of the sheet can score well. Listing
those, each with a ceiling on its total, leaves the solver only to ask which the dice allow.
"""

import heapq
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from outfox_engine import Area, Bonus, Prize, Sheet, layout

from .reach import Budget, Reach, reach

_SIZES = (len(layout.YELLOW_BOXES), len(layout.BLUE_BOXES), *[layout.ROW_LENGTH] * 3)


class Outcome(NamedTuple):
    """How one area ends up."""

    area: Area
    marks: int
    prizes: tuple[Prize, ...]
    points: int
    """At most: orange and purple count a 6 in each new box."""

    @property
    def dice(self) -> int:
        """The dice that it takes, less the marks and extra dice that it gives back."""
        return self.marks - sum(
            prize.bonus not in {Bonus.FOX, Bonus.REROLL} for prize in self.prizes
        )

    @property
    def foxes(self) -> int:
        return sum(prize.bonus is Bonus.FOX for prize in self.prizes)


class Shape(NamedTuple):
    ceiling: int
    outcomes: tuple[Outcome, ...]


class _Part(NamedTuple):
    """The outcomes of some of the areas, summed up."""

    dice: int
    points: int
    lowest: int
    foxes: int
    outcomes: tuple[Outcome, ...]


def best_shapes(sheet: Sheet, budget: Budget, count: int) -> list[Shape]:
    """Of the shapes that the budget could pay for, those with the highest ceilings, best first."""
    dice = budget.picks + sheet.extras + sheet.owed_yellow + sheet.owed_blue
    within = reach(sheet, budget)
    outcomes = [_outcomes(sheet, within, area) for area in Area]
    grids, rows = _parts(outcomes[: Area.GREEN]), _parts(outcomes[Area.GREEN :])
    best: list[Shape] = []
    floor = -1
    for grid in grids:
        for row in rows:
            if grid.dice + row.dice > dice:
                break
            foxes = sheet.foxes + grid.foxes + row.foxes
            ceiling = grid.points + row.points + foxes * min(grid.lowest, row.lowest)
            if ceiling > floor and _adds_up(sheet, both := grid.outcomes + row.outcomes, dice):
                heapq.heappush(best, Shape(ceiling, both))
                if len(best) > count:
                    floor = heapq.heappop(best).ceiling
    return sorted(best, reverse=True)


def _adds_up(sheet: Sheet, outcomes: tuple[Outcome, ...], dice: int) -> bool:
    """Every bonus mark is made unless its area ends up full, and the dice suffice for the rest."""
    needed = [outcome.marks for outcome in outcomes]
    for outcome in outcomes:
        for prize in outcome.prizes:
            dice += prize.bonus is Bonus.EXTRA_DIE
            if prize.bonus in layout.BONUS_MARKS:
                needed[layout.BONUS_MARKS[prize.bonus][0]] -= 1
    for area, marks, _, _ in outcomes:
        if needed[area] < 0 and sheet.filled(area) + marks < _SIZES[area]:
            return False
    return sum(marks for marks in needed if marks > 0) <= dice


def _parts(areas: list[list[Outcome]]) -> list[_Part]:
    """Every combination, the cheapest first."""
    summed = [[(each.dice, each.points, each.foxes, each) for each in area] for area in areas]
    parts = []
    for combination in product(*summed):
        dice, points, foxes, outcomes = zip(*combination, strict=True)
        parts.append(_Part(sum(dice), sum(points), min(points), sum(foxes), outcomes))
    return sorted(parts, key=lambda part: part.dice)


def _outcomes(sheet: Sheet, within: Reach, area: Area) -> list[Outcome]:
    prizes = [(prize, layout.mask(prize.boxes)) for prize in within.prizes if prize.area is area]
    outcomes = set()
    for marks, end in _endings(sheet, within, area):
        marked = end.marked(area)
        earned = tuple(prize for prize, boxes in prizes if not boxes & ~marked)
        outcomes.add(Outcome(area, marks, earned, end.score()[area]))
    return sorted(outcomes)


def _endings(sheet: Sheet, within: Reach, area: Area) -> Iterator[tuple[int, Sheet]]:
    """Each way to add marks to the area, without their bonuses."""
    boxes = within.boxes[area]
    for marks in range(min(len(boxes), within.marks[area]) + 1):
        if area is Area.YELLOW:
            for some in combinations(boxes, marks):
                yield marks, sheet._replace(yellow=sheet.yellow | layout.mask(some))
        elif area is Area.BLUE:
            for some in combinations(boxes, marks):
                yield marks, sheet._replace(blue=sheet.blue | layout.mask(some))
        elif area is Area.GREEN:
            yield marks, sheet._replace(green=sheet.green + marks)
        elif area is Area.ORANGE:
            sixes = tuple(6 * layout.ORANGE_FACTORS[box] for box in boxes[:marks])
            yield marks, sheet._replace(orange=sheet.orange + sixes)
        else:
            yield marks, sheet._replace(purple=sheet.purple + (6,) * marks)
