"""Open dice: a last round with all its throws shown ahead, to practise or to look back on."""

from outfox_engine.language import N_
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    async def practise() -> None:
        from outfox_web.page.screens.open_dice import rounds

        await rounds.resume_practice(app)

    def look_back() -> None:
        from outfox_web.page.screens.open_dice import rounds

        rounds.look_back(app)

    def is_seeded_solo() -> bool:
        from outfox_solver.planner.throws import seeded_last_round

        return seeded_last_round(app.game.record) is not None

    app.addresses["open-dice"] = practise
    app.result_buttons.append(
        Entry("open-dice", N_("Best last round"), look_back, "target", 40, is_seeded_solo)
    )
