"""A grid whose boxes are marked twice: a circle counts towards bonuses, then a cross scores."""

from collections.abc import Sequence

from ..bits import bit_count
from .grid import Grid


class CircleGrid(Grid):
    """The low bits of the marks are the circles, and those from `crosses_at` are the crosses."""

    circles_first = True

    def __init__(self, *numbers: Sequence[int], points_by_count: tuple[int, ...]) -> None:
        super().__init__(*numbers)
        self.points_by_count = (0, *points_by_count)
        self.crosses_at = len(self.numbers)

    def fitting(self, marks: int, value: int) -> int:
        return self.showing[value] & ~(marks >> self.crosses_at)

    def write(self, marks: int, box: int, value: int) -> int:
        return marks | 1 << (box + self.crosses_at if marks >> box & 1 else box)

    def points(self, marks: int) -> int:
        return self.points_by_count[bit_count(marks >> self.crosses_at)]

    def free(self, marks: int) -> int:
        return self.all_boxes & ~(marks >> self.crosses_at)

    def room(self, marks: int) -> int:
        return 2 * len(self.boxes) - bit_count(marks)

    def format_marks(self, marks: int) -> list[str]:
        """A box is listed once for its circle, and again for its cross."""
        return sorted(super().format_marks(marks) + super().format_marks(marks >> self.crosses_at))

    def entry(self, marks: int, box: int) -> str:
        if marks >> self.crosses_at >> box & 1:
            return "X"
        return f"({self.numbers[box]})" if marks >> box & 1 else ""

    def runs(self, marks: int) -> Sequence[tuple[int, ...]]:
        """A cross counts as a further box that follows its circle."""
        circles = super().runs(marks)
        return [(box, box + self.crosses_at)[marks >> box & 1 :] for (box,) in circles]
