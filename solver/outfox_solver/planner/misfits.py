"""When a die fits nowhere: the condition for an active pass, and for going beyond the platter."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from outfox_engine import Area, Die, Sheet, layout

from .constraints import FALSE, Constraints, Literal
from .sheet_model import SheetModel

Faces: TypeAlias = Mapping[Die, Mapping[int, Literal]]
"""For each die, whether it shows each of the values that it might."""


class Misfits:
    """Collect the conditions with `require`, and `close` once the sheet's model is closed."""

    def __init__(self, model: Constraints, marks: SheetModel, sheet: Sheet) -> None:
        self._model = model
        self._marks = marks
        self._sheet = sheet
        self._blocked: dict[tuple[Area, int, int], Literal] = {}
        self._is_blocked = cache(self._new_blocked)

    def require(self, conditions: list[Literal], die: Die, faces: Faces, step: int) -> None:
        """If all the conditions hold, the die fits no box at this step."""
        if FALSE in conditions:
            return
        for value, shown in faces[die].items():
            for area in layout.DIE_AREAS[die]:
                if area is not Area.BLUE:
                    self._model.imply([*conditions, shown], self._is_blocked(area, value, step))
                    continue
                for other, beside in faces[partner(die)].items():
                    blocked = self._marks.marked(area, value + other, step)
                    self._model.imply([*conditions, shown, beside], blocked)

    def close(self) -> None:
        for (area, value, step), blocked in self._blocked.items():
            if area is Area.YELLOW:
                for box in self._sheet.boxes_for(area, value):
                    self._model.imply([blocked], self._marks.marked(area, box, step))
                continue
            for box in range(self._sheet.filled(area), layout.ROW_LENGTH):
                is_next = [
                    self._marks.marked(area, box - 1, step),
                    ~self._marks.marked(area, box, step),
                ]
                if FALSE not in is_next:
                    self._refuse([blocked, *is_next], area, box, value)

    def _new_blocked(self, area: Area, value: int, step: int) -> Literal:
        return self._blocked.setdefault((area, value, step), self._model.boolean())

    def _refuse(self, conditions: list[Literal], area: Area, box: int, value: int) -> None:
        """If the conditions hold, this box does not take the value."""
        if box == self._sheet.filled(area):
            if self._sheet.boxes_for(area, value):
                self._model.imply(conditions)
        elif area is Area.PURPLE:
            too_high = [self._marks.number(area, box - 1, last) for last in range(value, 6)]
            self._model.imply(conditions, *too_high)
        elif area is Area.ORANGE or value >= layout.GREEN_LEAST[box]:
            self._model.imply(conditions)


def partner(die: Die) -> Die:
    """The other die of a blue sum."""
    return Die.WHITE if die is Die.BLUE else Die.BLUE
