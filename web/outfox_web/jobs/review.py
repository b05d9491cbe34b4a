"""The jobs that judge moves after they were played."""

from typing import NamedTuple

from outfox_engine import Record
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.jobs import Job


class ReviewRequest(NamedTuple):
    record: Record
    seat: int
    aim: str = POINTS


REVIEW = Job("review", ReviewRequest, SeatReview)
"""Reviews one seat. Each result holds only the new verdicts. The last has `end` and `summary`."""


class JudgeRequest(NamedTuple):
    record: Record
    events: tuple[int, ...]
    """The indexes of the moves to judge."""
    aim: str = POINTS


JUDGE = Job("judge", JudgeRequest, tuple[Verdict, ...])
"""The verdicts on single moves, all in one result. Like advice, they may be in points."""
