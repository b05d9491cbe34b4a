"""Your games: every stored game, to resume, open, share or delete."""

from outfox_web.page.parts.app import App


def install(app: App) -> None:
    async def show() -> None:
        from outfox_web.page.screens.games.listing import GamesScreen

        await GamesScreen(app).refresh()

    app.addresses["games"] = show
