"""The boxes and bonuses that a line could get to at best. The model leaves out all others."""

from typing import NamedTuple

from outfox_engine import AnyArea, Prize, Sheet, Track
from outfox_engine.areas.row import Row

# An area is marked by two dice only: its own and the wild one.
_MOST_PICKS_IN_AREA = 3
"""Both dice in the active turn, and one of them in the passive turn."""
_MOST_EXTRAS_IN_AREA = 2
"""In one turn."""


class Budget(NamedTuple):
    """The chances to mark that a line has, apart from the sheet's own bonuses and extra dice."""

    picks: int
    """The choice of round 4 counts as one."""
    turns: int
    """The number of turns in which extra dice may be spent."""
    areas: tuple[AnyArea, ...] | None = None
    """The area of each pick, if that is given."""


class Reach(NamedTuple):
    most_marks: dict[AnyArea, int]
    """No line makes more marks in an area than this."""
    boxes: dict[AnyArea, tuple[int, ...]]
    """The free boxes that a line might mark."""
    prizes: tuple[Prize, ...]
    """The prizes that it might earn."""

    def actions(self, track: Track) -> int:
        """How many of the track's actions a line might earn."""
        return sum(prize.bonus.track is track for prize in self.prizes)


def reach_of(sheet: Sheet, budget: Budget) -> Reach:
    """Assumes that every die fits.

    It starts with no prizes, and adds those that the marks so far could complete until no more
    come. So a prize is never in reach only because of its own bonus.
    """
    rules = sheet.rules
    needed = {prize: len(missing_boxes(sheet, prize)) for prize in rules.prizes}
    prizes: tuple[Prize, ...] = ()
    while True:
        most = {area: _most_marks(sheet, budget, prizes, area) for area in rules.areas}
        reached = tuple(prize for prize, count in needed.items() if 0 < count <= most[prize.area])
        if reached == prizes:
            return Reach(most, {area: _boxes(sheet, area, most[area]) for area in most}, prizes)
        prizes = reached


def missing_boxes(sheet: Sheet, prize: Prize) -> tuple[int, ...]:
    marked = sheet.marked(prize.area)
    return tuple(box for box in prize.boxes if not marked >> box & 1)


def _most_marks(sheet: Sheet, budget: Budget, prizes: tuple[Prize, ...], area: AnyArea) -> int:
    picks = budget.picks if budget.areas is None else budget.areas.count(area)
    extras = sheet.extras + sum(prize.bonus.track is Track.EXTRA_DIE for prize in prizes)
    dice = min(picks, _MOST_PICKS_IN_AREA) + min(extras, _MOST_EXTRAS_IN_AREA * budget.turns)
    return dice + sheet.owed[area] + sum(prize.bonus.area is area for prize in prizes)


def _boxes(sheet: Sheet, area: AnyArea, most_marks: int) -> tuple[int, ...]:
    if isinstance(area.kind, Row):
        return area.kind.boxes[sheet.filled(area) :][:most_marks]
    return sheet.free_boxes(area) if most_marks else ()
