"""Progress: the history of finished games, personal bests, weak spots and the dice."""

from outfox_engine.language import N_
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    async def open_progress() -> None:
        from outfox_web.page.screens.progress.screen import ProgressScreen

        await ProgressScreen(app).load()

    app.menu.append(Entry("progress", N_("Your progress"), open_progress, "chart", order=40))
