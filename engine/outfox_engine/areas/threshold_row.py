"""A row of crosses in which each box asks for a least value. It scores by its number of crosses."""

import re
from collections.abc import Sequence

from ..errors import NotationError
from ..language import _
from .kind import Names
from .row import Row


class ThresholdRow(Row):
    """No number is written, so the marks are simply the count of crosses."""

    def __init__(self, *, least: tuple[int, ...], points_by_count: tuple[int, ...]) -> None:
        super().__init__(len(least))
        self.least = least
        self.points_by_count = (0, *points_by_count)

    def fitting(self, marks: int, value: int) -> int:
        return 1 << marks if marks < self.length and value >= self.least[marks] else 0

    def write(self, marks: int, box: int, value: int) -> int:
        return marks + 1

    def points(self, marks: int) -> int:
        return self.points_by_count[marks]

    def format_marks(self, marks: int) -> list[str]:
        return [str(marks)] if marks else []

    def parse_marks(self, words: Sequence[str], names: Names) -> int:
        if not re.fullmatch("[0-9]{0,3}", count := " ".join(words)):
            reason = _("Give {colour} as one number, the count of its crosses")
            raise NotationError(reason.format(colour=names.colour))
        if int(count or 0) > self.length:
            raise self.too_long(names)
        return int(count or 0)

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        reason = _("{colour} needs at least {value}")
        return reason.format(colour=names.title, value=self.least[marks])

    def printed(self, box: int) -> str:
        return f"{self.least[box]}+"

    def entry(self, marks: int, box: int) -> str:
        return "X" if box < marks else ""
