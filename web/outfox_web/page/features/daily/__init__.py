"""The daily game, and the comparison that follows any game on shared dice."""

from collections.abc import Callable
from functools import cache

from outfox_engine import Record
from outfox_engine.language import N_, _
from outfox_web.page.app import App, Entry, Mode
from outfox_web.page.dom import Node, spawn
from outfox_web.page.game import Game
from outfox_web.page.menu import open_result
from outfox_web.page.overlays import notify

_ABOUT = N_("The same dice for everyone today. Can you beat the adviser?")


def install(app: App) -> None:
    def play(*_setup: object) -> None:
        spawn(play_today(app))

    @cache
    def comparison() -> Callable[[Game], Node]:
        from outfox_web.page.features.daily.comparison import Comparison

        return Comparison(app).section

    def section(game: Game) -> Node | None:
        return comparison()(game) if game.mode in ("daily", "challenge") else None

    app.modes.append(Mode("daily", N_("Daily game"), _ABOUT, start=play, seats=False, order=10))
    app.menu.append(Entry("daily", N_("Daily game"), play, icon="calendar", order=20))
    app.result_sections.append(section)


async def play_today(app: App) -> None:
    """There is one daily game a day: a second visit returns to it."""
    from outfox_web.sharing.same_dice import daily_seed

    seed = daily_seed()
    for summary in await app.store.summaries():
        is_todays = summary.seed == seed and summary.meta.get("mode") == "daily"
        if is_todays and (game := await app.store.load(summary.id)) is not None:
            app.open(game)
            if summary.over:
                open_result(app)
                notify(_("You have played today's dice. New ones come at midnight."), "daily")
            return
    app.start(Record.new(seed=seed), {"mode": "daily"})
    notify(_(_ABOUT), "daily")
