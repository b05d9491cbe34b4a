"""Finds why one move is worse than another.

The modules here each propose causes that are true of the position. A cause counts only if the
adviser's first guess finds that most of the gap goes once that one thing is taken away.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from outfox_engine import REROLL, Move, Position
from outfox_solver.adviser import Advice

from ..choice import Choice
from ..phrases import listed, sentence
from . import of_actions, of_bonuses, of_dice, of_grids, of_rows
from .cause import Cause, Finder, Pair
from .what_if import alone, value_of

MOST = 0.5
"""The share of the gap that has to go."""
FINDERS: tuple[Finder, ...] = (
    *of_dice.FINDERS,
    *of_actions.FINDERS,
    *of_bonuses.FINDERS,
    *of_grids.FINDERS,
    *of_rows.FINDERS,
)


class Trial(NamedTuple):
    cause: Cause
    pair: Pair
    removed: float
    """The points of the gap that go with the cause."""

    @property
    def of_worse(self) -> str:
        return self._told(self.cause.text)

    @property
    def of_better(self) -> str:
        return self._told(self.cause.merit)

    def _told(self, text: str) -> str:
        better, worse, _options = self.pair
        mark, bonuses = (
            better.steps and better.name(worse),
            better.bonuses and listed(better.bonuses),
        )
        return sentence(text, **{"mark": mark, "bonuses": bonuses, **self.cause.facts})


def causes(position: Position, advice: Advice, worse: Move) -> list[Trial]:
    """Those that pass the test against the best move. The one to tell comes first."""
    expected = {option.move: option.expected for option in advice.options}
    gap = advice.options[0].expected - expected[worse]
    passed = (each for each in trials(position, advice, worse) if each.removed > MOST * gap > 0)
    return sorted(passed, key=lambda each: (each.cause.sort, -each.removed))


def trials(position: Position, advice: Advice, worse: Move) -> Iterator[Trial]:
    """Every cause that is true of the position, with the result of its test."""
    value = cache(value_of)
    for pair in _pairs(alone(position), advice, worse):
        for cause in (cause for find in FINDERS for cause in find(pair)):
            removed: float = cause.points
            if cause.better:
                removed += value(pair.better.after) - value(cause.better)
            if cause.worse:
                removed += value(cause.worse) - value(pair.worse.after)
            yield Trial(cause, pair, removed)


def _pairs(position: Position, advice: Advice, worse: Move) -> Iterator[Pair]:
    """Where a reroll is best, the fault may still lie in the die that was taken instead."""
    options = advice.options
    own = Choice(position, next(option for option in options if option.move == worse))
    for better in options[: 2 if options[0].move == REROLL else 1]:
        if better.move != worse:
            yield Pair(Choice(position, better), own, options)
