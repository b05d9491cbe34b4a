"""The models of the rows of sums, in which each number decides which ones may follow it."""

from abc import abstractmethod
from functools import cached_property

from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.stepping_row import LEFT, MIDDLE, RIGHT, SteppingRow
from outfox_engine.bits import members_of

from ..constraints import Literal, Terms, ones
from .area_model import Entry
from .rows import RowKind, RowModel


class SequenceModel(RowModel[RowKind]):
    @abstractmethod
    def _follows(self, box: int, last: int, value: int) -> bool:
        """Whether the box takes the value after this number in the box before it."""

    def add_rules(self) -> None:
        super().add_rules()
        for box, before in self._steps():
            for value in self._possible[box]:
                lasts = (last for last in self._possible[before] if self._follows(box, last, value))
                allowing = [self._holds_value(before, last) for last in lasts]
                self._model.imply([self._holds_value(box, value)], *allowing)

    def _ever_takes(self, box: int, value: int) -> bool:
        return value in self._possible[box]

    def _obstacles(self, box: int, value: int, slot: int) -> list[Literal]:
        if (before := self._before.get(box)) is None:
            return []
        lasts = (last for last in self._possible[before] if not self._follows(box, last, value))
        return [self._holds_value(before, last) for last in lasts]

    @cached_property
    def _possible(self) -> dict[int, list[int]]:
        """The numbers that each open box could come to hold."""
        values, possible = self._kind.values, {}
        for first, *rest in self._runs:
            lasts = possible[first] = [value for value in values if self._may_take(first, value)]
            for box in rest:
                lasts = possible[box] = [
                    value
                    for value in values
                    if any(self._follows(box, last, value) for last in lasts)
                ]
        return possible


class FallingRowModel(SequenceModel[FallingRow]):
    def waste(self) -> list[Literal]:
        """Each number that the row no longer takes."""
        return [
            self._model.any_of(
                self._holds_value(box, lower)
                for box in self.boxes
                for lower in self._kind.values[:index]
            )
            for index in range(1, len(self._kind.values))
        ]

    def _gain(self, box: int) -> Terms:
        points = self._kind.points_by_count
        return [(points[box + 1] - points[box], self.marked(box))]

    def _follows(self, box: int, last: int, value: int) -> bool:
        return value <= last


class SteppingRowModel(SequenceModel[SteppingRow]):
    def _gain(self, box: int) -> Terms:
        kind = self._kind
        count = abs(box - kind.box_at(self._side(box), 0))
        step = kind.points_by_count[count] - kind.points_by_count[count - 1]
        rare = (self._holds_value(box, value) for value in members_of(kind.rare))
        return [(step, self.marked(box)), *ones(rare, kind.points_for_rare)]

    def _follows(self, box: int, last: int, value: int) -> bool:
        return value == last + (1 if self._side(box) == RIGHT else -1) or value == MIDDLE != last

    def _entries(self, box: int, value: int) -> list[Entry]:
        return [Entry(box, value, self._side(box))]

    def _side(self, box: int) -> int:
        return LEFT if box < self._kind.side_length else RIGHT
