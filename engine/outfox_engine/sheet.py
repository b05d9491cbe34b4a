"""One player's score sheet: what fits where, the bonus chains, and the score."""

from __future__ import annotations

from typing import NamedTuple

from . import layout
from .layout import AREAS, ROW_LENGTH, Area, Bonus, Prize, mask

_AREA_BOXES = (layout.YELLOW_BOXES, layout.BLUE_BOXES, *[tuple(range(ROW_LENGTH))] * 3)
_YELLOW_BOXES_SHOWING = {
    number: tuple(box for box in layout.YELLOW_BOXES if layout.YELLOW_NUMBERS[box] == number)
    for number in range(1, 7)
}
_YELLOW_COLUMNS = tuple(zip(map(mask, layout.YELLOW_COLUMNS), layout.YELLOW_POINTS, strict=True))
_PRIZES_WITH_BOX = {
    (area, box): tuple(
        (prize, mask(prize.boxes))
        for prize in layout.PRIZES
        if prize.area is area and box in prize.boxes
    )
    for area in AREAS
    for box in _AREA_BOXES[area]
}


class Score(NamedTuple):
    yellow: int
    blue: int
    green: int
    orange: int
    purple: int
    foxes: int
    fox_points: int
    total: int

    @property
    def areas(self) -> tuple[int, ...]:
        """The five colours' points, indexed by `Area`."""
        return self[:5]

    @property
    def fox_worth(self) -> int:
        """What one fox scores: as much as the lowest area."""
        return min(self.areas)


class Step(NamedTuple):
    """One link of a bonus chain, with the sheet as it stands afterwards.

    The first step of a move is its own mark and has no `prize`. A prize that marks nothing (a
    reroll, an extra die, a fox, an owed cross, or one that is `lost` to a full area) has no `box`.
    """

    sheet: Sheet
    prize: Prize | None
    area: Area | None = None
    box: int | None = None
    lost: bool = False


class Sheet(NamedTuple):
    """An immutable sheet. Yellow and blue are bit sets of boxes; orange is already multiplied."""

    yellow: int = 0
    blue: int = 0
    green: int = 0
    orange: tuple[int, ...] = ()
    purple: tuple[int, ...] = ()
    foxes: int = 0
    rerolls_earned: int = 0
    rerolls_spent: int = 0
    extras_earned: int = 0
    extras_spent: int = 0
    owed_yellow: int = 0
    owed_blue: int = 0

    @property
    def rerolls(self) -> int:
        """Rerolls still to spend."""
        return self.rerolls_earned - self.rerolls_spent

    @property
    def extras(self) -> int:
        """Extra dice still to spend."""
        return self.extras_earned - self.extras_spent

    @property
    def purple_to_beat(self) -> int:
        """The next purple die must show more than this."""
        return self.purple[-1] % 6 if self.purple else 0

    def marked(self, area: Area) -> int:
        """The boxes that the player has marked in the area, as a bit set."""
        if area is Area.YELLOW:
            return self.yellow
        if area is Area.BLUE:
            return self.blue
        return (1 << self.filled(area)) - 1

    def filled(self, area: Area) -> int:
        """How many boxes the player has marked in the area."""
        if area is Area.GREEN:
            return self.green
        if area is Area.ORANGE:
            return len(self.orange)
        if area is Area.PURPLE:
            return len(self.purple)
        return self.marked(area).bit_count()

    def is_full(self, area: Area) -> bool:
        return self.filled(area) == len(_AREA_BOXES[area])

    def has_earned(self, prize: Prize) -> bool:
        return not mask(prize.boxes) & ~self.marked(prize.area)

    def free_boxes(self, area: Area) -> tuple[int, ...]:
        """Where a bonus may go: any free box in yellow and blue, the next one elsewhere."""
        marked = self.marked(area)
        free = tuple(box for box in _AREA_BOXES[area] if not marked >> box & 1)
        return free if area <= Area.BLUE else free[:1]

    def boxes_for(self, area: Area, value: int) -> tuple[int, ...]:
        """Where a die of this value may go. For blue, `value` is the sum of blue and white."""
        if area is Area.YELLOW:
            return tuple(box for box in _YELLOW_BOXES_SHOWING[value] if not self.yellow >> box & 1)
        if area is Area.BLUE:
            return () if self.blue >> value & 1 else (value,)
        box = self.filled(area)
        if (
            box == ROW_LENGTH
            or (area is Area.GREEN and value < layout.GREEN_LEAST[box])
            or (area is Area.PURPLE and value <= self.purple_to_beat)
        ):
            return ()
        return (box,)

    def mark(self, area: Area, box: int, value: int, steps: list[Step] | None = None) -> Sheet:
        """Mark a box that the caller knows to be open, and take every bonus that follows.

        `value` matters in orange and purple only. The chain is appended to `steps`, if given.
        """
        return self._mark(area, box, value, None, steps)

    def collect(self, bonus: Bonus) -> Sheet:
        """Circle a reroll, an extra die or a fox, or note a yellow or blue cross as owed."""
        if bonus is Bonus.REROLL:
            return self._replace(rerolls_earned=self.rerolls_earned + 1)
        if bonus is Bonus.EXTRA_DIE:
            return self._replace(extras_earned=self.extras_earned + 1)
        if bonus is Bonus.FOX:
            return self._replace(foxes=self.foxes + 1)
        if bonus is Bonus.YELLOW_CROSS:
            return self._replace(owed_yellow=self.owed_yellow + 1)
        if bonus is Bonus.BLUE_CROSS:
            return self._replace(owed_blue=self.owed_blue + 1)
        raise ValueError(f"{bonus.name} is marked, not collected")

    def score(self) -> Score:
        yellow = 0
        for column, points in _YELLOW_COLUMNS:
            if self.yellow & column == column:
                yellow += points
        areas = (
            yellow,
            layout.BLUE_POINTS[self.blue.bit_count()],
            layout.GREEN_POINTS[self.green],
            sum(self.orange),
            sum(self.purple),
        )
        fox_points = self.foxes * min(areas)
        return Score(*areas, self.foxes, fox_points, sum(areas) + fox_points)

    def _mark(
        self, area: Area, box: int, value: int, cause: Prize | None, steps: list[Step] | None
    ) -> Sheet:
        sheet = self._write(area, box, value)
        if steps is not None:
            steps.append(Step(sheet, cause, area, box))
        marked = sheet.marked(area)
        for prize, needed in _PRIZES_WITH_BOX[area, box]:
            if marked & needed == needed:
                sheet = sheet._take(prize, steps)
        return sheet

    def _write(self, area: Area, box: int, value: int) -> Sheet:
        if area is Area.YELLOW:
            return self._replace(yellow=self.yellow | 1 << box)
        if area is Area.BLUE:
            return self._replace(blue=self.blue | 1 << box)
        if area is Area.GREEN:
            return self._replace(green=box + 1)
        if area is Area.ORANGE:
            return self._replace(orange=(*self.orange, value * layout.ORANGE_FACTORS[box]))
        return self._replace(purple=(*self.purple, value))

    def _take(self, prize: Prize, steps: list[Step] | None) -> Sheet:
        area, number = layout.BONUS_MARKS.get(prize.bonus, (None, 0))
        lost = area is not None and not self._has_room(area)
        if area is not None and area > Area.BLUE and not lost:
            return self._mark(area, self.filled(area), number, prize, steps)
        sheet = self if lost else self.collect(prize.bonus)
        if steps is not None:
            steps.append(Step(sheet, prize, area, lost=lost))
        return sheet

    def _has_room(self, area: Area) -> bool:
        """Crosses that are owed already have a claim on the free boxes."""
        owed = (self.owed_yellow, self.owed_blue, 0, 0, 0)[area]
        return self.filled(area) + owed < len(_AREA_BOXES[area])
