"""What the models of all areas share: each box that is marked has one source and a time."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Generic, NamedTuple, TypeVar, cast

from outfox_engine import AnyArea, Prize, Sheet
from outfox_engine.areas.kind import AreaKind

from ..clock import Clock
from ..constraints import FALSE, TRUE, Constraints, Literal, Terms, Variable, ones
from ..reach import Reach, missing_boxes
from ..shapes import Ending

Kind = TypeVar("Kind", bound=AreaKind)


class Placement(NamedTuple):
    """Where one die or bonus is marked, if anywhere, and when."""

    area: AnyArea
    boxes: dict[int, Literal]
    time: Terms


class AreaModel(ABC, Generic[Kind]):
    """The marks that a line adds to one area. A box's source is the die or bonus that marks it."""

    def __init__(
        self, model: Constraints, clock: Clock, sheet: Sheet, reach: Reach, area: AnyArea
    ) -> None:
        self.area = area
        self.boxes = reach.boxes[area]
        """The free boxes that are within reach."""
        self._kind = cast(Kind, area.kind)
        self._model = model
        self._clock = clock
        self._sheet = sheet
        self._reach = reach
        self._times = {box: model.integer(0, clock.never) for box in self.boxes}
        self._sources: defaultdict[int, list[Literal]] = defaultdict(list)
        self._values: defaultdict[tuple[int, int], list[Literal]] = defaultdict(list)
        # Each of these adds to the model when it is first asked, and then gives the same answer.
        self._is_before = cache(self._new_is_before)
        self._holds_value = cache(self._new_holds_value)
        self.time_of_prize = cache(self._new_time_of_prize)

    @abstractmethod
    def points(self) -> Terms:
        """What the area scores at the end of the line."""

    @abstractmethod
    def add_rules(self) -> None:
        """Add what must hold between the boxes. Every die and bonus has been placed by now."""

    @abstractmethod
    def require_misfit(self, condition: Literal, value: int, slot: int) -> None:
        """If the condition holds, the value fits no box at the start of this slot."""

    @abstractmethod
    def require_ending(self, condition: Literal, ending: Ending) -> None:
        """If the condition holds, the area ends up this way."""

    @abstractmethod
    def _may_take(self, box: int, value: int) -> bool:
        """Whether any line could mark the value in this box."""

    @abstractmethod
    def _decisive(self, boxes: tuple[int, ...]) -> tuple[int, ...]:
        """Those of the boxes that could be the last of them to be marked."""

    def known_misfit(self, value: int, slot: int) -> Literal | None:
        """The literal that the value fits no box, if there is one without `require_misfit`."""
        return None

    def marked(self, box: int, before_slot: int | None = None) -> Literal:
        """Whether the box is marked before a slot or, given None, by the end of the line."""
        if box in self._times:
            return self._is_before(self._times[box], self._slot_or_end(before_slot))
        return TRUE if self._sheet.marked(self.area) >> box & 1 else FALSE

    def earned(self, prize: Prize, before_slot: int | None = None) -> Literal:
        """The same for a prize of this area that is within reach."""
        return self._is_before(self.time_of_prize(prize), self._slot_or_end(before_slot))

    def may_place(self, value: int) -> bool:
        return any(self._may_take(box, value) for box in self.boxes)

    def place(self, values: Mapping[int, Literal], time: Terms) -> Placement:
        """At this time, mark the value whose literal holds, if one does, in a box that takes it."""
        choices: defaultdict[int, list[Literal]] = defaultdict(list)
        for value, used in values.items():
            boxes = [box for box in self.boxes if self._may_take(box, value)]
            for box, chosen in zip(boxes, self._model.split(used, len(boxes)), strict=True):
                choices[box].append(chosen)
                self._values[box, value].append(chosen)
        return self._fill({box: self._model.merge(each) for box, each in choices.items()}, time)

    def place_anywhere(self, condition: Literal, time: Terms) -> Placement:
        """At this time, mark any one box if the condition holds."""
        chosen = self._model.split(condition, len(self.boxes))
        return self._fill(dict(zip(self.boxes, chosen, strict=True)), time)

    def unless_full(self, earned: Literal, time: Terms) -> Literal:
        """Whether a bonus is marked here. If it is earned it must be, unless the area is full."""
        if self._sheet.is_full(self.area):
            return FALSE
        marked = self._sheet.marked(self.area)
        last = self._decisive(tuple(box for box in self._kind.boxes if not marked >> box & 1))
        if any(box not in self._times for box in last):
            return earned
        taken, lost = self._model.split(earned, 2)
        for box in last:
            self._model.imply([lost], self.marked(box))
            self._model.less(self._time(box), time, when=lost)
        return taken

    def require_sources(self) -> None:
        """Give each marked box exactly one source. Every die and bonus has been placed by now."""
        for box in self.boxes:
            self._model.exactly_one([*self._sources[box], ~self.marked(box)])

    def _fill(self, boxes: dict[int, Literal], time: Terms) -> Placement:
        for box, chosen in boxes.items():
            self._sources[box].append(chosen)
            self._model.equal(self._time(box), time, when=chosen)
        return Placement(self.area, boxes, time)

    def _time(self, box: int) -> Terms:
        return [(1, self._times[box])]

    def _slot_or_end(self, slot: int | None) -> int:
        return self._clock.slots if slot is None else slot

    def _new_holds_value(self, box: int, value: int) -> Literal:
        """Whether the line marks this value in the box. Ask only once every die is placed."""
        return self._model.merge(self._values[box, value])

    def _new_is_before(self, time: Variable, slot: int) -> Literal:
        if slot == 0:
            return FALSE
        start, is_before = self._clock.slot * slot, self._model.boolean()
        self._model.between([(1, time)], most=start - 1, when=is_before)
        self._model.between([(1, time)], least=start, when=~is_before)
        return is_before

    def _new_time_of_prize(self, prize: Prize) -> Variable:
        boxes = self._decisive(missing_boxes(self._sheet, prize))
        if len(boxes) == 1:
            return self._times[boxes[0]]
        time = self._model.integer(0, self._clock.never)
        self._model.largest(time, [self._times[box] for box in boxes])
        complete = self._model.all_of(self.marked(box) for box in boxes)
        self._model.equal(ones([complete]), ones([self._is_before(time, self._clock.slots)]))
        return time
