"""The places Play, At the table, Settings and How to play. Each is imported when it is opened."""

from functools import partial

from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.parts.app import App


def install(app: App) -> None:
    async def play(way: str = "") -> None:
        from outfox_web.page.screens.places.play import show_play

        await show_play(app, way)

    async def table(way: str = "pad") -> None:
        from outfox_web.page.screens.places.at_the_table import show_at_the_table

        await show_at_the_table(app, way)

    def watch() -> None:
        from outfox_web.page.model.seating import Seat
        from outfox_web.page.model.starting import start_game

        start_game(app, [Seat(_("Adviser"), "full")], app.chosen_rules)

    def rules() -> None:
        from outfox_web.page.parts import how_to_play

        how_to_play.show(app.game.record.rules if overlays.is_on_board() else app.chosen_rules)

    def settings() -> None:
        from outfox_web.page.screens.places.settings import show_settings

        show_settings(app)

    app.addresses |= {"play": play, "watch": watch, "table": table, "pad": partial(table, "pad")}
    app.addresses |= {"rules": rules, "settings": settings}
