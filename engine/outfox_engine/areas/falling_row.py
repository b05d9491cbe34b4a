"""A row of sums of two dice, none higher than the last. It scores by its number of entries."""

from ..language import _
from .kind import SUMS, Names
from .row import NumberRow, filled, last_number


class FallingRow(NumberRow):
    adds_wild = True
    values = SUMS

    def __init__(self, *, points_by_count: tuple[int, ...]) -> None:
        super().__init__(len(points_by_count))
        self.points_by_count = (0, *points_by_count)

    def fitting(self, marks: int, value: int) -> int:
        is_low_enough = not marks or value <= last_number(marks)
        return 1 << filled(marks) if filled(marks) < self.length and is_low_enough else 0

    def points(self, marks: int) -> int:
        return self.points_by_count[filled(marks)]

    def summary(self, marks: int) -> object:
        return filled(marks), last_number(marks)

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        reason = _("{colour} needs {most} or less, and this would be {value}")
        return reason.format(colour=names.title, most=last_number(marks), value=value)
