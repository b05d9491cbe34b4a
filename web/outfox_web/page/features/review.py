"""The review of a game: one touch from the final score, the menu, or any stored game."""

from outfox_engine import Move
from outfox_engine.language import N_
from outfox_web.page.app import App, Entry
from outfox_web.page.game import Game
from outfox_web.storage import SavedGame


def install(app: App) -> None:
    def review() -> None:
        open_review(app, app.game.saved)

    def has_moves() -> bool:
        return any(isinstance(event, Move) for event in app.game.record.events)

    def mark_if_informed(game: Game) -> None:
        """Taking back a move that was judged is as good as a hint."""
        seen = game.meta.get("reviewed")
        if isinstance(seen, int) and len(game.record.events) < seen:
            game.meta["reviewed"] = len(game.record.events)
            game.note_hint()
            app.save()

    def digest(game: Game) -> None:
        from outfox_web.page.review.analysis import digest_later

        digest_later(app, game.saved)

    app.result_buttons.append(Entry("review", N_("Review"), review, "chart", order=5))
    app.menu.append(Entry("review", N_("Review this game"), review, "chart", 20, has_moves))
    app.on_change.append(mark_if_informed)
    app.on_finish.append(digest)


def open_review(app: App, saved: SavedGame, seat: int | None = None) -> None:
    """Review any game, stored or not. The seat is the first person's unless one is given."""
    from outfox_web.page.review.screen import open_review

    open_review(app, saved, seat)
