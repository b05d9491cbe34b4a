"""A forecast as a plain value. The page uses this module too, so it loads no network."""

from functools import cache
from typing import NamedTuple

from outfox_engine import AnyArea, Prize
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.kind import AreaKind
from outfox_engine.rules import Rules

Goal = tuple[int, ...]
"""Boxes of one area. The goal is reached when all of them are filled."""


class Forecast(NamedTuple):
    """How one sheet ends, on average. `total` is the sum of `areas` and `fox_points`."""

    total: float
    areas: tuple[float, ...]
    fox_points: float
    fox_worth: float
    """The points of whichever area ends lowest."""
    weakest: tuple[float, ...]
    """By area, the chance that no other ends lower."""
    chances: tuple[tuple[float, ...], ...]
    """By area, the chance of each of its `goals_of`. Only a goal that is certain has 1."""
    exact: bool
    """No throw remains for this sheet, so these are its final figures."""

    @property
    def parts(self) -> tuple[float, ...]:
        """What the total is made of: the areas' points, and last the fox points."""
        return (*self.areas, self.fox_points)

    def chance_of(self, area: AnyArea, goal: Goal) -> float:
        """The chance that these boxes are all filled. They must be one of `goals_of(area)`."""
        return self.chances[area][goals_of(area).index(goal)]

    def box_chances(self, area: AnyArea) -> dict[int, float]:
        """By box, the chance that it is filled."""
        return dict(zip(area.kind.boxes, self.chances[area], strict=False))

    def fox_chances(self, rules: Rules) -> dict[Prize, float]:
        """For each fox on the sheet, the chance that it is earned."""
        return {fox: self.chance_of(fox.area, fox.boxes) for fox in fox_prizes(rules)}

    def foxes(self, rules: Rules) -> float:
        """How many foxes are earned, on average."""
        return sum(self.fox_chances(rules).values())


def fox_prizes(rules: Rules) -> list[Prize]:
    return [prize for prize in rules.prizes if prize.bonus.is_fox]


def goals_of(area: AnyArea) -> tuple[Goal, ...]:
    """One goal for each box, and after those a grid's rows, its columns and all of it.

    A goal comes after every goal that it contains.
    """
    return _goals(area.kind)


@cache
def _goals(kind: AreaKind) -> tuple[Goal, ...]:
    if isinstance(kind, Grid):
        return (*((box,) for box in kind.boxes), *kind.rows, *kind.columns, kind.boxes)
    return tuple(kind.boxes[: box + 1] for box in kind.boxes)
