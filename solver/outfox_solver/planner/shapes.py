"""The best ways in which a sheet could end up, if every die fitted.

A shape says how many marks each area gains and which prizes they earn. Its ceiling is the most that
such a sheet can score. CP-SAT by itself finds hardly any bound on the total, because foxes multiply
the lowest area. But a line has only so many dice, so few shapes score well. Given a list of those,
the solver has only to find out which of them the dice allow.
"""

import heapq
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from outfox_engine import AnyArea, Prize, Sheet, Track
from outfox_engine.bits import mask

from .reach import Budget, Reach, reach_of


class Ending(NamedTuple):
    """How one area ends up."""

    area: AnyArea
    new_marks: int
    prizes: tuple[Prize, ...]
    points: int
    """The most that the area then scores."""

    @property
    def cost(self) -> int:
        """The marks that it needs, less the bonus marks and extra dice that it earns."""
        bonuses = (prize.bonus for prize in self.prizes)
        return self.new_marks - sum(
            bonus.area is not None or bonus.track is Track.EXTRA_DIE for bonus in bonuses
        )

    @property
    def foxes(self) -> int:
        return sum(prize.bonus.is_fox for prize in self.prizes)


class Shape(NamedTuple):
    ceiling: int
    endings: tuple[Ending, ...]
    """By area."""


class _Half(NamedTuple):
    """The endings of some of the areas, summed up."""

    cost: int
    points: int
    lowest_area: int
    foxes: int
    endings: tuple[Ending, ...]


def best_shapes(sheet: Sheet, budget: Budget, count: int) -> list[Shape]:
    """Of the shapes that the budget could pay for, those with the highest ceilings, best first."""
    to_spend = budget.picks + sheet.extras + sum(sheet.owed)
    reach = reach_of(sheet, budget)
    endings = [_endings(sheet, reach, area) for area in sheet.rules.areas]
    # Pairing two sorted halves lets the inner loop stop at the first half that costs too much.
    middle = len(endings) // 2
    firsts, seconds = _halves(endings[:middle]), _halves(endings[middle:])
    best: list[Shape] = []
    to_beat = -1
    for first in firsts:
        for second in seconds:
            if first.cost + second.cost > to_spend:
                break
            foxes = sheet.foxes + first.foxes + second.foxes
            fox_worth = min(first.lowest_area, second.lowest_area)
            ceiling = first.points + second.points + foxes * fox_worth
            if ceiling <= to_beat:
                continue
            if _is_affordable(sheet, both := first.endings + second.endings, to_spend):
                heapq.heappush(best, Shape(ceiling, both))
                if len(best) > count:
                    to_beat = heapq.heappop(best).ceiling
    return sorted(best, reverse=True)


def _is_affordable(sheet: Sheet, endings: tuple[Ending, ...], to_spend: int) -> bool:
    """Every bonus mark is made unless its area ends up full, and the dice suffice for the rest."""
    by_dice = [ending.new_marks for ending in endings]
    for ending in endings:
        for prize in ending.prizes:
            to_spend += prize.bonus.track is Track.EXTRA_DIE
            if prize.bonus.area is not None:
                by_dice[prize.bonus.area] -= 1
    for area, new_marks, _prizes, _points in endings:
        if by_dice[area] < 0 and new_marks < area.kind.room(sheet.marks[area]):
            return False
    return sum(count for count in by_dice if count > 0) <= to_spend


def _halves(endings_by_area: list[list[Ending]]) -> list[_Half]:
    """Every combination of one ending for each area, the cheapest first."""
    figures = [[(e.cost, e.points, e.foxes, e) for e in endings] for endings in endings_by_area]
    halves = []
    for combination in product(*figures):
        costs, points, foxes, endings = zip(*combination, strict=True)
        halves.append(_Half(sum(costs), sum(points), min(points), sum(foxes), endings))
    return sorted(halves, key=lambda half: half.cost)


def _endings(sheet: Sheet, reach: Reach, area: AnyArea) -> list[Ending]:
    kind, boxes = area.kind, reach.boxes[area]
    prizes = [(prize, mask(prize.boxes)) for prize in reach.prizes if prize.area is area]
    endings = set()
    for count in range(min(len(boxes), reach.most_marks[area]) + 1):
        for marks in _best_marks(sheet, area, boxes, count):
            counted = kind.counted(marks)
            earned = tuple(prize for prize, needed in prizes if not needed & ~counted)
            endings.add(Ending(area, count, earned, kind.points(marks)))
    return sorted(endings)


def _best_marks(sheet: Sheet, area: AnyArea, boxes: tuple[int, ...], count: int) -> Iterator[int]:
    """The area's marks after each way to add so many. A row gets the highest value in each box."""
    kind, marks = area.kind, sheet.marks[area]
    if not kind.names_boxes:
        highest = max(kind.all_choices(is_free=True))
        for box in boxes[:count]:
            marks = kind.write(marks, box, highest)
        yield marks
    else:
        yield from (marks | mask(some) for some in combinations(boxes, count))
