"""The review of one seat, sent piece by piece as it grows."""

from dataclasses import replace

from outfox_solver.coach.review import review_in_steps
from outfox_solver.coach.verdicts import SeatReview
from outfox_web.jobs.review import REVIEW, ReviewRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import prepared_aim


@serves(REVIEW)
async def run(request: ReviewRequest, _context: Context) -> Results[SeatReview]:
    aim = await prepared_aim(request.aim, request.record.table)
    sent = 0
    for review in review_in_steps(request.record, request.seat, aim):
        new, sent = review.verdicts[sent:], len(review.verdicts)
        yield replace(review, verdicts=new) if new or review.end is not None else None
