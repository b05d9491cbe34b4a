"""A row of sums that grows outwards from a printed 7: down by ones on the left, up on the right.

A 7 may follow any other number, and that side then counts on from it.
"""

from collections.abc import Sequence

from ..bits import mask
from ..errors import NotationError
from ..language import _, any_of
from .kind import SUMS, Names
from .two_ways import WAYS, TwoWays, number_in_choice, way_in

LEFT, RIGHT = WAYS
MIDDLE = 7
_COUNT_BITS = 3
_NUMBER_BITS = 4


def count_on(marks: int, side: int) -> int:
    return marks >> _COUNT_BITS * side & (1 << _COUNT_BITS) - 1


def number_at(marks: int, box: int) -> int:
    """It is 0 in an empty box."""
    return marks >> 2 * _COUNT_BITS + _NUMBER_BITS * box & (1 << _NUMBER_BITS) - 1


class SteppingRow(TwoWays):
    """Boxes count from the far left. The marks hold each side's count, and each box's number."""

    adds_wild = True
    ways = ("left", "right")
    values = SUMS

    def __init__(
        self, *, points_by_count: tuple[int, ...], rare: Sequence[int], points_for_rare: int
    ) -> None:
        """Each side scores by its count, and each of the `rare` sums scores more."""
        self.side_length = len(points_by_count)
        self.boxes = tuple(range(2 * self.side_length))
        self.points_by_count = (0, *points_by_count)
        self.rare, self.points_for_rare = mask(rare), points_for_rare

    def box_at(self, side: int, count: int) -> int:
        """The box that is filled when this side gets its `count`-th number."""
        return self.side_length - count if side == LEFT else self.side_length + count - 1

    def runs(self, marks: int) -> Sequence[tuple[int, ...]]:
        counts = range(1, self.side_length + 1)
        return [tuple(self.box_at(way, n) for n in counts[count_on(marks, way) :]) for way in WAYS]

    def last_on(self, marks: int, side: int) -> int:
        count = count_on(marks, side)
        return number_at(marks, self.box_at(side, count)) if count else MIDDLE

    def choices(self, marks: int, value: int) -> int:
        sides = 0
        for side in range(2):
            last = self.last_on(marks, side)
            follows = value == last + (1 if side == RIGHT else -1) or value == MIDDLE != last
            sides |= (follows and count_on(marks, side) < self.side_length) << side
        return sides

    def fitting(self, marks: int, value: int) -> int:
        sides, boxes = self.choices(marks, value), 0
        for side in range(2):
            if sides >> side & 1:
                boxes |= 1 << self.box_at(side, count_on(marks, side) + 1)
        return boxes

    def place(self, marks: int, choice: int | None, value: int) -> tuple[int, int]:
        side, number = (LEFT, 0) if choice is None else (way_in(choice), number_in_choice(choice))
        return self.box_at(side, count_on(marks, side) + 1), number or value

    def write(self, marks: int, box: int, value: int) -> int:
        side = LEFT if box < self.side_length else RIGHT
        return marks + (1 << _COUNT_BITS * side) | value << 2 * _COUNT_BITS + _NUMBER_BITS * box

    def points(self, marks: int) -> int:
        points = self.points_by_count[count_on(marks, LEFT)]
        points += self.points_by_count[count_on(marks, RIGHT)]
        for box in range(2 * self.side_length):
            points += self.points_for_rare * (self.rare >> number_at(marks, box) & 1)
        return points

    def marked(self, marks: int) -> int:
        left, right = count_on(marks, LEFT), count_on(marks, RIGHT)
        return (1 << left + right) - 1 << self.side_length - left

    counted = marked

    def free(self, marks: int) -> int:
        boxes = 0
        for side in range(2):
            if count_on(marks, side) < self.side_length:
                boxes |= 1 << self.box_at(side, count_on(marks, side) + 1)
        return boxes

    def room(self, marks: int) -> int:
        return 2 * self.side_length - count_on(marks, LEFT) - count_on(marks, RIGHT)

    def summary(self, marks: int) -> object:
        ends = self.last_on(marks, LEFT), self.last_on(marks, RIGHT)
        return count_on(marks, LEFT), count_on(marks, RIGHT), ends, self.points(marks)

    def format_marks(self, marks: int) -> list[str]:
        """Each side's name, and then its numbers outwards."""
        words = []
        for side, name in enumerate(self.ways):
            counts = range(1, count_on(marks, side) + 1)
            numbers = [self.entry(marks, self.box_at(side, count)) for count in counts]
            words += [name, *numbers] if numbers else []
        return words

    def parse_marks(self, words: Sequence[str], names: Names) -> int:
        marks, side = 0, None
        for word in words:
            if word in self.ways:
                side = self.ways.index(word)
            elif side is None or word not in map(str, self.values):
                reason = _('Give {colour} from the middle outwards, such as "left 6 5 right 8"')
                raise NotationError(reason.format(colour=names.colour))
            elif not self.choices(marks, int(word)) >> side & 1:
                raise NotationError(self.why_not_way(marks, side, int(word), names))
            else:
                marks = self.write(marks, *self.place(marks, side, int(word)))
        return marks

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        fitting = [str(each) for each in self.values if self.choices(marks, each)]
        reason = _("{colour} needs {numbers}, and this would be {value}")
        return reason.format(colour=names.title, numbers=any_of(fitting), value=value)

    def why_not_way(self, marks: int, way: int, value: int, names: Names) -> str:
        fitting = [str(each) for each in self.values if self.choices(marks, each) >> way & 1]
        if not fitting:
            return _("That side of {colour} is full").format(colour=names.colour)
        if way == LEFT:
            reason = _("On the left, {colour} needs {numbers}, and this would be {value}")
        else:
            reason = _("On the right, {colour} needs {numbers}, and this would be {value}")
        return reason.format(colour=names.colour, numbers=any_of(fitting), value=value)

    def printed(self, box: int) -> str:
        return "."

    def entry(self, marks: int, box: int) -> str:
        return str(number_at(marks, box) or "")

    def cells(self, marks: int) -> list[list[str]]:
        (line,) = super().cells(marks)
        line.insert(self.side_length, f"<{MIDDLE}>")
        return [line]
