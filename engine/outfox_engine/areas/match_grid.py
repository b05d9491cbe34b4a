"""A grid in which a die brings a further cross for each die beside it that shows the same value."""

from collections.abc import Sequence

from ..bits import mask
from .face_grid import FaceGrid


class MatchGrid(FaceGrid):
    """Only the tinted boxes count towards bonuses."""

    crosses_matches = True

    def __init__(self, *, tinted: Sequence[int], points_by_count: tuple[int, ...]) -> None:
        """`tinted` says for each row how many of its boxes are tinted, from the left."""
        super().__init__(len(tinted), points_by_count)
        self.tinted = mask(
            box for row, count in zip(self.rows, tinted, strict=True) for box in row[:count]
        )

    def counted(self, marks: int) -> int:
        return marks & self.tinted
