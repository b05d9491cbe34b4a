"""A forecast as a plain value. The page uses this module too, so it loads no network."""

from typing import NamedTuple

from outfox_engine import AnyArea, Prize
from outfox_engine.bonuses import TrackPrize
from outfox_engine.rules import Rules

from .goals import CircleGoals, Goal, goals_in

Fox = Prize | TrackPrize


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
    """By area, the chance of each of its `goals_of`. Only what is certain has 0 or 1."""
    exact: bool
    """No throw remains for this sheet, so these are its final figures."""
    track_chances: tuple[float, ...] = ()
    """The chance of each of the game's `track_foxes`."""

    @property
    def parts(self) -> tuple[float, ...]:
        """What the total is made of: the areas' points, and last the fox points."""
        return (*self.areas, self.fox_points)

    def chance_of(self, area: AnyArea, goal: Goal) -> float:
        """The goal must be one of `goals_of(area)`."""
        return self.chances[area][goals_of(area).index(goal)]

    def box_chances(self, area: AnyArea) -> dict[int, float]:
        """By box, the chance that it is filled. A circle fills a box."""
        return dict(zip(area.kind.boxes, self.chances[area], strict=False))

    def cross_chances(self, area: AnyArea) -> dict[int, float]:
        """The same, except that a box which is circled first has to be crossed too."""
        if isinstance(goals := goals_in(area), CircleGoals):
            return {box: self.chance_of(area, goals.of_cross(box)) for box in area.kind.boxes}
        return self.box_chances(area)

    def fox_chances(self, rules: Rules) -> dict[Fox, float]:
        """For each fox on the sheet, the chance that it is earned."""
        in_areas: dict[Fox, float] = {
            fox: self.chance_of(fox.area, goals_in(fox.area).of_prize(fox))
            for fox in rules.prizes
            if fox.bonus.is_fox
        }
        return in_areas | dict(zip(track_foxes(rules), self.track_chances, strict=True))

    def foxes(self, rules: Rules) -> float:
        """How many foxes are earned, on average."""
        return sum(self.fox_chances(rules).values())


def fox_prizes(rules: Rules) -> list[Fox]:
    return [*(prize for prize in rules.prizes if prize.bonus.is_fox), *track_foxes(rules)]


def track_foxes(rules: Rules) -> list[TrackPrize]:
    return [prize for prize in rules.track_prizes.values() if prize.bonus.is_fox]


def goals_of(area: AnyArea) -> tuple[Goal, ...]:
    """One goal for each box, and after those any others that the forecast follows in the area."""
    return goals_in(area).all
