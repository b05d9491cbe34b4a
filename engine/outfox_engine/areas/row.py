"""What the areas share that are filled from the left, one box after another."""

from collections.abc import Sequence

from ..errors import NotationError
from ..language import _, any_of
from .kind import FACES, AreaKind, Names

_COUNT_BITS = 4
_NUMBER_BITS = 5


def filled(marks: int) -> int:
    """How many boxes of a row are filled."""
    return marks & (1 << _COUNT_BITS) - 1


def number_in(marks: int, box: int) -> int:
    return marks >> _COUNT_BITS + _NUMBER_BITS * box & (1 << _NUMBER_BITS) - 1


def last_number(marks: int) -> int:
    """The number written last, or 0 in an empty row."""
    return number_in(marks, filled(marks) - 1) if marks else 0


def with_number(marks: int, number: int) -> int:
    """The marks with this number in the next box."""
    return marks + 1 | number << _COUNT_BITS + _NUMBER_BITS * filled(marks)


class Row(AreaKind):
    """Boxes count from 0. The marks hold how many are filled, and then the number in each."""

    values = tuple(FACES)
    """What a die or a free mark can bring to the row."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.boxes = tuple(range(length))

    def fitting(self, marks: int, value: int) -> int:
        return 1 << filled(marks) if filled(marks) < self.length else 0

    def marked(self, marks: int) -> int:
        return (1 << filled(marks)) - 1

    counted = marked

    def free(self, marks: int) -> int:
        return 1 << filled(marks) if filled(marks) < self.length else 0

    def room(self, marks: int) -> int:
        return self.length - filled(marks)

    def runs(self, marks: int) -> Sequence[tuple[int, ...]]:
        return [self.boxes[filled(marks) :]]

    def needed_for(self, box: int) -> tuple[int, ...]:
        """The boxes that must count for the bonus under this one."""
        return self.boxes[: box + 1]

    def free_choices(self, marks: int) -> int:
        numbers = 0
        for value in self.values:
            numbers |= (self.fitting(marks, value) != 0) << value
        return numbers

    def place(self, marks: int, choice: int | None, value: int) -> tuple[int, int]:
        return filled(marks), value if choice is None else choice

    def parse_choice(self, word: str, names: Names) -> int:
        if word not in map(str, self.values):
            raise NotationError(self._ask_for_number(names))
        return int(word)

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        return self._ask_for_number(names)

    def why_not_choice(self, marks: int, choice: int, value: int | None, names: Names) -> str:
        if choice in self.values and not self.fitting(marks, choice):
            return self.why_no_fit(marks, choice, names)
        return self._ask_for_number(names)

    def printed(self, box: int) -> str:
        return "."

    def too_long(self, names: Names) -> NotationError:
        reason = _("{colour} has only {count} boxes")
        return NotationError(reason.format(colour=names.title, count=self.length))

    def _ask_for_number(self, names: Names) -> str:
        reason = _("Name the number to write in {colour}, from {least} to {most}")
        return reason.format(colour=names.colour, least=self.values[0], most=self.values[-1])


class NumberRow(Row):
    """A row in which numbers are written. Unless a kind says otherwise, it scores their sum."""

    takes_numbers = True

    def write(self, marks: int, box: int, value: int) -> int:
        return with_number(marks, value)

    def points(self, marks: int) -> int:
        points = 0
        for box in range(filled(marks)):
            points += number_in(marks, box)
        return points

    def format_marks(self, marks: int) -> list[str]:
        return [str(number) for number in self.unpacked(marks)]

    def parse_marks(self, words: Sequence[str], names: Names) -> int:
        if len(words) > self.length:
            raise self.too_long(names)
        marks = 0
        for box, word in enumerate(words):
            value_of = {
                str(last_number(self.write(marks, box, value))): value for value in self.values
            }
            if word not in value_of:
                reason = _("Only {numbers} can stand here").format(numbers=any_of(value_of))
                raise names.at_box(box + 1, reason)
            if not self.fitting(marks, value_of[word]):
                raise names.at_box(box + 1, self.why_no_fit(marks, value_of[word], names))
            marks = self.write(marks, box, value_of[word])
        return marks

    def entry(self, marks: int, box: int) -> str:
        return str(number_in(marks, box)) if box < filled(marks) else ""

    def unpacked(self, marks: int) -> tuple[int, ...]:
        """The numbers as they are written."""
        return tuple(number_in(marks, box) for box in range(filled(marks)))
