"""A row that takes any die, and in which some boxes multiply it."""

from .row import NumberRow, filled, with_number


class MultiplierRow(NumberRow):
    def __init__(self, *, factors: tuple[int, ...]) -> None:
        super().__init__(len(factors))
        self.factors = factors

    def write(self, marks: int, box: int, value: int) -> int:
        return with_number(marks, value * self.factors[box])

    def summary(self, marks: int) -> object:
        return filled(marks), self.points(marks)

    def printed(self, box: int) -> str:
        return f"x{self.factors[box]}" if self.factors[box] > 1 else "."
