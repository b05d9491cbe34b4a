"""A grid in which a die crosses one box with its number, and each full column scores."""

from collections.abc import Sequence

from ..bits import mask
from ..language import _
from .grid import GAP, Grid
from .kind import Names


class ColumnGrid(Grid):
    """Its gaps are boxes that are crossed from the start."""

    def __init__(self, *numbers: Sequence[int], column_points: tuple[int, ...]) -> None:
        super().__init__(*numbers)
        self.column_points = column_points
        self.column_masks = tuple(map(mask, self.columns))
        self.diagonal = tuple(range(0, self.width * self.height, self.width + 1))

    def points(self, marks: int) -> int:
        points = 0
        for column, boxes in enumerate(self.column_masks):
            if marks & boxes == boxes:
                points += self.column_points[column]
        return points

    def why_not_choice(self, marks: int, choice: int, value: int | None, names: Names) -> str:
        if self.numbers.get(choice) == GAP:
            return _("That box is already crossed")
        return super().why_not_choice(marks, choice, value, names)

    def printed(self, box: int) -> str:
        return super().printed(box) or "-"
