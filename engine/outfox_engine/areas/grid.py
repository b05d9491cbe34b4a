"""What the areas share whose boxes lie in rows and columns and are marked in any order."""

import re
from collections.abc import Sequence

from ..bits import bit_count, first_member, mask, members_of
from ..errors import NotationError, quoted
from ..language import _
from .kind import AreaKind, Names

GAP = 0
"""Stands in a grid's numbers where there is no box to mark."""


class Grid(AreaKind):
    """Boxes are numbered in reading order from `first_box`, gaps included. A cross is one bit."""

    die_chooses_box = True
    names_boxes = True

    def __init__(self, *numbers: Sequence[int], first_box: int = 0) -> None:
        self.width, self.height, self.first_box = len(numbers[0]), len(numbers), first_box
        self.numbers = dict(enumerate((number for row in numbers for number in row), first_box))
        """By box, the number printed in it. Gaps are here too."""
        self.values = tuple(self.numbers.get(box, GAP) for box in range(max(self.numbers) + 1))
        """The same for compiled code, which has no dictionaries."""
        self.boxes = tuple(box for box, number in self.numbers.items() if number != GAP)
        self.rows = tuple(
            tuple(box for box in self.boxes if self.row_and_column(box)[0] == row)
            for row in range(self.height)
        )
        self.columns = tuple(
            tuple(box for box in self.boxes if self.row_and_column(box)[1] == column)
            for column in range(self.width)
        )
        self.all_boxes = mask(self.boxes)
        self.showing = tuple(
            mask(box for box in self.boxes if self.numbers[box] == value)
            for value in range(max(self.numbers.values()) + 1)
        )
        """By value, the boxes that show it."""

    @property
    def layout(self) -> tuple[tuple[int, ...], ...]:
        places, width = tuple(self.numbers), self.width
        return tuple(places[start : start + width] for start in range(0, len(places), width))

    def row_and_column(self, box: int) -> tuple[int, int]:
        """Both count from 0."""
        return divmod(box - self.first_box, self.width)

    def fitting(self, marks: int, value: int) -> int:
        return self.showing[value] & ~marks

    def write(self, marks: int, box: int, value: int) -> int:
        return marks | 1 << box

    def marked(self, marks: int) -> int:
        return marks & self.all_boxes

    counted = marked

    def free(self, marks: int) -> int:
        return self.all_boxes & ~marks

    def room(self, marks: int) -> int:
        return bit_count(self.free(marks))

    def free_choices(self, marks: int) -> int:
        return self.free(marks)

    def place(self, marks: int, choice: int | None, value: int) -> tuple[int, int]:
        box = first_member(self.showing[value]) if choice is None else choice
        return box, self.values[box]

    def format_choice(self, choice: int) -> str:
        row, column = self.row_and_column(choice)
        return f"r{row + 1}c{column + 1}"

    def parse_choice(self, word: str, names: Names) -> int:
        if not (match := re.fullmatch(f"r([1-{self.height}])c([1-{self.width}])", word)):
            reason = _("Name the {colour} box by row and column, from r1c1 to {last}")
            last = self.format_choice(max(self.numbers))
            raise NotationError(reason.format(colour=names.colour, last=last))
        return self.first_box + (int(match[1]) - 1) * self.width + int(match[2]) - 1

    def format_marks(self, marks: int) -> list[str]:
        return [self.format_choice(box) for box in members_of(self.marked(marks))]

    def parse_marks(self, words: Sequence[str], names: Names) -> int:
        marks = 0
        for word in words:
            try:
                box = self.parse_choice(word, names)
            except NotationError as error:
                raise names.at_box(quoted(word), str(error)) from error
            if box not in self.bonus_choices(marks):
                raise names.at_box(word, self.why_not_choice(marks, box, None, names))
            marks = self.write(marks, box, self.numbers[box])
        return marks

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        if bit_count(self.showing[value]) == 2:
            reason = _("Both {colour} boxes with a {value} are crossed")
        else:
            reason = _("Every {colour} box with a {value} is crossed")
        return reason.format(colour=names.colour, value=value)

    def why_not_choice(self, marks: int, choice: int, value: int | None, names: Names) -> str:
        if self.numbers.get(choice, GAP) == GAP:
            return _("There is no box to mark there")
        if value in {None, self.numbers[choice]}:
            return _("That box is already crossed")
        reason = _("That box needs a {needed}, and the die shows {value}")
        return reason.format(needed=self.numbers[choice], value=value)

    def printed(self, box: int) -> str:
        return "" if self.numbers[box] == GAP else str(self.numbers[box])

    def entry(self, marks: int, box: int) -> str:
        return "X" if marks >> box & 1 else ""
