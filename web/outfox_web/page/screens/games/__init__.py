"""Your games: every stored game, to resume, open, share or delete."""

from outfox_engine.language import N_
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    async def show() -> None:
        from outfox_web.page.screens.games.listing import show_games

        await show_games(app)

    app.addresses["games"] = app.actions.show_games = show
