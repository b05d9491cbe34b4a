"""A grid of rows from 1 to 6, in which a pick also crosses the dice it sends to the platter."""

from collections.abc import Sequence

from .face_grid import FaceGrid


class SweepGrid(FaceGrid):
    """Each row belongs to one die."""

    def __init__(self, *, row_dice: Sequence[int], points_by_count: tuple[int, ...]) -> None:
        super().__init__(len(row_dice), points_by_count)
        self.row_dice = list(row_dice)

    def swept_boxes(self, die: int) -> int:
        """A die with a row of its own goes there. For any other, the player chooses the row."""
        return self.row_masks[self.row_dice.index(die)] if die in self.row_dice else self.all_boxes

    def swept_die(self, box: int) -> int:
        return self.row_dice[self.row_and_column(box)[0]]
