"""The review of a game: one touch from the final score, the menu, or any stored game."""

from functools import partial

from outfox_engine import Move
from outfox_engine.language import N_, _
from outfox_web.page.kit import overlays
from outfox_web.page.model.change import Change
from outfox_web.page.model.game import Game
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry
from outfox_web.storage import SavedGame


def open_review(app: App, saved: SavedGame, seat: int | None = None) -> None:
    from outfox_web.page.parts.review.screen import ReviewScreen

    if Game(saved).allows_advice:
        ReviewScreen(app, saved, seat)
    else:
        overlays.notify(_("This table plays without hints, so the review waits until the end."))


def install(app: App) -> None:
    def review() -> None:
        open_review(app, app.game.saved)

    def has_moves() -> bool:
        game = app.game
        return game.allows_advice and any(isinstance(event, Move) for event in game.record.events)

    def digest(change: Change) -> None:
        if change.finishes:
            from outfox_web.page.model.coach.analysis import store_digest

            spawn(store_digest(app, change.game.saved))

    app.actions.open_review = partial(open_review, app)
    app.result_buttons.append(Entry("review", N_("Review"), review, "chart", order=5))
    app.menu.append(
        Entry("review", N_("Review this game"), review, "chart", order=20, when=has_moves)
    )
    app.watchers.append(digest)
