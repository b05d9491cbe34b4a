"""One die being marked: its area, and its further crosses."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from outfox_engine import Action, AnyArea, AnyDie, Move

from .candidates import Candidate
from .constraints import TRUE, Constraints, Literal, Terms
from .faces import Faces, uses_of
from .layout import Further, Layout
from .sheet_model import SheetModel


class _Use(NamedTuple):
    """One way to mark a die, and whether the line takes it."""

    die: AnyDie
    area: AnyArea
    value: int
    chosen: Literal


class DieMarks:
    def __init__(self, model: Constraints, sheet: SheetModel, layout: Layout) -> None:
        self._model = model
        self._sheet = sheet
        self._rules = sheet.start.rules
        self.layout = layout
        """How the dice lie for the next mark."""
        self.candidates: list[Candidate] = []

    def mark(
        self, action: Action, taken: Mapping[tuple[AnyDie, int], Literal], faces: Faces, time: Terms
    ) -> None:
        """Mark the die and face whose literal holds, in one of the areas that are open to it."""
        uses = [
            use
            for (die, face), is_taken in taken.items()
            for use in self._uses(die, face, is_taken, faces)
        ]
        for area in dict.fromkeys(use.area for use in uses):
            self._mark_in(area, action, [use for use in uses if use.area is area], time)

    def cross(self, area: AnyArea, cross: Further, condition: Literal, time: Terms) -> None:
        """A further cross, which is lost if none of its boxes is free."""
        choices = self._sheet.areas[area].cross_further(cross.value, cross.among, condition, time)
        if cross.is_chosen:
            self.candidates.append(Candidate(Move(Action.CROSS, None, area), time, TRUE, choices))

    def _uses(self, die: AnyDie, face: int, is_taken: Literal, faces: Faces) -> list[_Use]:
        ways = [
            (area, value, applies)
            for area, value, applies in uses_of(self._rules, die, face, faces)
            if self._sheet.areas[area].may_place(value)
        ]
        uses = []
        choices = self._model.split(is_taken, len(ways))
        for (area, value, applies), chosen in zip(ways, choices, strict=True):
            self._model.imply([chosen], applies)
            uses.append(_Use(die, area, value, chosen))
        return uses

    def _mark_in(self, area: AnyArea, action: Action, uses: list[_Use], time: Terms) -> None:
        by_value: defaultdict[int, list[Literal]] = defaultdict(list)
        for use in uses:
            by_value[use.value].append(use.chosen)
        values = {value: self._model.merge(chosen) for value, chosen in by_value.items()}
        choices = self._sheet.areas[area].place(values, time)
        named = choices if area.kind.die_chooses_box else None
        for use in uses:
            move = Move(action, use.die, area)
            self.candidates.append(Candidate(move, time, use.chosen, named))
        self._add_further_crosses(area, uses, time)

    def _add_further_crosses(self, area: AnyArea, uses: list[_Use], time: Terms) -> None:
        model = self._model
        causes: defaultdict[tuple[int, Further], list[Literal]] = defaultdict(list)
        for use in uses:
            for key, ways in self.layout.further_crosses(use.die, area, use.value).items():
                causes[key].append(model.all_of([use.chosen, model.merge(ways)]))
        for (delay, cross), each in causes.items():
            self.cross(area, cross, model.merge(each), [*time, (delay, TRUE)])
