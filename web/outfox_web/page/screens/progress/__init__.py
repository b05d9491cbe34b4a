"""Who plays on this device and how well: progress, names, and the ladder of opponents."""

from outfox_web.page.parts.app import App


def install(app: App) -> None:
    async def open_progress() -> None:
        from outfox_web.page.screens.progress.screen import ProgressScreen

        await ProgressScreen(app).load()

    app.addresses["progress"] = open_progress
