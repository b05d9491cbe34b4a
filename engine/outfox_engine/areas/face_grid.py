"""What the grids share whose rows run from 1 to 6, and score by their number of crosses."""

from ..bits import bit_count, mask
from .grid import Grid
from .kind import FACES


class FaceGrid(Grid):
    def __init__(self, height: int, points_by_count: tuple[int, ...]) -> None:
        super().__init__(*[FACES] * height)
        self.row_masks = tuple(map(mask, self.rows))
        self.points_by_count = (0, *points_by_count)

    def points(self, marks: int) -> int:
        points = 0
        for boxes in self.row_masks:
            points += self.points_by_count[bit_count(marks & boxes)]
        return points
