"""Adds up a game's errors by habit. The page uses this module too, so it loads no network."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from outfox_engine.language import _
from outfox_engine.rules import Rules

from .habits import Habit, habits_of
from .phrases import points
from .verdicts import DIGITS, Verdict

SHOWN = 3
LEAST_COST = 3.0
"""A habit that cost fewer points in a game may be no more than the adviser's own error."""

_OTHER_CAUSE, _LEANING = 0.8, 0.75
"""What an error counts towards a habit that its reason does not tell, so that the most exact habit
gets the errors that several share."""
_WEIGHTS = {"bonuses": 0.65, "quick-points": 0.4, "keep-white": 1.0}
"""Most errors pass up some bonus or take quick points, while few have to do with the white die."""
_NEARLY_ALL, _RULING_LEANING = 0.8, 0.95
"""A leaning counts for more if the errors that hold nearly all of the game's loss share it."""
_REPEATED = 3
"""Without a tested cause, it takes so many errors to make a habit, or two that are nearly all."""


class Finding(NamedTuple):
    """One habit in one game."""

    habit: Habit
    lost: float
    events: tuple[int, ...]
    """The moves that show it, worst first."""

    @property
    def text(self) -> str:
        text = _("{habit} cost about {points}: {advice}")
        return text.format(
            habit=self.habit.title, points=points(self.lost), advice=self.habit.advice
        )


def findings(verdicts: Iterable[Verdict], rules: Rules) -> list[Finding]:
    """Costliest first. Each error is charged to one habit at most, so the costs add up."""
    errors = sorted((each for each in verdicts if each.habits), key=lambda each: -each.lost)
    found, all_lost = [], sum(error.lost for error in errors)
    while errors:
        keys = dict.fromkeys(key for error in errors for key in error.habits)
        key = max(keys, key=lambda key: _evidence(key, errors, all_lost))
        if not _evidence(key, errors, all_lost):
            break
        own = [error for error in errors if key in error.habits]
        errors = [error for error in errors if key not in error.habits]
        lost = round(sum(error.lost for error in own), DIGITS)
        found.append(Finding(habits_of(rules)[key], lost, tuple(error.event for error in own)))
    return sorted((each for each in found if each.lost >= LEAST_COST), key=lambda each: -each.lost)


def summary(verdicts: Sequence[Verdict], rules: Rules) -> str:
    """Up to three sentences on the whole game."""
    if found := findings(verdicts, rules)[:SHOWN]:
        return " ".join(finding.text for finding in found)
    if any(verdict.grade.is_error for verdict in verdicts):
        return _("No bad habit shows in this game, only single slips.")
    if any(not verdict.forced for verdict in verdicts):
        return _("No decision cost more than a little.")
    return _("No decisions yet.")


def _evidence(key: str, errors: Sequence[Verdict], all_lost: float) -> float:
    own = [error for error in errors if key in error.habits]
    rules_the_game = len(own) > 1 and sum(error.lost for error in own) >= _NEARLY_ALL * all_lost
    if len(own) < _REPEATED and not rules_the_game and all(key in each.leanings for each in own):
        return 0

    def weight(error: Verdict) -> float:
        if key in error.leanings:
            return _RULING_LEANING if rules_the_game else _LEANING
        return 1 if key == error.causes[0].habit else _OTHER_CAUSE

    return sum(error.lost * _WEIGHTS.get(key, weight(error)) for error in own)
