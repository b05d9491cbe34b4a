"""A grid of rows from 1 to 6, in which a pick also crosses the dice it sends to the platter."""

from collections.abc import Sequence

from ..bits import bit_count, mask
from .grid import Grid
from .kind import FACES


class SweepGrid(Grid):
    """Each row belongs to one die, and scores by its number of crosses."""

    def __init__(self, *, row_dice: Sequence[int], points_by_count: tuple[int, ...]) -> None:
        super().__init__(*[FACES] * len(row_dice))
        self.row_dice = list(row_dice)
        self.row_masks = tuple(map(mask, self.rows))
        self.points_by_count = (0, *points_by_count)

    def points(self, marks: int) -> int:
        points = 0
        for boxes in self.row_masks:
            points += self.points_by_count[bit_count(marks & boxes)]
        return points

    def swept_boxes(self, die: int) -> int:
        """A die with a row of its own goes there. For any other, the player chooses the row."""
        return self.row_masks[self.row_dice.index(die)] if die in self.row_dice else self.all_boxes
