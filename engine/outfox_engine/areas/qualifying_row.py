"""A row that takes any die, but gives a box's bonus only for a number that is high enough."""

from .row import NumberRow, filled, number_in


class QualifyingRow(NumberRow):
    def __init__(self, *, least: tuple[int, ...]) -> None:
        super().__init__(len(least))
        self.least = least

    def counted(self, marks: int) -> int:
        boxes = 0
        for box in range(filled(marks)):
            boxes |= (number_in(marks, box) >= self.least[box]) << box
        return boxes

    def needed_for(self, box: int) -> tuple[int, ...]:
        return (box,)

    def summary(self, marks: int) -> object:
        return filled(marks), self.points(marks)

    def printed(self, box: int) -> str:
        return f"{self.least[box]}+" if self.least[box] > 1 else "."
