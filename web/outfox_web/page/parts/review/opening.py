"""The way into a review. Its screen is imported only when it is first opened."""

from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.model.game import Game
from outfox_web.page.parts.app import App
from outfox_web.storage import SavedGame


def open_review(app: App, saved: SavedGame, seat: int | None = None) -> None:
    from outfox_web.page.parts.review.screen import ReviewScreen

    if Game(saved).allows_advice:
        ReviewScreen(app, saved, seat)
    else:
        overlays.notify(_("This table plays without hints, so the review waits until the end."))
