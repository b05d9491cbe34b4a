"""Puzzles: find the best finish."""

from outfox_engine.language import N_
from outfox_web.page.app import App, Entry


def install(app: App) -> None:
    async def show() -> None:
        from outfox_web.page.features.puzzles.log import PuzzleLog
        from outfox_web.page.features.puzzles.screen import PuzzleList

        PuzzleList(app, await PuzzleLog.load(app.store))

    app.menu.append(Entry("puzzles", N_("Puzzles"), show, "puzzle", order=55))
