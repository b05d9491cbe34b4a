"""Puzzles: find the best finish."""

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import N_
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    async def show() -> None:
        from outfox_web.page.model.puzzles.log import PuzzleLog
        from outfox_web.page.screens.puzzles.screen import PuzzleList

        PuzzleList(app, await PuzzleLog.load(app.store))

    def has_puzzles() -> bool:
        return app.game.record.rules is FIRST_GAME

    app.menu.append(Entry("puzzles", N_("Puzzles"), show, "puzzle", 55, has_puzzles))
