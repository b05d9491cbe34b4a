"""One die being marked: its area, its joker, and its further crosses."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from outfox_engine import Action, AnyArea, AnyDie, Move

from .areas.area_model import Choices
from .candidates import Candidate
from .constraints import TRUE, Constraints, Literal, Terms
from .faces import Faces, uses_of
from .joker_model import JokerModel
from .layout import Further, Layout
from .sheet_model import SheetModel


class _Use(NamedTuple):
    """One way to mark a die, and whether the line takes it."""

    die: AnyDie
    area: AnyArea
    value: int
    joker: int | None
    chosen: Literal


class DieMarks:
    def __init__(self, model: Constraints, sheet: SheetModel, layout: Layout) -> None:
        self._model = model
        self._sheet = sheet
        self._rules = sheet.start.rules
        self.layout = layout
        """How the dice lie for the next mark."""
        self.jokers = JokerModel(model, sheet)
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
        by_number = {
            number: self._model.merge(use.chosen for use in uses if use.joker == number)
            for number in self.jokers.numbers
        }
        self.jokers.spend(by_number, time)

    def cross(self, area: AnyArea, cross: Further, condition: Literal, time: Terms) -> None:
        """A further cross, which is lost if none of its boxes is free."""
        choices = self._sheet.areas[area].cross_further(cross.value, cross.among, condition, time)
        if cross.is_chosen:
            self.candidates.append(Candidate(Move(Action.CROSS, None, area), time, TRUE, choices))

    def _uses(self, die: AnyDie, face: int, is_taken: Literal, faces: Faces) -> list[_Use]:
        jokers = (None, *(number for number in self.jokers.numbers if number != face))
        ways = [
            (area, value, joker, applies)
            for joker in jokers
            for area, value, applies in uses_of(self._rules, die, joker or face, faces)
            if self._sheet.areas[area].may_place(value)
        ]
        uses = []
        choices = self._model.split(is_taken, len(ways))
        for (area, value, joker, applies), chosen in zip(ways, choices, strict=True):
            self._model.imply([chosen], applies)
            uses.append(_Use(die, area, value, joker, chosen))
        return uses

    def _mark_in(self, area: AnyArea, action: Action, uses: list[_Use], time: Terms) -> None:
        by_value: defaultdict[int, list[Literal]] = defaultdict(list)
        for use in uses:
            by_value[use.value].append(use.chosen)
        values = {value: self._model.merge(chosen) for value, chosen in by_value.items()}
        choices = self._sheet.areas[area].place(values, time)
        named = choices if area.kind.die_chooses_box else None
        for use in uses:
            move = Move(action, use.die, area, joker=use.joker)
            self.candidates.append(Candidate(move, time, use.chosen, named))
        self._keep_within_limits(area, uses, choices)
        self._add_further_crosses(area, uses, time)

    def _keep_within_limits(self, area: AnyArea, uses: list[_Use], choices: Choices) -> None:
        for die in dict.fromkeys(use.die for use in uses):
            for limit, ways in self.layout.limits(die, area).items():
                is_marked = self._model.merge(use.chosen for use in uses if use.die is die)
                within = [chosen for box, chosen in choices if box is None or limit >> box & 1]
                self._model.imply([is_marked, self._model.merge(ways)], *within)

    def _add_further_crosses(self, area: AnyArea, uses: list[_Use], time: Terms) -> None:
        model = self._model
        causes: defaultdict[tuple[int, Further], list[Literal]] = defaultdict(list)
        for use in uses:
            for key, ways in self.layout.further_crosses(use.die, area, use.value).items():
                causes[key].append(model.all_of([use.chosen, model.merge(ways)]))
        for (delay, cross), each in causes.items():
            self.cross(area, cross, model.merge(each), [*time, (delay, TRUE)])
