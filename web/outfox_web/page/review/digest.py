"""What is kept of a finished game's review, so that history and deck need replay nothing."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from outfox_engine import Record, Roll
from outfox_solver.coach.grades import MISTAKE
from outfox_solver.coach.verdicts import SeatReview
from outfox_web.storage import Summary

KEY = "review"
VERSION = 1
PLAYED_ON = "played_on"
"""In the meta of a game that branched off another: how many events it took over."""

JUDGED_UP_TO = "reviewed"
"""In a game's meta: how many events there were when the player last saw a verdict on them."""

_MISTAKES_KEPT = 8
_FACES = range(1, 7)


class SeatDigest(NamedTuple):
    luck: float
    lost: float
    decisions: int
    kinds: dict[str, float]
    """The points lost, by `Kind`."""
    areas: list[int]
    """The five colours' points, then the foxes'."""
    mistakes: list[int]
    """Indexes of events, worst first."""


class Digest(NamedTuple):
    table: int
    faces: list[int]
    """How often 1 to 6 were thrown."""
    seats: dict[int, SeatDigest]


def make_digest(
    record: Record, reviews: Mapping[int, SeatReview], first: int = 0
) -> dict[str, Any]:
    """The stored form. Mistakes before the event `first` belong to another game."""
    totals = [sheet.score().total for sheet in record.position.sheets]
    return {
        "version": VERSION,
        "of": [len(record.events), *totals],
        "table": record.table.players,
        "faces": _faces(record),
        "seats": {str(seat): _seat(record, seat, reviews[seat], first) for seat in reviews},
    }


def read_digest(summary: Summary) -> Digest | None:
    """None if there is none for the game as it now stands, or it cannot be read."""
    try:
        stored = summary.meta[KEY]
        if stored["version"] != VERSION or stored["of"] != [summary.moves, *summary.totals]:
            return None
        seats = {int(seat): _read_seat(*values) for seat, values in stored["seats"].items()}
        return Digest(int(stored["table"]), _six(stored["faces"]), seats)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        return None


def undigested(summaries: list[Summary]) -> list[Summary]:
    """The finished games of people that lack a digest."""
    return [each for each in summaries if each.over and people(each) and not read_digest(each)]


def people(summary: Summary) -> list[int]:
    """The seats that no computer played."""
    levels = summary.meta.get("computers")
    computers = {s for s, level in enumerate(levels) if level} if isinstance(levels, list) else ()
    return [seat for seat in range(len(summary.totals)) if seat not in computers]


def _seat(record: Record, seat: int, review: SeatReview, first: int) -> list[object]:
    kinds: dict[str, float] = {}
    for verdict in review.decisions:
        if verdict.lost:
            kinds[verdict.kind.value] = round(kinds.get(verdict.kind, 0) + verdict.lost, 2)
    errors = review.costliest(len(review.verdicts))
    mistakes = [each.event for each in errors if each.lost >= MISTAKE and each.event >= first]
    score = record.position.sheets[seat].score()
    areas = [*score.areas, score.fox_points]
    return [
        review.luck,
        review.lost,
        len(review.decisions),
        kinds,
        areas,
        mistakes[:_MISTAKES_KEPT],
    ]


def _read_seat(
    luck: float,
    lost: float,
    decisions: int,
    kinds: dict[str, float],
    areas: list[int],
    mistakes: list[int],
) -> SeatDigest:
    int(luck + lost + sum(kinds.values()))  # Raises unless all are finite numbers.
    return SeatDigest(luck, lost, int(decisions), kinds, _six(areas), list(map(int, mistakes)))


def _six(numbers: list[int]) -> list[int]:
    if len(numbers) != len(_FACES) or min(numbers) < 0:
        raise ValueError("six counts are needed")
    return list(map(int, numbers))


def _faces(record: Record) -> list[int]:
    """A followed sheet sees the others' dice only after their picks, so those are left out."""
    counts = Counter[int]()
    for position, event in zip(record.positions(), record.events, strict=False):
        if isinstance(event, Roll) and (position.active is not None or record.table.is_solo):
            counts.update(event.values)
    return [counts[face] for face in _FACES]
