"""The daily game, and the scores to beat in any game on shared dice."""

from datetime import date

from outfox_web.page.kit.dom import Node
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.game import Game
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App


def install(app: App) -> None:
    async def show(day: str = "") -> None:
        from outfox_web.page.screens.daily import days

        await (days.play_day(app, date.today(), app.chosen_rules) if day else days.show_days(app))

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

    app.addresses["daily"] = show
    app.watchers.append(check_dice)
    app.panel_sections.append(score_to_beat)
    app.result_sections += [comparison, result_to_paste]
