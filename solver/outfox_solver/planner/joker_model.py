"""The jokers that a line holds or earns, and the marks that it spends them on."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from outfox_engine import Track
from outfox_engine.areas.kind import FACES
from outfox_engine.jokers import ANY

from .constraints import FALSE, Constraints, Literal, Terms, Variable
from .sheet_model import SheetModel


class _Joker(NamedTuple):
    number: int
    earned_at: Variable | None
    """It is None for one that is held at the start."""
    uses: list[Literal]


class JokerModel:
    """A line names only a joker's number, and the engine spends a numbered joker if it can.

    That never leaves less to spend, so the model is free to pay with any joker that fits.
    """

    def __init__(self, model: Constraints, sheet: SheetModel) -> None:
        self._model = model
        self._jokers = [_Joker(number, None, []) for number in sheet.start.jokers]
        to_come = sheet.start.rules.joker_numbers[sheet.start.earned[Track.JOKER] :]
        for index in range(sheet.reach.actions(Track.JOKER)):
            number = to_come[index] if index < len(to_come) else ANY
            self._jokers.append(_Joker(number, sheet.time_of_action(Track.JOKER, index + 1), []))
        numbers = [joker.number for joker in self._jokers]
        self.numbers = FACES if ANY in numbers else numbers
        """What a die could be made to count."""
        self.spent: list[Literal] = []
        """For each die that the line might mark, whether it gets a joker."""

    def spend(self, by_number: Mapping[int, Literal], time: Terms) -> None:
        """At this time, pay for the number whose literal holds, if one does."""
        model = self._model
        if (is_spent := model.merge(by_number.values())) == FALSE:
            return
        self.spent.append(is_spent)
        for joker, pays in zip(self._jokers, model.split(is_spent, len(self._jokers)), strict=True):
            joker.uses.append(pays)
            if joker.number != ANY:
                model.imply([pays], by_number.get(joker.number, FALSE))
            if joker.earned_at is not None:
                model.less([(1, joker.earned_at)], time, when=pays)

    def close(self) -> None:
        """Each joker is spent once at most. Of those for any number, the oldest go first."""
        used = [(joker.number, self._model.merge(joker.uses)) for joker in self._jokers]
        for older, newer in pairwise(is_used for number, is_used in used if number == ANY):
            self._model.imply([newer], older)
