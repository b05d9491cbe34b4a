"""Progress: the history of finished games, personal bests, weak spots and the dice."""

from outfox_engine.language import N_
from outfox_web.page.app import App, Entry


def install(app: App) -> None:
    async def open_progress() -> None:
        from outfox_web.page.features.progress.screen import ProgressScreen

        await ProgressScreen(app).load()

    app.menu.append(Entry("progress", N_("Your progress"), open_progress, "chart", order=40))
