"""What a player can ask the planner for."""

from collections.abc import Iterator
from typing import NamedTuple

from outfox_engine import AnyArea, Sheet
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.bits import mask
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules

Way = tuple[AnyArea, tuple[int, ...]]
"""Boxes that earn a goal once they are all marked."""


class Goal(NamedTuple):
    """A line earns a goal by completing any one of its ways that is not complete yet."""

    name: str
    ways: tuple[Way, ...]

    def open_ways(self, sheet: Sheet) -> tuple[Way, ...]:
        return tuple(
            (area, boxes)
            for area, boxes in self.ways
            if mask(boxes) & ~area.kind.counted(sheet.marks[area])
        )

    def is_earned(self, before: Sheet, after: Sheet) -> bool:
        return self.open_ways(after) != self.open_ways(before)


def _goals_of(rules: Rules) -> Iterator[Goal]:
    foxes = [bonus for bonus in rules.bonuses if bonus.is_fox]
    actions = [bonus for bonus in rules.bonuses if bonus.track is not None]
    for bonus in foxes + actions:
        ways = tuple((prize.area, prize.boxes) for prize in rules.prizes if prize.bonus is bonus)
        yield Goal(bonus.name.lower().replace("_", "-"), ways)
    for area in rules.areas:
        if isinstance(area.kind, ColumnGrid):
            for number, boxes in enumerate(area.kind.columns, 1):
                yield Goal(f"{area.key}-column-{number}", ((area, boxes),))
    for prize in rules.prizes:
        yield Goal(prize.name, ((prize.area, prize.boxes),))


GOALS = {goal.name: goal for goal in _goals_of(FIRST_GAME)}
"""One more fox or action from anywhere, a column that scores, or one printed bonus."""
