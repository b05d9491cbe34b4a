"""The player's daily games by day, and their streak. Each game of the family has its own."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from outfox_engine.rules import Rules
from outfox_web.sharing.same_dice import CHALLENGE, DAILY
from outfox_web.storage import Summary

_DAY = timedelta(days=1)


class Streak(NamedTuple):
    """Days in a row whose game was begun on the day, and finished."""

    current: int
    longest: int


def day_of(seed: str | None) -> date | None:
    """The day whose daily game has this seed."""
    with suppress(ValueError):
        day = date.fromisoformat(seed or "")
        return day if day.isoformat() == seed else None
    return None


def daily_games(summaries: Iterable[Summary], rules: Rules) -> dict[date, Summary]:
    """One game a day, which may be a challenge to that day's dice. The first to finish counts."""
    games: dict[date, Summary] = {}
    for summary in sorted(summaries, key=lambda each: (not each.over, each.started)):
        is_shared = summary.meta.mode in (DAILY, CHALLENGE) and summary.rules is rules
        if is_shared and (day := day_of(summary.seed)):
            games.setdefault(day, summary)
    return games


def counts_for_streak(summary: Summary) -> bool:
    """A challenge counts unless its day was past. A friend's day may begin before the player's."""
    meta, day = summary.meta, day_of(summary.seed) or date.min
    is_late = meta.late if meta.mode == DAILY else date.fromtimestamp(summary.started) > day
    # An older release summed up a finished game without the moves that were taken back.
    return (summary.over or bool(meta.undone and meta.review)) and not is_late


def streak_on(today: date, games: Mapping[date, Summary]) -> Streak:
    """A streak that reaches yesterday is still alive, because today's game can yet be played."""
    lengths: dict[date, int] = {}
    for day in sorted(games):
        if day > date.min and counts_for_streak(games[day]):
            lengths[day] = lengths.get(day - _DAY, 0) + 1
    current = lengths.get(today) or lengths.get(today - _DAY, 0)
    return Streak(current, max(lengths.values(), default=0))


def month_of(day: date, months_later: int = 0) -> list[date]:
    """Every day of this day's month, or of one before or after it."""
    year, month = divmod(day.year * 12 + day.month - 1 + months_later, 12)
    first = date(year, month + 1, 1)
    days = (first + count * _DAY for count in range(31))
    return [each for each in days if each.month == first.month]
