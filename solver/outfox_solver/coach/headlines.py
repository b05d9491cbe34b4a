"""The first sentence of a reason: how the finished sheets of two moves differ."""

from collections.abc import Callable

from outfox_engine import AnyArea
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import colour_word
from outfox_solver.forecast.results import Forecast

from .choice import Choice
from .differences import capping_area, deciding_goal, largest_difference, scoring_goals
from .phrases import (
    column_worth,
    estimate,
    fox_name,
    goal_name,
    percent,
    points,
    tenths,
    whole,
    within,
)

_CLEAR_LEAD = 1.5
"""A smaller difference in points between two forecasts may be no more than their error."""
_LEAST_SHARE = 2 / 3
"""What is named as the cause of a lead must be worth this much of it, as a player would reckon."""
_NOTABLE_MARK_COUNT = 0.3


def of_plans(mine: Choice, rival: Choice, other: str) -> str | None:
    """Where `mine` wins or loses against the rival, if the forecasts tell."""
    if not (mine.forecast and rival.forecast):
        return None
    sides = _Sides(mine.position.rules, mine.forecast, rival.forecast, mine.rank > rival.rank)
    return sides.told(other) if sides.differ_clearly() else None


def of_gap(mine: Choice, rival: Choice, other: str) -> str:
    """For when nothing more can be said."""
    if mine.rank > rival.rank:
        text = _("Ends about {points} higher than {other}.")
    else:
        text = _("Ends about {points} lower than {other}.")
    return text.format(points=points(abs(mine.expected - rival.expected)), other=other)


def of_tie(mine: Choice, rival: Choice, other: str) -> str:
    if not (mine.forecast and rival.forecast):
        return _("About as good as {other}.").format(other=other)
    if mine.forecast.exact and rival.forecast.exact and mine.forecast.total == rival.forecast.total:
        return _("Finishes on the same total as {other}.").format(other=other)
    gain = largest_difference(mine.position.rules, mine.forecast, rival.forecast)
    loss = largest_difference(mine.position.rules, rival.forecast, mine.forecast)
    if min(gain.points, loss.points) < _CLEAR_LEAD:
        return _("About as good as {other}.").format(other=other)
    text = _(
        "About as good as {other}, with some {gain} points more {here} and {loss} fewer {there}."
    )
    return text.format(
        other=other,
        gain=round(gain.points),
        here=within(gain.area),
        loss=round(loss.points),
        there=within(loss.area),
    )


class _Sides:
    """Two forecasts, told from the side of `mine`."""

    def __init__(self, rules: Rules, mine: Forecast, rival: Forecast, is_better: bool) -> None:
        self._rules, self._mine, self._rival, self._is_better = rules, mine, rival, is_better
        self._ranked = (mine, rival) if is_better else (rival, mine)
        self._exact = mine.exact and rival.exact
        self._difference = largest_difference(rules, *self._ranked)

    def differ_clearly(self) -> bool:
        """In a very wide last turn, the move that looked worse may turn out to finish higher."""
        if self._exact:
            return self._ranked[0].total > self._ranked[1].total
        return self._difference.points >= _CLEAR_LEAD

    def told(self, other: str) -> str:
        area, lead = self._difference
        cause = self._of_foxes() if area is None else self._of_area(area)
        if cause and self._is_better:
            text = _("{cause}: {points} more {where} than {other}.")
        elif cause:
            text = _("{cause}: {points} less {where} than {other}.")
        elif self._is_better:
            text = _("Ends with {points} more {where} than {other}.")
        else:
            text = _("Ends with {points} less {where} than {other}.")
        amount = estimate(points(lead), exact=self._exact)
        return text.format(cause=cause, points=amount, where=within(area), other=other)

    def _of_area(self, area: AnyArea) -> str | None:
        if not scoring_goals(area):
            return self._of_mark_count(area)
        if (goal := deciding_goal(area, *self._ranked)) is None:
            return None
        high, low = (each.chance_of(area, goal) for each in self._ranked)
        worth = column_worth(area, goal)
        if worth and not self._accounts_for((high - low) * worth):
            return None
        return self._of_goal(goal_name(area, goal), lambda each: each.chance_of(area, goal))

    def _of_mark_count(self, area: AnyArea) -> str | None:
        if area.kind.names_boxes:
            text = _("Gets {mine} crosses on average instead of {theirs}")
        else:
            text = _("Fills {mine} boxes on average instead of {theirs}")
        high, low = (sum(each.cross_chances(area).values()) for each in self._ranked)
        return self._of_count(text, high, low) if high - low >= _NOTABLE_MARK_COUNT else None

    def _of_foxes(self) -> str | None:
        """More foxes, or foxes that score more. Where it takes both, no cause is named."""
        rules, worth = self._rules, max(each.fox_worth for each in self._ranked)
        high, low = (each.fox_chances(rules) for each in self._ranked)
        counts = sum(high.values()), sum(low.values())
        if worth <= 0 or not self._accounts_for((counts[0] - counts[1]) * worth):
            return self._of_fox_worth()
        fox = max(high, key=lambda fox: high[fox] - low[fox])
        if self._accounts_for((high[fox] - low[fox]) * worth):
            return self._of_goal(fox_name(fox, rules), lambda each: each.fox_chances(rules)[fox])
        return self._of_count(_("Gets {mine} foxes on average instead of {theirs}"), *counts)

    def _accounts_for(self, worth: float) -> bool:
        return worth >= _LEAST_SHARE * self._difference.points

    def _of_count(self, text: str, high: float, low: float) -> str | None:
        mine, theirs = map(tenths, (high, low) if self._is_better else (low, high))
        return None if self._exact or mine == theirs else text.format(mine=mine, theirs=theirs)

    def _of_fox_worth(self) -> str | None:
        better, worse = self._ranked
        lifts = better.fox_worth - worse.fox_worth, round(better.fox_worth) - round(worse.fox_worth)
        if min(lifts) < 1 or not self._accounts_for(min(lifts) * better.foxes(self._rules)):
            return None
        area = capping_area(self._rules, better, worse)
        if area is None:
            text = _("Each fox scores {mine} instead of {theirs}")
        elif self._is_better:
            text = _("With {colour} ending higher, each fox scores {mine} instead of {theirs}")
        else:
            text = _("With {colour} ending lower, each fox scores {mine} instead of {theirs}")
        return text.format(
            colour="" if area is None else colour_word(area),
            mine=estimate(whole(self._mine.fox_worth), exact=self._exact),
            theirs=whole(self._rival.fox_worth),
        )

    def _of_goal(self, name: str, chance: Callable[[Forecast], float]) -> str:
        if self._exact:
            return (_("Gets {goal}") if self._is_better else _("Misses {goal}")).format(goal=name)
        mine, theirs = (percent(chance(each)) for each in (self._mine, self._rival))
        text = _("Gets {goal} in {mine}% of games instead of {theirs}%")
        return text.format(goal=name, mine=mine, theirs=theirs)
