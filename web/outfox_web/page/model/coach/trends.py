"""Follows one player's habits from game to game, from the games' digests alone."""

from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from outfox_engine.rules import Rules
from outfox_solver.coach.habits import Habit, habits_of
from outfox_web.meta import GUIDED_MODE
from outfox_web.page.model.coach.deck import Card
from outfox_web.page.model.coach.digest import HabitCost, people, read_digest
from outfox_web.people import OWNER, People
from outfox_web.storage import Summary

GAMES_FOLLOWED = 15
RECENT = 5
"""A habit's cost is its mean over so many games, and it is cured after so many without it."""
_HABITUAL = 3
"""Only what has shown in so many games can be cured. Anything rarer just stops by chance."""


class Trend(NamedTuple):
    habit: Habit
    costs: list[float]
    """The points that it cost in each game, oldest first."""
    is_cured: bool
    cards: list[Card]
    """The player's own positions of it, newest first."""

    @property
    def cost(self) -> float:
        return fmean(self.costs[-RECENT:])


class _Played(NamedTuple):
    summary: Summary
    habits: dict[str, HabitCost]
    was_helped: bool


def trends(seats: Iterable[tuple[Summary, int]], rules: Rules) -> list[Trend]:
    """The habits that still show, costliest first, and then the cured ones.

    `seats` are one player's in one game of the family, newest first.
    """
    games = list(islice(_reviewed(seats), GAMES_FOLLOWED))
    keys = dict.fromkeys(key for game in games for key in game.habits)
    found = (_trend(habits_of(rules)[key], games) for key in keys)
    return sorted((each for each in found if each.cost or each.is_cured), key=lambda t: -t.cost)


def costliest_habit(summaries: Iterable[Summary], rules: Rules, known: People) -> Trend | None:
    """That of the device's owner in their recent games. The summaries come newest first."""
    seats = (
        (summary, seat)
        for summary in summaries
        if summary.rules is rules and summary.meta.review is not None
        for seat in people(summary)
        if known.who(summary, seat) == OWNER
    )
    return next((trend for trend in trends(seats, rules) if not trend.is_cured), None)


def _reviewed(seats: Iterable[tuple[Summary, int]]) -> Iterator[_Played]:
    for summary, seat in seats:
        digest, meta = read_digest(summary), summary.meta
        if digest and (review := digest.seats.get(seat)) and review.habits is not None:
            yield _Played(summary, review.habits, meta.was_hinted(seat) or meta.mode == GUIDED_MODE)


def _trend(habit: Habit, games: list[_Played]) -> Trend:
    """A game with help tells nothing about a habit that it does not show."""
    telling = [game for game in games if habit.key in game.habits or not game.was_helped]
    cases = [game.habits.get(habit.key, HabitCost(0, [])) for game in telling]
    costs = [case.lost for case in reversed(cases)]
    is_cured = not any(costs[-RECENT:]) and sum(map(bool, costs)) >= _HABITUAL
    cards = [
        Card(game.summary.id, event)
        for game, case in zip(telling, cases, strict=True)
        for event in case.events
    ]
    return Trend(habit, costs, is_cured, cards)
