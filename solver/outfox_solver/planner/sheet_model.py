"""The sheet as constraints: each box that gets marked has one source, and a time (see `clock`)."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from outfox_engine import Area, Bonus, Prize, Sheet, layout

from . import clock
from .constraints import FALSE, TRUE, Constraints, Literal, Terms, Variable, ones
from .reach import Reach, missing

Box: TypeAlias = tuple[Area, int]

BONUS_SIX = 6
"""What round 4 writes in orange or purple. A green cross is like a 6 too: it always fits."""


class Placement(NamedTuple):
    """Where one source goes, if anywhere, and when."""

    area: Area
    boxes: dict[int, Literal]
    time: Terms


class SheetModel:
    """Add every die with `place`, then `close`."""

    def __init__(self, model: Constraints, sheet: Sheet, reach: Reach, steps: int) -> None:
        self._model = model
        self._sheet = sheet
        self._reach = reach
        self._steps = steps
        self._never = clock.STEP * steps
        self._times = {
            (area, box): model.integer(0, self._never) for area in Area for box in reach.boxes[area]
        }
        self._before = cache(self._new_before)
        self._prize_time = cache(self._new_prize_time)
        self.number = cache(self._new_number)
        self._sources: defaultdict[Box, list[Literal]] = defaultdict(list)
        self._numbers: defaultdict[tuple[Box, int], list[Literal]] = defaultdict(list)
        self._ticks: list[Variable] = []
        self.crosses: list[Placement] = []
        """The yellow and blue crosses that the player places."""

    def marked(self, area: Area, box: int, before_step: int | None = None) -> Literal:
        """Whether the box is marked before a step, or by the end of the line."""
        if (area, box) in self._times:
            return self._before(self._times[area, box], self._step_or_end(before_step))
        return TRUE if box < 0 or self._sheet.marked(area) >> box & 1 else FALSE

    def earned(self, prize: Prize, before_step: int | None = None) -> Literal:
        """Whether the line earns a prize within reach before a step, or at all."""
        return self._before(self._prize_time(prize), self._step_or_end(before_step))

    def earnings(self, bonus: Bonus, before_step: int | None = None) -> list[Literal]:
        return [self.earned(p, before_step) for p in self._reach.prizes if p.bonus is bonus]

    def place(self, area: Area, values: Mapping[int, Literal], time: Terms) -> Placement:
        """Mark a box at this time if one of the literals holds, with the value that is its key."""
        choices: defaultdict[int, list[Literal]] = defaultdict(list)
        for value, used in values.items():
            boxes = [box for box in self._reach.boxes[area] if self._may_take(area, box, value)]
            for box, chosen in zip(boxes, self._model.split(used, len(boxes)), strict=True):
                choices[box].append(chosen)
                self._numbers[(area, box), value].append(chosen)
        return self._fill(area, {box: self._model.merge(c) for box, c in choices.items()}, time)

    def may_place(self, area: Area, value: int) -> bool:
        return any(self._may_take(area, box, value) for box in self._reach.boxes[area])

    def owe(self, area: Area, owed: Literal, cause: Terms) -> None:
        """A cross in yellow or blue, placed after its cause and before the next die."""
        model = self._model
        step, tick = model.integer(0, self._steps - 1), model.integer(1, clock.MOST_CROSSES)
        time = [(clock.STEP, step), (clock.TICK, tick)]
        model.at_most([(clock.STEP, step)], cause, when=owed)
        model.less(cause, time, when=owed)
        self._ticks.append(tick)
        boxes = self._reach.boxes[area]
        chosen = model.split(self._unless_lost(area, owed, time), len(boxes))
        self.crosses.append(self._fill(area, dict(zip(boxes, chosen, strict=True)), time))

    def close(self) -> None:
        """Add the bonuses, and what holds between the boxes."""
        model = self._model
        for area, count in (
            (Area.YELLOW, self._sheet.owed_yellow),
            (Area.BLUE, self._sheet.owed_blue),
        ):
            for _ in range(count):
                self.owe(area, TRUE, [])
        for prize in self._reach.prizes:
            if prize.bonus in layout.BONUS_MARKS:
                self._add_bonus(prize)
        model.all_different(self._ticks)
        for box in self._times:
            model.exactly_one([*self._sources[box], ~self.marked(*box)])
        for area in (Area.GREEN, Area.ORANGE, Area.PURPLE):
            for left, right in pairwise(self._reach.boxes[area]):
                marked = self.marked(area, right)
                model.imply([marked], self.marked(area, left))
                model.less(self._time(area, left), self._time(area, right), when=marked)
        for left, right in pairwise(self._reach.boxes[Area.PURPLE]):
            for value in range(1, 6):
                model.at_most_one(
                    [self.number(Area.PURPLE, left, high) for high in range(value, 6)]
                    + [self.number(Area.PURPLE, right, low) for low in range(1, value + 1)]
                )

    def _add_bonus(self, prize: Prize) -> None:
        area, number = layout.BONUS_MARKS[prize.bonus]
        cause = [(1, self._prize_time(prize))]
        if area <= Area.BLUE:
            self.owe(area, self.earned(prize), cause)
        else:
            time = [*cause, (clock.delay(prize), TRUE)]
            taken = self._unless_lost(area, self.earned(prize), time)
            self.place(area, {number or BONUS_SIX: taken}, time)

    def _unless_lost(self, area: Area, earned: Literal, time: Terms) -> Literal:
        """A bonus must be taken, unless its area is full by then."""
        last = self._sheet.free_boxes(area) if area <= Area.BLUE else (layout.ROW_LENGTH - 1,)
        if self._sheet.is_full(area):
            return FALSE
        if any((area, box) not in self._times for box in last):
            return earned
        taken, lost = self._model.split(earned, 2)
        for box in last:
            self._model.imply([lost], self.marked(area, box))
            self._model.less(self._time(area, box), time, when=lost)
        return taken

    def _fill(self, area: Area, boxes: dict[int, Literal], time: Terms) -> Placement:
        for box, chosen in boxes.items():
            self._sources[area, box].append(chosen)
            self._model.equal(self._time(area, box), time, when=chosen)
        return Placement(area, boxes, time)

    def _may_take(self, area: Area, box: int, value: int) -> bool:
        if area <= Area.BLUE or box == self._sheet.filled(area):
            return box in self._sheet.boxes_for(area, value)
        return area is not Area.GREEN or value >= layout.GREEN_LEAST[box]

    def _time(self, area: Area, box: int) -> Terms:
        return [(1, self._times[area, box])]

    def _step_or_end(self, step: int | None) -> int:
        return self._steps if step is None else step

    def _new_number(self, area: Area, box: int, value: int) -> Literal:
        """Whether the line writes this value in the box. Ask only once every die is placed."""
        return self._model.merge(self._numbers[(area, box), value])

    def _new_before(self, time: Variable, step: int) -> Literal:
        if step == 0:
            return FALSE
        before = self._model.boolean()
        self._model.between([(1, time)], most=clock.STEP * step - 1, when=before)
        self._model.between([(1, time)], least=clock.STEP * step, when=~before)
        return before

    def _new_prize_time(self, prize: Prize) -> Variable:
        boxes = missing(self._sheet, prize)
        if len(boxes) == 1 or prize.area > Area.BLUE:
            return self._times[prize.area, boxes[-1]]
        time = self._model.integer(0, self._never)
        self._model.latest(time, [self._times[prize.area, box] for box in boxes])
        complete = self._model.all_of(self.marked(prize.area, box) for box in boxes)
        self._model.equal(ones([complete]), ones([self._before(time, self._steps)]))
        return time
