"""The models of the areas that are filled one box after another."""

from abc import abstractmethod
from functools import cached_property
from typing import TypeVar

from outfox_engine import Prize
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.halving_row import FULL, HALF, HalvingRow
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.row import Row
from outfox_engine.areas.stepping_row import SteppingRow
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_engine.areas.two_ways import choice_of

from ..constraints import FALSE, TRUE, Literal, Terms, Variable
from .area_model import AreaModel, Entry

RowKind = TypeVar("RowKind", bound=Row | SteppingRow)


class RowModel(AreaModel[RowKind]):
    """The engine says what the next box takes. A subclass says it for the boxes after that one."""

    @abstractmethod
    def _gain(self, box: int) -> Terms:
        """The points that the line gains in this box."""

    def _ever_takes(self, box: int, value: int) -> bool:
        """Whether the box takes the value after at least one number in the box before it."""
        return True

    def _free_values(self, box: int) -> tuple[int, ...]:
        """The numbers that are worth choosing for a free mark."""
        return self._kind.values

    def points(self) -> Terms:
        now = self._kind.points(self._sheet.marks[self.area])
        return [(now, TRUE), *(term for box in self.boxes for term in self._gain(box))]

    def _may_take(self, box: int, value: int) -> bool:
        if box in self._before:
            return self._ever_takes(box, value)
        return box in self._sheet.boxes_for(self.area, value)

    def _entries(self, box: int, value: int) -> list[Entry]:
        return [Entry(box, value, None)]

    def _free_entries(self, box: int) -> list[Entry]:
        """A free mark also names its number, together with the way in which it is entered."""
        return [
            entry._replace(choice=value if entry.choice is None else choice_of(entry.choice, value))
            for value in self._free_values(box)
            for entry in self._entries_in([box], value)
        ]

    def _number_in(self, box: int, factor: int = 1) -> Terms:
        return [(value * factor, self._holds_value(box, value)) for value in self._kind.values]


class ThresholdRowModel(RowModel[ThresholdRow]):
    counts_marks = False

    def _gain(self, box: int) -> Terms:
        points = self._kind.points_by_count
        return [(points[box + 1] - points[box], self.marked(box))]

    def _ever_takes(self, box: int, value: int) -> bool:
        return value >= self._kind.least[box]


class MultiplierRowModel(RowModel[MultiplierRow]):
    counts_marks = False

    def _gain(self, box: int) -> Terms:
        return self._number_in(box, self._kind.factors[box])


class RisingRowModel(RowModel[RisingRow]):
    counts_marks = False

    def add_rules(self) -> None:
        super().add_rules()
        values = self._kind.values
        for box in self.boxes[1:]:
            for value in values[:-1]:
                obstacles = self._too_high(box - 1, value)
                up_to_value = [self._holds_value(box, low) for low in values if low <= value]
                self._model.at_most_one(obstacles + up_to_value)

    def _gain(self, box: int) -> Terms:
        return self._number_in(box)

    def _obstacles(self, box: int, value: int, slot: int) -> list[Literal]:
        return self._too_high(box - 1, value) if box in self._before else []

    def _too_high(self, box: int, value: int) -> list[Literal]:
        """Any number that is at least as high, except the highest, which anything may follow."""
        return [self._holds_value(box, last) for last in self._kind.values[:-1] if last >= value]


class DifferenceRowModel(RowModel[DifferenceRow]):
    def least_points(self) -> int:
        factors, highest = self._kind.factors, self._kind.values[-1]
        return super().least_points() - sum(highest * factors[b] for b in self.boxes if b % 2)

    def _gain(self, box: int) -> Terms:
        """A pair scores when its second box is filled."""
        model, kind = self._model, self._kind
        if box % 2 == 0:
            return []
        is_full, second = self.marked(box), self._number_in(box, -kind.factors[box])
        if box not in self._before:
            return [(kind.unpacked(self._sheet.marks[self.area])[-1], is_full), *second]
        first = self._number_in(box - 1, kind.factors[box - 1])
        return [(number, model.all_of([is_full, holds])) for number, holds in first] + second

    def _free_values(self, box: int) -> tuple[int, ...]:
        return self._kind.values[:1] if box % 2 else self._kind.values[-1:]


class OptionalBonusRowModel(RowModel[RowKind]):
    """A row in which it depends on the mark whether a box gives its bonus."""

    @abstractmethod
    def _counting_values(self, box: int) -> list[int]:
        """What the box must hold for its bonus."""

    def counted(self, box: int) -> Literal:
        return self._counted.get(box, FALSE)

    def add_rules(self) -> None:
        super().add_rules()
        for box, counts in self._counted.items():
            holds = [self._holds_value(box, value) for value in self._counting_values(box)]
            self._model.exactly_one([*holds, ~counts])

    @cached_property
    def _counted(self) -> dict[int, Literal]:
        return {box: self._model.boolean() for box in self.boxes}

    def _new_time_of_prize(self, prize: Prize) -> Variable:
        (box,) = prize.boxes
        time, counts = self._clock.new_time(), self.counted(box)
        self._model.equal([(1, time)], self._time(box), when=counts)
        self._model.equal([(1, counts)], [(1, self._clock.happens(time))])
        return time


class QualifyingRowModel(OptionalBonusRowModel[QualifyingRow]):
    def _gain(self, box: int) -> Terms:
        return self._number_in(box)

    def _counting_values(self, box: int) -> list[int]:
        return [value for value in self._kind.values if value >= self._kind.least[box]]

    def _free_values(self, box: int) -> tuple[int, ...]:
        """The highest number, and the highest that avoids the bonus, which may cost points."""
        values = self._kind.values
        return (values[-1], *[value for value in values if value < self._kind.least[box]][-1:])


class HalvingRowModel(OptionalBonusRowModel[HalvingRow]):
    """A box holds the die's value, which is negative if the die is halved."""

    def _gain(self, box: int) -> Terms:
        halved = [((1 - held) // 2, self._holds_value(box, held)) for held in self._halved]
        return halved + self._number_in(box, self._kind.factors[box])

    def _entries(self, box: int, value: int) -> list[Entry]:
        multiplied = [Entry(box, value, FULL)] if self._kind.factors[box] else []
        return [Entry(box, -value, HALF), *multiplied]

    def _counting_values(self, box: int) -> list[int]:
        return self._halved

    def _free_values(self, box: int) -> tuple[int, ...]:
        return self._kind.values[-1:]

    @property
    def _halved(self) -> list[int]:
        return [-value for value in self._kind.values]
