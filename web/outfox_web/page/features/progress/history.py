"""The figures of the progress screen, from the games' summaries alone."""

from collections.abc import Callable, Iterable, Sequence
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from outfox_engine import layout
from outfox_engine.language import N_
from outfox_solver.coach.grades import Kind
from outfox_web.page.game import was_hinted
from outfox_web.page.review.digest import (
    PLAYED_ON,
    Digest,
    SeatDigest,
    people,
    read_digest,
)
from outfox_web.storage import Summary

_MARKS = {
    "undid_throw": N_("Undo past a throw"),
    PLAYED_ON: N_("Played on"),
    "imported": N_("Imported"),
}
_SEATS_BY_ROUNDS = {rounds: seats for seats, rounds in reversed(layout.ROUNDS.items())}


class Result(NamedTuple):
    """How one person did in one finished game."""

    summary: Summary
    seat: int
    table: int
    player: str
    total: int
    marks: list[str]
    """Why it cannot be a personal best, as texts to translate."""
    digest: Digest | None
    review: SeatDigest | None

    @property
    def loss_rate(self) -> float | None:
        """Points lost per decision."""
        review = self.review
        return review.lost / review.decisions if review and review.decisions > 0 else None


class DiceCount(NamedTuple):
    faces: list[int]
    games: int

    @property
    def fair_share(self) -> float:
        """How often fair dice come out at least this uneven: χ² with five degrees of freedom."""
        even = sum(self.faces) / len(self.faces)
        x = sum((count - even) ** 2 / even for count in self.faces)
        return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)


def results_of(summary: Summary) -> list[Result]:
    if not summary.over:
        return []
    meta, digest = summary.meta, read_digest(summary)
    marks = [text for key, text in _MARKS.items() if meta.get(key, False) is not False]
    table = digest.table if digest else _table_size(summary)
    names, seats = summary.players, digest.seats if digest else {}
    return [
        Result(
            summary,
            seat,
            table,
            names[seat] if seat < len(names) else "",
            summary.totals[seat],
            [N_("Hints"), *marks] if was_hinted(meta, seat) else marks,
            digest,
            seats.get(seat),
        )
        for seat in people(summary)
    ]


def best(results: Iterable[Result], measure: Callable[[Result], float | None]) -> Result | None:
    """The unmarked result that measures most; of equals, the first."""
    rated = [
        (value, -order, result)
        for order, result in enumerate(results)
        if not result.marks and (value := measure(result)) is not None
    ]
    return max(rated)[-1] if rated else None


def costly_kinds(results: Iterable[Result]) -> list[tuple[Kind, float]]:
    """The points lost per game in each kind of decision, most first."""
    reviews = [result.review for result in results if result.review]
    if not reviews:
        return []
    lost = {kind: sum(review.kinds.get(kind, 0) for review in reviews) for kind in Kind}
    return sorted(((kind, lost[kind] / len(reviews)) for kind in Kind), key=lambda each: -each[1])


def count_dice(results: Iterable[Result], *, real: bool) -> DiceCount | None:
    """Games on the same seed show the same dice, so only one of them is counted."""
    games = {
        result.summary.seed or result.summary.id: result.digest.faces
        for result in results
        if result.digest
        and (result.summary.meta.get("mode") == "real") == real
        and PLAYED_ON not in result.summary.meta
    }
    faces = [sum(counts) for counts in zip(*games.values(), strict=True)]
    return DiceCount(faces, len(games)) if any(faces) else None


def trend(points: Sequence[tuple[int, float]], most: int) -> list[tuple[float, float]]:
    """A running mean of the last ten or, beyond `most` points, the means of equal groups."""
    count = len(points)
    if count <= most:
        return [(x, _mean(points[max(0, i - 9) : i + 1])[1]) for i, (x, _y) in enumerate(points)]
    groups = most // 2
    return [_mean(points[i * count // groups : (i + 1) * count // groups]) for i in range(groups)]


def _mean(points: Sequence[tuple[int, float]]) -> tuple[float, float]:
    return sum(x for x, _y in points) / len(points), sum(y for _x, y in points) / len(points)


def _table_size(summary: Summary) -> int:
    """Without a digest, a followed sheet's table is told by its rounds."""
    if len(summary.totals) > 1:
        return len(summary.totals)
    return max(_SEATS_BY_ROUNDS.get(summary.rounds, 1), 2 if summary.meta.get("own_sheet") else 1)
