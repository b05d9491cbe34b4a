"""When a die fits nowhere. An active player's pass needs that, as does leaving the platter."""

from outfox_engine import AnyArea, AnyDie

from .constraints import FALSE, Constraints, Literal
from .faces import Faces, uses_of
from .sheet_model import SheetModel


class Misfits:
    """Collect the conditions with `require`, and call `close` once the sheet's model is closed."""

    def __init__(self, model: Constraints, sheet: SheetModel) -> None:
        self._model = model
        self._sheet = sheet
        self._pending: dict[tuple[AnyArea, int, int], Literal] = {}
        """By area, value and slot. Their constraints depend on dice that are not yet placed."""

    def require(self, conditions: list[Literal], die: AnyDie, faces: Faces, slot: int) -> None:
        """If all the conditions hold, the die fits no box at the start of this slot."""
        if FALSE in conditions:
            return
        for face, is_shown in faces[die].items():
            for area, value, applies in uses_of(self._sheet.start.rules, die, face, faces):
                self._model.imply([*conditions, is_shown, applies], self._misfit(area, value, slot))

    def close(self) -> None:
        for (area, value, slot), misfit in self._pending.items():
            self._sheet.areas[area].require_misfit(misfit, value, slot)

    def _misfit(self, area: AnyArea, value: int, slot: int) -> Literal:
        if (known := self._sheet.areas[area].known_misfit(value, slot)) is not None:
            return known
        if (area, value, slot) not in self._pending:
            self._pending[area, value, slot] = self._model.boolean()
        return self._pending[area, value, slot]
