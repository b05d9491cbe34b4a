"""The figures of the progress screen, from the games' summaries alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import erfc, exp, pi, sqrt
from statistics import fmean
from typing import NamedTuple

from outfox_engine.language import N_, _
from outfox_engine.rules import ROUNDS, Rules
from outfox_solver.coach.grades import Kind
from outfox_web.meta import GUIDED_MODE, REAL_MODE
from outfox_web.page.model.coach.digest import Digest, SeatDigest, people, read_digest
from outfox_web.people import People
from outfox_web.storage import Summary

TREND_GAMES = 10
"""The trend is the mean of this many games."""
_NOBODY_NAMED = People()
_RARE, _VERY_RARE = 0.055, 0.01
"""What is told as up to 5 in 100 is unusual."""
_SEATS_BY_ROUNDS = {rounds: seats for seats, rounds in reversed(ROUNDS.items())}


Measure = Callable[["Result"], float | None]


class Result(NamedTuple):
    """How one person did in one finished game."""

    summary: Summary
    seat: int
    table: int
    """The number of players."""
    player: str
    """Who it was, as `People.who` says."""
    total: int
    caveats: list[str]
    """Why it counts in no best and no average, as texts to translate. The page says "marked"."""
    digest: Digest | None
    review: SeatDigest | None

    @property
    def ranks(self) -> list[tuple[int, bool]]:
        """By seat, what decides who is ahead. Only winners are known to have had the tie-break."""
        totals = (self.digest or self.summary).totals
        return [(total, seat in self.summary.winners) for seat, total in enumerate(totals)]

    @property
    def loss_rate(self) -> float | None:
        """Points lost per decision."""
        review = self.review
        return review.lost / review.decisions if review and review.decisions > 0 else None


class DiceCount(NamedTuple):
    faces: list[int]
    games: int

    @property
    def p_value(self) -> float:
        """How often fair dice come out at least this uneven: χ² with five degrees of freedom."""
        even = sum(self.faces) / len(self.faces)
        x = sum((count - even) ** 2 / even for count in self.faces)
        return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)

    @property
    def finding(self) -> str:
        if self.p_value < _VERY_RARE:
            return _("Fair dice come out this uneven less than once in 100 times.")
        if self.p_value < _RARE:
            text = _("Unusual: fair dice come out at least this uneven only {count} in 100 times.")
        else:
            text = _(
                "Nothing unusual: fair dice come out at least this uneven {count} in 100 times."
            )
        return text.format(count=round(100 * self.p_value))


def results_of(summary: Summary, known: People = _NOBODY_NAMED) -> list[Result]:
    digest = read_digest(summary)
    if not (summary.over or digest):
        return []
    return [
        Result(
            summary,
            seat,
            digest.table if digest else _table_size(summary),
            known.who(summary, seat),
            (digest or summary).totals[seat],
            _caveats(summary, seat),
            digest,
            digest.seats.get(seat) if digest else None,
        )
        for seat in people(summary)
    ]


def results_in(summaries: Sequence[Summary], known: People) -> list[Result]:
    """Oldest first, from the games as the store lists them."""
    return [result for each in reversed(summaries) for result in results_of(each, known)]


def _caveats(summary: Summary, seat: int) -> list[str]:
    meta = summary.meta
    applies = {
        N_("Hints"): meta.was_hinted(seat),
        N_("Computer stood in"): seat in meta.stand_ins,
        N_("Guided game"): meta.mode == GUIDED_MODE,
        N_("Undo past a throw"): meta.undid_throw,
        N_("Dice seen before"): meta.known_dice,
        N_("Played on"): meta.played_on is not None,
        N_("From a sheet"): summary.from_sheets,
        N_("Imported"): meta.imported,
    }
    return [caveat for caveat in applies if applies[caveat]]


def counted_reviews(results: Iterable[Result]) -> list[SeatDigest]:
    """The reviews that go into averages."""
    return [result.review for result in results if result.review and not result.caveats]


def average(results: Iterable[Result]) -> float | None:
    """Of the totals without caveats, if there are any."""
    counted = [result.total for result in results if not result.caveats]
    return fmean(counted) if counted else None


def best(results: Iterable[Result], measure: Measure) -> Result | None:
    """Of the results without caveats, the first one with the highest measure."""
    rated = [
        (value, -order, result)
        for order, result in enumerate(results)
        if not result.caveats and (value := measure(result)) is not None
    ]
    return max(rated)[-1] if rated else None


def solo_best(
    summaries: Iterable[Summary], player: str, rules: Rules, known: People = _NOBODY_NAMED
) -> int | None:
    games = (each for each in summaries if each.rules is rules)
    results = (result for each in games for result in results_of(each, known))
    own = (result for result in results if result.table == 1 and result.player == player)
    return top.total if (top := best(own, lambda result: result.total)) else None


def costly_kinds(results: Iterable[Result]) -> list[tuple[Kind, float]]:
    """The points lost per game in each kind of decision that has cost any, most first."""
    if not (reviews := counted_reviews(results)):
        return []
    lost = {kind: sum(review.kinds.get(kind, 0) for review in reviews) for kind in Kind}
    costly = ((kind, points / len(reviews)) for kind, points in lost.items() if points)
    return sorted(costly, key=lambda each: -each[1])


def count_dice(results: Iterable[Result], *, real: bool) -> DiceCount | None:
    """Games on the same seed show the same dice, so only one of them is counted.

    A copy repeats another game's dice, and nobody knows where an imported game's came from.
    """
    games = {}
    for result in results:
        summary, meta = result.summary, result.summary.meta
        is_original = meta.played_on is None and not meta.imported
        if result.digest and is_original and (meta.mode == REAL_MODE) == real:
            games[summary.rules, summary.seed or summary.id] = result.digest.faces
    faces = [sum(counts) for counts in zip(*games.values(), strict=True)]
    return DiceCount(faces, len(games)) if any(faces) else None


def trend(points: Sequence[tuple[int, float]]) -> list[tuple[float, float]]:
    """The running mean."""
    values = [value for _x, value in points]
    return [(x, fmean(values[:end][-TREND_GAMES:])) for end, (x, _y) in enumerate(points, 1)]


def _table_size(summary: Summary) -> int:
    """Where only one sheet of a table is kept, the number of rounds tells the table's size."""
    if len(summary.totals) > 1:
        return len(summary.totals)
    least = 2 if summary.meta.own_sheet else 1
    return max(_SEATS_BY_ROUNDS.get(summary.rounds, 1), least)


class Tally(NamedTuple):
    person: str
    won: int
    lost: int
    drawn: int


def head_to_head(results: Iterable[Result], known: People) -> list[Tally]:
    """To win against someone is to finish ahead of them. The most frequent rival comes first.

    A copy that was played on from a review does not count, since its original does. Nor does
    a game in which a computer stood in for the player.
    """
    counts = defaultdict[str, Counter[int]](Counter)
    for result in results:
        summary = result.summary
        if summary.meta.played_on is not None or result.seat in summary.meta.stand_ins:
            continue
        own = result.ranks[result.seat]
        for seat, (person, rank) in enumerate(
            zip(known.at_table(summary), result.ranks, strict=True)
        ):
            if seat != result.seat:
                counts[person][(own > rank) - (own < rank)] += 1
    ranked = sorted(counts, key=lambda name: -counts[name].total())
    return [Tally(name, counts[name][1], counts[name][-1], counts[name][0]) for name in ranked]
