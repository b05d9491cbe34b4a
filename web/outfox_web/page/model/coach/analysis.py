"""Asks the worker for reviews, and stores the digests of finished games."""

import asyncio
from collections.abc import AsyncIterator, Callable

from outfox_engine import Record
from outfox_solver.aims.aim import POINTS, Aim
from outfox_solver.coach.verdicts import SeatReview
from outfox_web.jobs.review import REVIEW, ReviewRequest
from outfox_web.meta import Meta
from outfox_web.page.model.aims import aim_of
from outfox_web.page.model.coach import digest
from outfox_web.page.model.game import Game
from outfox_web.page.model.query import Query
from outfox_web.page.model.referee import Referee
from outfox_web.storage import Json, SavedGame, Summary


def ask_review(
    query: Query,
    record: Record,
    seat: int,
    on_progress: Callable[[SeatReview], object],
    on_error: Callable[[str], object],
    aim: Aim = POINTS,
    background: bool = False,
) -> None:
    """`on_progress` gets the review each time it has grown; it is complete once it has an `end`."""
    review = SeatReview(0)

    def received(part: SeatReview) -> None:
        review.start, review.end, review.summary = part.start, part.end, part.summary
        review.verdicts += part.verdicts
        on_progress(review)

    request = ReviewRequest(record, seat, str(aim))
    query.ask(REVIEW, request, received, on_error, background=background)


async def catch_up(referee: Referee, summaries: list[Summary]) -> AsyncIterator[Summary]:
    """Digest these games in turn, and yield each with its digest. Stops if the adviser fails."""
    for summary in summaries:
        if (saved := await referee.store.load(summary.id)) is None:
            continue
        if (stored := await store_digest(referee, saved)) is None:
            return
        summary.meta.update(Meta(review=stored))
        yield summary


async def store_digest(referee: Referee, saved: SavedGame) -> Json | None:
    """Review each person's seat in the background. None if the adviser fails.

    A game with another aim than points is reviewed for both, if the aim's weights can be had.
    """
    game = Game(SavedGame(Game(saved).line.whole, saved.meta))  # It may be taken back meanwhile.
    first, aim = game.meta.played_on or 0, aim_of(game)
    if (reviews := await _reviews(referee, game, POINTS)) is None:
        return None
    stored = digest.make_digest(game.record, reviews, first)
    if aim != POINTS and (aimed := await _reviews(referee, game, aim)) is not None:
        stored = digest.with_aim(stored, aim, aimed, first)
    await referee.note(saved.id, Meta(review=stored))
    return stored


async def _reviews(referee: Referee, game: Game, aim: Aim) -> dict[int, SeatReview] | None:
    outcomes = asyncio.Queue[SeatReview | str]()  # Each is a whole review, or an error.

    def grown(review: SeatReview) -> None:
        if review.end is not None:
            outcomes.put_nowait(review)

    reviews = {}
    for seat in filter(game.is_person, game.seats):
        query = Query(referee.solver)
        ask_review(query, game.record, seat, grown, outcomes.put_nowait, aim, background=True)
        if isinstance(review := await outcomes.get(), str):
            return None
        reviews[seat] = review
    return reviews
