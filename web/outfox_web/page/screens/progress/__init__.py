"""Progress: the history of finished games, personal bests, weak spots and the dice."""

from outfox_engine.language import N_
from outfox_web.page.model.game import Game
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    async def open_progress() -> None:
        from outfox_web.page.screens.progress.screen import ProgressScreen

        await ProgressScreen(app).load()

    async def personal_best(game: Game) -> int | None:
        from outfox_web.page.model.coach.history import solo_best

        record = game.record
        return solo_best(await app.store.summaries(), "".join(record.players), record.rules)

    app.actions.personal_best = personal_best
    app.menu.append(Entry("progress", N_("Your progress"), open_progress, "chart", order=40))
