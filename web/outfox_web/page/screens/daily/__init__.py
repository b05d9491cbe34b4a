"""The daily game, and the scores to beat in any game on shared dice."""

from datetime import date

from outfox_engine.language import N_
from outfox_web.page.kit.dom import Node
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.game import Game
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry, Mode, Setup

_ABOUT = N_("The same dice for everyone today. Can you beat the adviser?")


def install(app: App) -> None:
    async def play_today(setup: Setup) -> None:
        from outfox_web.page.screens.daily.days import play_day

        await play_day(app, date.today(), setup.rules)

    async def show_days() -> None:
        from outfox_web.page.screens.daily.days import show_days

        await show_days(app)

    def ask_name() -> Node:
        from outfox_web.page.parts.own_name import name_field

        return name_field(app)

    def check_dice(change: Change) -> None:
        if change.cause is Occasion.OPENED and change.game.is_on_shared_dice:
            from outfox_web.page.parts.sharing.offers import mark_known_dice

            spawn(mark_known_dice(app))

    def score_to_beat(game: Game) -> Node | None:
        if not game.is_on_shared_dice or game.position.over:
            return None
        from outfox_web.page.screens.daily.comparison import score_to_beat

        return score_to_beat(game)

    def comparison(game: Game) -> Node | None:
        if not game.is_on_shared_dice:
            return None
        from outfox_web.page.screens.daily.comparison import comparison

        return comparison(app, game)

    def result_to_paste(game: Game) -> Node | None:
        if game.mode != "daily":
            return None
        from outfox_web.page.screens.daily.result import result_row

        return result_row(app, game.saved)

    label = N_("Daily game")
    app.modes.append(Mode("daily", label, _ABOUT, play_today, False, order=10, options=ask_name))
    app.menu.append(Entry("daily", label, show_days, icon="calendar", order=20))
    app.watchers.append(check_dice)
    app.panel_sections.append(score_to_beat)
    app.result_sections += [comparison, result_to_paste]
