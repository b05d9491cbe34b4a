"""A row in which each number must be higher than the last. After a 6, any number may follow."""

from ..language import _
from .kind import Names
from .row import NumberRow, filled, last_number


def to_beat(marks: int) -> int:
    """The next number must be higher than this."""
    return last_number(marks) % 6


class RisingRow(NumberRow):
    def fitting(self, marks: int, value: int) -> int:
        return 1 << filled(marks) if filled(marks) < self.length and value > to_beat(marks) else 0

    def summary(self, marks: int) -> object:
        return filled(marks), self.points(marks), to_beat(marks)

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        return _("{colour} needs more than {value}").format(
            colour=names.title, value=to_beat(marks)
        )
