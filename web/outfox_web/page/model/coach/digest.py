"""What is kept of a finished game's review, so that progress and practice need not replay it."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from outfox_engine import Record, Roll
from outfox_engine.rules import Rules
from outfox_solver.aims.aim import POINTS, Aim
from outfox_solver.coach.grades import MISTAKE
from outfox_solver.coach.habits import habits_of
from outfox_solver.coach.tally import findings
from outfox_solver.coach.verdicts import DIGITS, SeatReview
from outfox_web.meta import Person
from outfox_web.page.model.aims import game_aim
from outfox_web.storage import Json, Summary

VERSION = 1

_BY_AIM = "by_aim"
"""An older release's key `aimed` lacks the mistakes of decided games, so it is passed over."""
_MISTAKES_KEPT = 8
_FACES = range(1, 7)


class HabitCost(NamedTuple):
    lost: float
    events: list[int]
    """The moves that show it, worst first."""


class SeatDigest(NamedTuple):
    luck: float
    lost: float
    decisions: int
    kinds: dict[str, float]
    """The points lost, by `Kind`."""
    areas: list[int]
    """The points of each area, and last those of the foxes."""
    mistakes: list[int]
    """Indexes of events, worst first."""
    habits: dict[str, HabitCost] | None = None
    """By key. An older release's digest has None."""

    def in_whole_points(self, total: int) -> tuple[int, int]:
        """Luck and points lost, rounded just as the review of the game rounds them."""
        start, lost = round(round(total - self.luck + self.lost, DIGITS)), round(self.lost)
        return total - start + lost, lost


class Digest(NamedTuple):
    totals: list[int]
    """The final total of each sheet."""
    table: int
    """The number of players."""
    faces: list[int]
    """How often 1 to 6 were thrown."""
    seats: dict[int, SeatDigest]
    """Always in points."""
    aimed: dict[int, list[int]] | None = None
    """By seat, the mistakes by the game's own aim. None until it has been reviewed for that."""


def make_digest(record: Record, reviews: Mapping[int, SeatReview], first: int = 0) -> Json:
    """The stored form. Mistakes before the event `first` belong to another game."""
    totals = [sheet.score().total for sheet in record.position.sheets]
    return {
        "version": VERSION,
        "of": [len(record.events), *totals],
        "table": record.table.players,
        "faces": _faces(record, reviews),
        "seats": {str(seat): _seat(record, seat, reviews[seat], first) for seat in reviews},
        "habits": {str(seat): _habits(record.rules, reviews[seat], first) for seat in reviews},
    }


def with_aim(stored: Json, aim: Aim, reviews: Mapping[int, SeatReview], first: int = 0) -> Json:
    """The stored form with the mistakes that these reviews for an aim have found."""
    mistakes = {str(seat): _mistakes(review, first) for seat, review in reviews.items()}
    return stored | {_BY_AIM: {str(aim): mistakes}}


def aim_of(summary: Summary) -> Aim:
    return game_aim(len(summary.totals), summary.meta)


def read_digest(summary: Summary) -> Digest | None:
    """None if there is none for the game as it now stands, or it cannot be read.

    An older release summed up a finished game without the moves that were taken back.
    """
    meta = summary.meta
    if (stored := meta.review) is None:
        return None
    try:
        events, *totals = map(int, stored["of"])
        undone = 0 if summary.over else len(meta.undone)
        is_current = (
            stored["version"] == VERSION
            and events == summary.moves + undone
            and (len(totals) == len(summary.totals) if undone else totals == summary.totals)
        )
        habits = stored.get("habits", {})
        seats = {
            int(seat): _read_seat(summary.rules, *each)._replace(
                habits=_read_habits(summary.rules, habits[seat]) if seat in habits else None
            )
            for seat, each in stored["seats"].items()
        }
        faces, aimed = _counts(stored["faces"], len(_FACES)), _aimed(stored, aim_of(summary), seats)
        digest = Digest(totals, int(stored["table"]), faces, seats, aimed)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        return None
    return digest if is_current else None


def undigested(summaries: list[Summary]) -> list[Summary]:
    """The finished games of people whose mistakes by the game's own aim are not known yet."""
    finished = (each for each in summaries if each.over and not each.is_pad and people(each))
    return [each for each in finished if not (digest := read_digest(each)) or digest.aimed is None]


def people(summary: Summary) -> list[int]:
    """The seats that no computer played."""
    meta = summary.meta
    return [s for s in range(len(summary.totals)) if isinstance(meta.controller(s), Person)]


def _seat(record: Record, seat: int, review: SeatReview, first: int) -> list[object]:
    kinds: dict[str, float] = {}
    for verdict in review.decisions:
        if verdict.lost:
            kinds[verdict.kind.value] = round(kinds.get(verdict.kind, 0) + verdict.lost, DIGITS)
    score = record.position.sheets[seat].score()
    areas = [*score.areas, score.fox_points]
    return [
        review.luck,
        review.lost,
        len(review.decisions),
        kinds,
        areas,
        _mistakes(review, first),
    ]


def _mistakes(review: SeatReview, first: int) -> list[int]:
    errors = review.costliest(len(review.verdicts))
    mistakes = [each.event for each in errors if each.cost >= MISTAKE and each.event >= first]
    return mistakes[:_MISTAKES_KEPT]


def _habits(rules: Rules, review: SeatReview, first: int) -> Json:
    own = [verdict for verdict in review.verdicts if verdict.event >= first]
    return {
        each.habit.key: [each.lost, list(each.events[:_MISTAKES_KEPT])]
        for each in findings(own, rules)
    }


def _read_habits(rules: Rules, stored: Json) -> dict[str, HabitCost]:
    """A later release may know habits that this one does not."""
    habits = {
        key: HabitCost(lost, list(map(int, events)))
        for key, (lost, events) in stored.items()
        if key in habits_of(rules)
    }
    int(sum(each.lost for each in habits.values()))  # Raises unless all are finite numbers.
    return habits


def _aimed(stored: Json, aim: Aim, seats: Mapping[int, SeatDigest]) -> dict[int, list[int]] | None:
    if aim == POINTS:
        return {seat: review.mistakes for seat, review in seats.items()}
    if (mistakes := stored.get(_BY_AIM, {}).get(str(aim))) is None:
        return None
    return {int(seat): list(map(int, events)) for seat, events in mistakes.items()}


def _read_seat(
    rules: Rules,
    luck: float,
    lost: float,
    decisions: int,
    kinds: dict[str, float],
    areas: list[int],
    mistakes: list[int],
) -> SeatDigest:
    int(luck + lost + sum(kinds.values()))  # Raises unless all are finite numbers.
    if len(areas) != len(rules.areas) + 1:
        raise ValueError("each area and the foxes need their points")
    points = list(map(int, areas))
    return SeatDigest(luck, lost, int(decisions), kinds, points, list(map(int, mistakes)))


def _counts(numbers: list[int], length: int) -> list[int]:
    if len(numbers) != length or min(numbers) < 0:
        raise ValueError(f"{length} counts are needed")
    return list(map(int, numbers))


def _faces(record: Record, people: Collection[int]) -> list[int]:
    """Where only one sheet of a table is kept, the others' dice are left out.

    They are entered after the picks, so they are no fair sample. Without a seed only the people's
    throws count, as a computer's may have fallen on the screen beside real ones.
    """
    counts = Counter[int]()
    for position, event in zip(record.positions(), record.events, strict=False):
        is_sample = position.active is not None or record.table.is_solo
        if isinstance(event, Roll) and is_sample and (record.seed or position.mover in people):
            counts.update(event.values)
    return [counts[face] for face in _FACES]
