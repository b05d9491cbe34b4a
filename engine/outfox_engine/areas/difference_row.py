"""A row of multiplied numbers in pairs. Each pair scores its first number minus its second."""

from .multiplier_row import MultiplierRow
from .row import filled, last_number, number_in


class DifferenceRow(MultiplierRow):
    def points(self, marks: int) -> int:
        points = 0
        for second in range(1, filled(marks), 2):
            points += number_in(marks, second - 1) - number_in(marks, second)
        return points

    def summary(self, marks: int) -> object:
        waiting = last_number(marks) if filled(marks) % 2 else 0
        return filled(marks), self.points(marks), waiting
