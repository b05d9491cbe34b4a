"""Optimistic bounds on what is left to mark, so that the model can leave out the rest."""

from typing import NamedTuple

from outfox_engine import Area, Bonus, Prize, Sheet, layout


class Budget(NamedTuple):
    """What a line has to mark with, apart from the sheet's own bonuses and extra dice."""

    picks: int
    """The choice of round 4 counts as one."""
    turns: int
    """Turns whose extra dice may be spent."""
    areas: tuple[Area, ...] | None = None
    """Where the picks go, if that is settled."""


class Reach(NamedTuple):
    marks: dict[Area, int]
    """No line makes more marks in an area than this."""
    boxes: dict[Area, tuple[int, ...]]
    """The free boxes that a line might mark."""
    prizes: tuple[Prize, ...]
    """The prizes that it might earn."""

    def count(self, bonus: Bonus) -> int:
        return sum(prize.bonus is bonus for prize in self.prizes)


# Only an area's own die and the white one mark it.
_MOST_PICKS = 3
"""Both of them in the active turn, and one in the passive turn."""
_MOST_EXTRAS_PER_TURN = 2


def reach(sheet: Sheet, budget: Budget) -> Reach:
    """Grow the prizes from none, so that none can pay for itself, as if every die fitted."""
    prizes: tuple[Prize, ...] = ()
    while True:
        marks = {area: _most_marks(sheet, budget, prizes, area) for area in Area}
        within = tuple(
            prize for prize in layout.PRIZES if 0 < len(missing(sheet, prize)) <= marks[prize.area]
        )
        if within == prizes:
            return Reach(marks, {area: _boxes(sheet, area, marks[area]) for area in Area}, prizes)
        prizes = within


def missing(sheet: Sheet, prize: Prize) -> tuple[int, ...]:
    """The boxes that the prize still needs."""
    return tuple(box for box in prize.boxes if not sheet.marked(prize.area) >> box & 1)


def _most_marks(sheet: Sheet, budget: Budget, prizes: tuple[Prize, ...], area: Area) -> int:
    bonuses = [prize.bonus for prize in prizes]
    extras = min(
        sheet.extras + bonuses.count(Bonus.EXTRA_DIE), _MOST_EXTRAS_PER_TURN * budget.turns
    )
    owed = {Area.YELLOW: sheet.owed_yellow, Area.BLUE: sheet.owed_blue}.get(area, 0)
    earned = sum(layout.BONUS_MARKS[b][0] is area for b in bonuses if b in layout.BONUS_MARKS)
    picks = budget.picks if budget.areas is None else budget.areas.count(area)
    return min(picks, _MOST_PICKS) + extras + owed + earned


def _boxes(sheet: Sheet, area: Area, marks: int) -> tuple[int, ...]:
    if area <= Area.BLUE:
        return sheet.free_boxes(area) if marks else ()
    return tuple(range(sheet.filled(area), layout.ROW_LENGTH))[:marks]
