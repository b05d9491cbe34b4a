"""The models of the areas that are filled from the left."""

from abc import abstractmethod
from itertools import pairwise
from typing import TypeVar

from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.row import Row
from outfox_engine.areas.threshold_row import ThresholdRow

from ..constraints import FALSE, TRUE, Literal, Terms
from ..shapes import Ending
from .area_model import AreaModel

RowKind = TypeVar("RowKind", bound=Row)


class RowModel(AreaModel[RowKind]):
    """The engine says what the next box takes. A subclass says it for the boxes after that one."""

    @abstractmethod
    def _gain(self, box: int) -> Terms:
        """The points that the line gains in this box."""

    def _ever_takes(self, box: int, value: int) -> bool:
        """Whether the box takes the value after at least one number in the box before it."""
        return True

    def _obstacles(self, box: int, value: int) -> list[Literal]:
        """Marks in the box before this one, any of which would keep the value out."""
        return []

    def points(self) -> Terms:
        now = self._kind.points(self._sheet.marks[self.area])
        return [(now, TRUE), *(term for box in self.boxes for term in self._gain(box))]

    def add_rules(self) -> None:
        for left, right in pairwise(self.boxes):
            is_marked = self.marked(right)
            self._model.imply([is_marked], self.marked(left))
            self._model.less(self._time(left), self._time(right), when=is_marked)

    def require_misfit(self, condition: Literal, value: int, slot: int) -> None:
        first = self._sheet.filled(self.area)
        for box in self._kind.boxes[first:]:
            is_next = [
                TRUE if box == first else self.marked(box - 1, slot),
                ~self.marked(box, slot),
            ]
            if FALSE not in is_next and self._may_take(box, value):
                obstacles = [] if box == first else self._obstacles(box, value)
                self._model.imply([condition, *is_next], *obstacles)

    def require_ending(self, condition: Literal, ending: Ending) -> None:
        for index, box in enumerate(self.boxes):
            is_marked = self.marked(box)
            self._model.imply([condition], is_marked if index < ending.new_marks else ~is_marked)

    def _may_take(self, box: int, value: int) -> bool:
        if box == self._sheet.filled(self.area):
            return box in self._sheet.boxes_for(self.area, value)
        return self._ever_takes(box, value)

    def _decisive(self, boxes: tuple[int, ...]) -> tuple[int, ...]:
        return boxes[-1:]

    def _number_in(self, box: int, factor: int = 1) -> Terms:
        return [(value * factor, self._holds_value(box, value)) for value in self._kind.values]


class ThresholdRowModel(RowModel[ThresholdRow]):
    def _gain(self, box: int) -> Terms:
        points = self._kind.points_by_count
        return [(points[box + 1] - points[box], self.marked(box))]

    def _ever_takes(self, box: int, value: int) -> bool:
        return value >= self._kind.least[box]


class MultiplierRowModel(RowModel[MultiplierRow]):
    def _gain(self, box: int) -> Terms:
        return self._number_in(box, self._kind.factors[box])


class RisingRowModel(RowModel[RisingRow]):
    def add_rules(self) -> None:
        super().add_rules()
        values = self._kind.values
        for box in self.boxes[1:]:
            for value in values[:-1]:
                obstacles = self._obstacles(box, value)
                up_to_value = [self._holds_value(box, low) for low in values if low <= value]
                self._model.at_most_one(obstacles + up_to_value)

    def _gain(self, box: int) -> Terms:
        return self._number_in(box)

    def _obstacles(self, box: int, value: int) -> list[Literal]:
        """Any number that is at least as high, except the highest, which anything may follow."""
        too_high = [last for last in self._kind.values[:-1] if last >= value]
        return [self._holds_value(box - 1, last) for last in too_high]
