"""What the menu and the final score offer for any game. Other screens add their own entries."""

from functools import partial

from outfox_engine import Move
from outfox_engine.language import N_
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry
from outfox_web.page.parts.review.opening import open_review


def add_entries(app: App) -> None:
    def new_game() -> object:
        """After a game with real dice, the next one is likely to have them too."""
        return app.go("table/real" if app.game.has_real_dice and not app.game.is_live else "play")

    def review() -> None:
        open_review(app, app.game.saved)

    def has_moves() -> bool:
        game = app.game
        return game.allows_advice and any(isinstance(event, Move) for event in game.record.events)

    def share() -> None:
        from outfox_web.page.parts.sharing.exporting import show_share

        show_share(app, app.game.saved)

    async def rename() -> None:
        from outfox_web.page.parts.renaming import rename_players

        def apply(names: tuple[str, ...]) -> None:
            app.correct(app.game.record._replace(players=names))

        await rename_players(app, app.game.saved, apply)

    app.menu += [
        Entry("home", N_("Home"), partial(app.go, "home"), "home", 0),
        Entry("new-game", N_("New game"), new_game, "plus", 1),
        Entry("review", N_("Review this game"), review, "chart", 20, has_moves),
        Entry("share", N_("Share this game"), share, "share", 35),
        # The names at a live table are agreed between its devices.
        Entry("rename", N_("Rename players"), rename, "pencil", 60, lambda: not app.game.is_live),
        Entry("rules", N_("How to play"), partial(app.go, "rules"), "help", 90),
        Entry("settings", N_("Settings"), partial(app.go, "settings"), "settings", 95),
    ]
    app.result_buttons += [
        Entry("review", N_("Review"), review, "chart", 5),
        Entry("new-game", N_("New game"), new_game, "plus", 20),
        Entry("share", N_("Share"), share, "share", 30),
    ]
