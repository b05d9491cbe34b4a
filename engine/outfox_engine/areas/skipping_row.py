"""A row of printed numbers that is crossed from the left. A box that is passed over is gone."""

from collections.abc import Sequence

from ..bits import bit_count
from ..errors import NotationError
from ..language import _
from .grid import Grid
from .kind import Names


def passed(marks: int) -> int:
    """The boxes up to the last cross."""
    boxes = marks
    while marks:
        marks >>= 1
        boxes |= marks
    return boxes


class SkippingRow(Grid):
    """A die chooses among printed boxes, so this is a grid of one row. It scores by its crosses."""

    def __init__(self, *, numbers: Sequence[int], points_by_count: tuple[int, ...]) -> None:
        super().__init__(numbers)
        self.points_by_count = (0, *points_by_count)

    def fitting(self, marks: int, value: int) -> int:
        return self.showing[value] & ~passed(marks)

    def points(self, marks: int) -> int:
        return self.points_by_count[bit_count(marks)]

    def free(self, marks: int) -> int:
        return self.all_boxes & ~passed(marks)

    def summary(self, marks: int) -> object:
        return bit_count(marks), passed(marks)

    def format_choice(self, choice: int) -> str:
        return str(choice + 1)

    def parse_choice(self, word: str, names: Names) -> int:
        if word not in map(self.format_choice, self.boxes):
            reason = _("Name the {colour} box by its place from the left, from 1 to {last}")
            raise NotationError(reason.format(colour=names.colour, last=self.width))
        return int(word) - 1

    def parse_marks(self, words: Sequence[str], names: Names) -> int:
        return super().parse_marks(sorted(words, key=lambda word: (len(word), word)), names)

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        reason = _("{colour} has no {value} to the right of its last cross")
        return reason.format(colour=names.title, value=value)

    def why_not_choice(self, marks: int, choice: int, value: int | None, names: Names) -> str:
        if choice in self.boxes and (passed(marks) & ~marks) >> choice & 1:
            return _("That box was passed over, and is gone")
        return super().why_not_choice(marks, choice, value, names)

    def entry(self, marks: int, box: int) -> str:
        return super().entry(marks, box) or ("-" if passed(marks) >> box & 1 else "")
