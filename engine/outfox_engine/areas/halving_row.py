"""A row that takes any die: halved with the box's bonus, or multiplied without it."""

from collections.abc import Sequence

from ..language import _, any_of
from .kind import Names
from .row import Row, filled, number_in, with_number
from .two_ways import WAYS, TwoWays, number_in_choice, way_in

HALF, FULL = WAYS
_HALVED = 8
"""Added to a value that is to be halved, and kept in the marks beside its half."""


class HalvingRow(TwoWays, Row):
    """For a multiplied number the marks hold the die. A box whose factor is 0 always halves."""

    ways = ("half", "full")

    def __init__(self, *, factors: tuple[int, ...]) -> None:
        super().__init__(len(factors))
        self.factors = factors

    def choices(self, marks: int, value: int) -> int:
        if filled(marks) == self.length:
            return 0
        return 1 << HALF | 1 << FULL if self.factors[filled(marks)] else 1 << HALF

    def place(self, marks: int, choice: int | None, value: int) -> tuple[int, int]:
        if choice is None:
            return filled(marks), value
        value = number_in_choice(choice) or value
        return filled(marks), value + _HALVED if way_in(choice) == HALF else value

    def write(self, marks: int, box: int, value: int) -> int:
        if value > _HALVED or not self.factors[box]:
            return with_number(marks, _HALVED + (value % _HALVED + 1) // 2)
        return with_number(marks, value)

    def written(self, marks: int, box: int) -> int:
        number = number_in(marks, box)
        return number - _HALVED if number > _HALVED else number * self.factors[box]

    def points(self, marks: int) -> int:
        points = 0
        for box in range(filled(marks)):
            points += self.written(marks, box)
        return points

    def counted(self, marks: int) -> int:
        boxes = 0
        for box in range(filled(marks)):
            boxes |= (number_in(marks, box) > _HALVED) << box
        return boxes

    def needed_for(self, box: int) -> tuple[int, ...]:
        return (box,)

    def summary(self, marks: int) -> object:
        return filled(marks), self.points(marks)

    def format_marks(self, marks: int) -> list[str]:
        """The numbers as they are written, with "half" before each that took its bonus."""
        words = []
        for box in range(filled(marks)):
            words += [self.ways[HALF]] if self.counted(marks) >> box & 1 else []
            words.append(self.entry(marks, box))
        return words

    def parse_marks(self, words: Sequence[str], names: Names) -> int:
        marks, rest = 0, iter(words)
        for word in rest:
            way = self.ways.index(word) if word in self.ways else None
            number = word if way is None else next(rest, "")
            marks = self._with_written(marks, way, number, names)
        return marks

    def _with_written(self, marks: int, way: int | None, number: str, names: Names) -> int:
        if (box := filled(marks)) == self.length:
            raise self.too_long(names)
        if way is None:
            way = FULL if self.factors[box] else HALF
        if not self.choices(marks, 0) >> way & 1:
            raise names.at_box(box + 1, self.why_not_way(marks, way, 0, names))
        results = (self.write(marks, *self.place(marks, way, value)) for value in self.values)
        by_number = {self.entry(result, box): result for result in results}
        if number not in by_number:
            reason = _("Only {numbers} can stand here").format(numbers=any_of(by_number))
            raise names.at_box(box + 1, reason)
        return by_number[number]

    def why_not_way(self, marks: int, way: int, value: int, names: Names) -> str:
        if filled(marks) == self.length:
            return _("{colour} is full").format(colour=names.title)
        return _("This {colour} box always takes half the die").format(colour=names.colour)

    def printed(self, box: int) -> str:
        return f"x{self.factors[box]}" if self.factors[box] else "/2"

    def entry(self, marks: int, box: int) -> str:
        return str(self.written(marks, box)) if box < filled(marks) else ""
