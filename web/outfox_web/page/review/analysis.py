"""Asks the worker for reviews, and stores the digests of finished games."""

import asyncio
from collections.abc import AsyncIterator, Callable

from outfox_engine import Record
from outfox_solver.coach.verdicts import SeatReview
from outfox_web.jobs.review import REVIEW, ReviewRequest
from outfox_web.meta import Meta
from outfox_web.page.app import App
from outfox_web.page.game import Game
from outfox_web.page.review import digest
from outfox_web.page.solver_client import Ticket
from outfox_web.storage import Json, SavedGame, Summary


def ask_review(
    app: App,
    record: Record,
    seat: int,
    on_progress: Callable[[SeatReview], object],
    on_error: Callable[[str], object],
    background: bool = False,
) -> Ticket:
    """`on_progress` gets the review each time it has grown; it is complete once it has an `end`."""
    review = SeatReview(0)

    def received(part: SeatReview) -> None:
        review.start, review.end, review.summary = part.start, part.end, part.summary
        review.verdicts += part.verdicts
        on_progress(review)

    request = ReviewRequest(record, seat)
    return app.solver.ask(REVIEW, request, received, on_error, background=background)


async def catch_up(app: App, summaries: list[Summary]) -> AsyncIterator[Summary]:
    """Digest these games in turn, and yield each with its digest. Stops if the adviser fails."""
    for summary in summaries:
        if (saved := await app.store.load(summary.id)) is None:
            continue
        if (stored := await store_digest(app, saved)) is None:
            return
        summary.meta.update(Meta(review=stored))
        yield summary


async def store_digest(app: App, saved: SavedGame) -> Json | None:
    """Review each person's seat in the background. None if the adviser fails."""
    game, record = Game(saved), saved.record
    first = game.meta.played_on or 0
    reviews = {}
    for seat in filter(game.is_person, game.seats):
        if (review := await _whole_review(app, record, seat)) is None:
            return None
        reviews[seat] = review
    stored = digest.make_digest(record, reviews, first)
    await app.store.update_meta(saved.id, Meta(review=stored))
    return stored


def _whole_review(app: App, record: Record, seat: int) -> asyncio.Future[SeatReview | None]:
    done: asyncio.Future[SeatReview | None] = asyncio.get_event_loop().create_future()

    def grown(review: SeatReview) -> None:
        if review.end is not None and not done.done():
            done.set_result(review)

    def failed(_message: str) -> None:
        if not done.done():
            done.set_result(None)

    ask_review(app, record, seat, grown, failed, background=True)
    return done
