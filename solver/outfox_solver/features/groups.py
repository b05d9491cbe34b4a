"""Numbers the rows of the network's first layer, one group of alternatives after another."""

from typing import NamedTuple, Protocol

NO_ROW = 0
"""This row is always zero. It fills the place of a fact that does not apply."""


class Rows(Protocol):
    """Where features are written: a list in the adviser, and an array in the trainer."""

    def __getitem__(self, index: int, /) -> int: ...

    def __setitem__(self, index: int, row: int, /) -> None: ...


class Group(NamedTuple):
    name: str
    start: int
    size: int
    at_once: int
    """How many of its rows one position uses."""
    is_count: bool
    """Its rows stand for rising numbers."""


class Groups(list[Group]):
    def __init__(self) -> None:
        super().__init__([Group("none", NO_ROW, 1, at_once=1, is_count=False)])

    @property
    def row_count(self) -> int:
        return self[-1].start + self[-1].size

    def add(self, name: str, size: int, *, at_once: int = 1, is_count: bool = False) -> int:
        """Returns the new group's first row."""
        self.append(Group(name, self.row_count, size, at_once, is_count))
        return self[-1].start
