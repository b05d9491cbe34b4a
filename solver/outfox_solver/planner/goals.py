"""What a player can ask the planner for."""

from typing import NamedTuple

from outfox_engine import Area, Bonus, Sheet, layout


class Goal(NamedTuple):
    """Earned by completing any one of its sets of boxes that is not complete yet."""

    name: str
    ways: tuple[tuple[Area, tuple[int, ...]], ...]

    def open_ways(self, sheet: Sheet) -> tuple[tuple[Area, tuple[int, ...]], ...]:
        return tuple(
            (area, boxes) for area, boxes in self.ways if layout.mask(boxes) & ~sheet.marked(area)
        )

    def is_earned(self, before: Sheet, after: Sheet) -> bool:
        return self.open_ways(after) != self.open_ways(before)


def _any(name: str, bonus: Bonus) -> Goal:
    return Goal(name, tuple((p.area, p.boxes) for p in layout.PRIZES if p.bonus is bonus))


GOALS = {
    goal.name: goal
    for goal in (
        _any("fox", Bonus.FOX),
        _any("reroll", Bonus.REROLL),
        _any("extra-die", Bonus.EXTRA_DIE),
        *(
            Goal(f"yellow-column-{number}", ((Area.YELLOW, boxes),))
            for number, boxes in enumerate(layout.YELLOW_COLUMNS, 1)
        ),
        *(Goal(prize.name, ((prize.area, prize.boxes),)) for prize in layout.PRIZES),
    )
}
"""One more fox, reroll or extra die from anywhere; a yellow column; or one printed bonus."""
