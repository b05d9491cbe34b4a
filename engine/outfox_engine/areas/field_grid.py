"""A grid with a row for each dice field. A die from the platter goes only in a grey box."""

from collections.abc import Sequence

from ..bits import mask
from ..language import _
from .face_grid import FaceGrid
from .kind import FIELD_NUMERALS, PLATTER, Names


class FieldGrid(FaceGrid):
    def __init__(self, *, grey: Sequence[Sequence[int]], points_by_count: tuple[int, ...]) -> None:
        """`grey` lists the numbers of the grey boxes, row by row."""
        super().__init__(len(grey), points_by_count)
        self.grey = mask(
            row[number - 1]
            for row, numbers in zip(self.rows, grey, strict=True)
            for number in numbers
        )
        self.reaches = (*self.row_masks, self.grey)

    def reach(self, lies_on: int) -> int:
        return self.reaches[lies_on]

    def why_out_of_reach(self, lies_on: int, names: Names) -> str:
        if lies_on == PLATTER:
            reason = _("In {colour}, a die from the platter needs a free grey box")
            return reason.format(colour=names.colour)
        reason = _("In {colour}, a die on field {numeral} needs a free box in row {numeral}")
        return reason.format(colour=names.colour, numeral=FIELD_NUMERALS[lies_on])

    def row_name(self, box: int) -> str:
        return FIELD_NUMERALS[self.row_and_column(box)[0]]

    def printed(self, box: int) -> str:
        number = super().printed(box)
        return f"[{number}]" if self.grey >> box & 1 else number
