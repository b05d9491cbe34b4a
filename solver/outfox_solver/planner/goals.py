"""What a player can ask the planner for."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from outfox_engine import AnyArea, Sheet
from outfox_engine.bonuses import TrackPrize
from outfox_engine.rules import Rules

from .runs import marks_needed, missing_boxes, runs_of


class Boxes(NamedTuple):
    """Boxes that earn something once they all count."""

    area: AnyArea
    boxes: tuple[int, ...]


Way: TypeAlias = Boxes | TrackPrize


class Goal(NamedTuple):
    """A line earns a goal by completing any one of its ways that is not complete yet."""

    name: str
    ways: tuple[Way, ...]

    def open_ways(self, sheet: Sheet) -> tuple[Way, ...]:
        """Those that are neither complete nor gone for good, as with a box that was passed over."""
        return tuple(way for way in self.ways if _is_open(way, sheet))

    def is_earned(self, before: Sheet, after: Sheet) -> bool:
        return any(_is_complete(way, after) and not _is_complete(way, before) for way in self.ways)


@cache
def goals_of(rules: Rules) -> dict[str, Goal]:
    """By name: one more fox or action from anywhere, a column that scores, or one printed bonus."""
    return {goal.name: goal for goal in _goals(rules)}


def _goals(rules: Rules) -> Iterator[Goal]:
    printed: list[tuple[str, object, Way]]
    printed = [(prize.name, prize.bonus, Boxes(prize.area, prize.boxes)) for prize in rules.prizes]
    printed += [(prize.name, prize.bonus, prize) for prize in rules.track_prizes.values()]
    foxes = [bonus for bonus in rules.bonuses if bonus.is_fox]
    actions = [bonus for bonus in rules.bonuses if bonus.track is not None]
    for bonus in foxes + actions:
        ways = tuple(way for _name, given, way in printed if given is bonus)
        yield Goal(bonus.name.lower().replace("_", "-"), ways)
    for area in rules.areas:
        if area.kind.column_points:
            for number, boxes in enumerate(area.kind.columns, 1):
                yield Goal(f"{area.key}-column-{number}", (Boxes(area, boxes),))
    for name, _bonus, way in printed:
        yield Goal(name, (way,))


def _is_complete(way: Way, sheet: Sheet) -> bool:
    return sheet.has_earned(way) if isinstance(way, TrackPrize) else not missing_boxes(sheet, *way)


def _is_open(way: Way, sheet: Sheet) -> bool:
    if isinstance(way, TrackPrize):
        return not sheet.has_earned(way)
    return marks_needed(runs_of(sheet, way.area), missing_boxes(sheet, *way)) > 0
