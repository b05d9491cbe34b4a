"""What the models of all areas share: each box that is marked has one source and a time."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import ClassVar, Generic, NamedTuple, TypeVar, cast

from outfox_engine import AnyArea, Prize, Sheet
from outfox_engine.areas.kind import PLATTER, AreaKind

from ..clock import Clock
from ..constraints import FALSE, TRUE, Constraints, Literal, Terms, Variable, ones
from ..reach import Reach
from ..runs import missing_boxes, runs_of

Kind = TypeVar("Kind", bound=AreaKind)


class Entry(NamedTuple):
    """One way to make a mark."""

    box: int
    value: int
    """What the box then holds, as its area's model counts it."""
    choice: int | None
    """What the move names."""


Choices = list[tuple[int | None, Literal]]
"""What a move might name, and whether it does. At most one of the literals holds."""


class AreaModel(ABC, Generic[Kind]):
    """The marks that a line adds to one area. A box's source is the die or bonus that marks it."""

    counts_marks: ClassVar[bool] = True
    """The model says outright that there are as many marks as sources. That follows from the rest,
    but where many bonuses can go in many boxes, CP-SAT would find it out by trying them all."""

    def __init__(
        self, model: Constraints, clock: Clock, sheet: Sheet, reach: Reach, area: AnyArea
    ) -> None:
        self.area = area
        self.boxes = reach.boxes[area]
        """The open boxes that are within reach."""
        self._kind = cast(Kind, area.kind)
        self._model = model
        self._clock = clock
        self._sheet = sheet
        self._reach = reach
        self._runs = runs_of(sheet, area)
        self._before = {box: before for run in self._runs for before, box in pairwise(run)}
        self._times = {box: clock.new_time() for box in self.boxes}
        self._uses: list[Literal] = []
        self._sources: defaultdict[int, list[Literal]] = defaultdict(list)
        self._values: defaultdict[tuple[int, int], list[Literal]] = defaultdict(list)
        # Each of these adds to the model when it is first asked, and then gives the same answer.
        self._holds_value = cache(self._new_holds_value)
        self.time_of_prize = cache(self._new_time_of_prize)

    @abstractmethod
    def points(self) -> Terms:
        """What the area scores at the end of the line."""

    @abstractmethod
    def _may_take(self, box: int, value: int) -> bool:
        """Whether any line could mark a die of this value in the box."""

    @abstractmethod
    def _entries(self, box: int, value: int) -> list[Entry]:
        """The ways to mark a die in a box that may take it."""

    @abstractmethod
    def _free_entries(self, box: int) -> list[Entry]:
        """The ways to put a free mark in the box. Those that are never better may be left out."""

    def least_points(self) -> int:
        """No line leaves the area with fewer points."""
        return self._kind.points(self._sheet.marks[self.area])

    def waste(self) -> list[Literal]:
        """Steps by which the line narrows what the area takes later. They only break ties."""
        return []

    def add_rules(self) -> None:
        """Add what must hold between the boxes. Every die and bonus has been placed by now."""
        for box, before in self._steps():
            is_marked = self.marked(box)
            self._model.imply([is_marked], self.marked(before))
            self._model.less(self._time(before), self._time(box), when=is_marked)

    def require_misfit(self, condition: Literal, value: int, slot: int) -> None:
        """If the condition holds, the value fits no box at the start of this slot.

        Where it matters where a die lies, only a die on the platter ever has to be a misfit.
        """
        reach = self._kind.reach(PLATTER)
        for box in (box for run in self._runs for box in run if reach >> box & 1):
            if not self._may_take(box, value):
                continue
            before = self._before.get(box)
            is_next = [
                TRUE if before is None else self.marked(before, slot),
                ~self.marked(box, slot),
            ]
            if FALSE not in is_next:
                self._model.imply([condition, *is_next], *self._obstacles(box, value, slot))

    def known_misfit(self, value: int, slot: int) -> Literal | None:
        """The literal that the value fits no box, if there is one without `require_misfit`."""
        return None

    def marked(self, box: int, before_slot: int | None = None) -> Literal:
        """Whether the box is marked before a slot or, given None, by the end of the line."""
        if box in self._times:
            return self._clock.is_before(self._times[box], self._slot_or_end(before_slot))
        return TRUE if self._sheet.marked(self.area) >> box & 1 else FALSE

    def counted(self, box: int) -> Literal:
        """Whether an open box counts towards its bonuses by the end of the line."""
        return self.marked(box)

    def earned(self, prize: Prize, before_slot: int | None = None) -> Literal:
        """Whether a prize of this area that is within reach is earned by then."""
        return self._clock.is_before(self.time_of_prize(prize), self._slot_or_end(before_slot))

    def may_place(self, value: int) -> bool:
        return any(self._may_take(box, value) for box in self.boxes)

    def place(self, values: Mapping[int, Literal], time: Terms) -> Choices:
        """At this time, mark the value whose literal holds, if one does, in a box that takes it."""
        ways = ((used, self._entries_in(self.boxes, value)) for value, used in values.items())
        return self._place(ways, time)

    def place_freely(self, condition: Literal, time: Terms) -> Choices:
        """At this time, make any one mark if the condition holds."""
        entries = [entry for box in self.boxes for entry in self._free_entries(box)]
        return self._place([(condition, entries)], time)

    def cross_further(self, value: int, among: int, condition: Literal, time: Terms) -> Choices:
        """If the condition holds, cross the value in one of these boxes, unless none is free."""
        boxes = [box for box in self._sheet.boxes_for(self.area, value) if among >> box & 1]
        is_made = self._unless_marked(boxes, condition, time)
        return self._place([(is_made, self._entries_in(boxes, value))], time)

    def unless_full(self, earned: Literal, time: Terms) -> Literal:
        """Whether a bonus is marked here. If it is earned it must be, unless the area is full."""
        return self._unless_marked(self._last_boxes(), earned, time)

    def require_full(self, condition: Literal, time: Terms) -> None:
        self._require_marked(self._last_boxes(), condition, time)

    def require_sources(self) -> None:
        """Give each marked box exactly one source. Every die and bonus has been placed by now."""
        for box in self.boxes:
            self._model.exactly_one([*self._sources[box], ~self.marked(box)])
        if self.counts_marks:
            self._model.equal(ones(map(self.marked, self.boxes)), ones(self._uses))

    def _obstacles(self, box: int, value: int, slot: int) -> list[Literal]:
        """Marks before the slot, any of which would keep the value out of a box that is next."""
        return []

    def _last_boxes(self) -> list[int]:
        """The area is full once these are marked."""
        return [run[-1] for run in self._runs]

    def _steps(self) -> list[tuple[int, int]]:
        """Each box within reach that follows an open one, and that one."""
        return [(box, self._before[box]) for box in self.boxes if box in self._before]

    def _entries_in(self, boxes: Sequence[int], value: int) -> list[Entry]:
        fitting = (box for box in boxes if self._may_take(box, value))
        return [entry for box in fitting for entry in self._entries(box, value)]

    def _place(self, ways: Iterable[tuple[Literal, list[Entry]]], time: Terms) -> Choices:
        """Of the entries whose literal holds, exactly one is made."""
        choices: Choices = []
        in_box: defaultdict[int, list[Literal]] = defaultdict(list)
        for used, entries in ways:
            self._uses.append(used)
            for entry, chosen in zip(entries, self._model.split(used, len(entries)), strict=True):
                choices.append((entry.choice, chosen))
                in_box[entry.box].append(chosen)
                self._values[entry.box, entry.value].append(chosen)
        for box, is_there in [(box, self._model.merge(each)) for box, each in in_box.items()]:
            self._sources[box].append(is_there)
            self._model.equal(self._time(box), time, when=is_there)
        return choices

    def _unless_marked(self, boxes: Sequence[int], condition: Literal, time: Terms) -> Literal:
        """The condition, except that it does not hold if all the boxes are marked by then."""
        if not boxes:
            return FALSE
        if any(box not in self._times for box in boxes):
            return condition
        taken, lost = self._model.split(condition, 2)
        self._require_marked(boxes, lost, time)
        return taken

    def _require_marked(self, boxes: Sequence[int], condition: Literal, time: Terms) -> None:
        for box in boxes:
            if box in self._times:
                self._model.imply([condition], self.marked(box))
                self._model.less(self._time(box), time, when=condition)
            else:
                self._model.imply([condition])

    def _time(self, box: int) -> Terms:
        return [(1, self._times[box])]

    def _slot_or_end(self, slot: int | None) -> int:
        return self._clock.slots if slot is None else slot

    def _new_holds_value(self, box: int, value: int) -> Literal:
        """Whether the line marks this value in the box. Ask only once every die is placed."""
        return self._model.merge(self._values[box, value])

    def _new_time_of_prize(self, prize: Prize) -> Variable:
        missing = missing_boxes(self._sheet, self.area, prize.boxes)
        followed = {self._before.get(box) for box in missing}
        boxes = [box for box in missing if box not in followed]
        if len(boxes) == 1:
            return self._times[boxes[0]]
        time = self._clock.new_time()
        self._model.largest(time, [self._times[box] for box in boxes])
        complete = self._model.all_of(self.marked(box) for box in boxes)
        self._model.equal(ones([complete]), ones([self._clock.happens(time)]))
        return time
