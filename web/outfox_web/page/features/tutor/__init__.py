"""The tutor: if switched on, it stops a blunder before the next throw makes it final."""

from collections.abc import Callable

from outfox_engine.language import N_
from outfox_web.page.app import App, Switch
from outfox_web.page.game import Game

TUTOR = "tutor"


def install(app: App) -> None:
    def gate(game: Game, proceed: Callable[[], None]) -> None:
        if not (app.settings.get(TUTOR, False) and game.allows_advice):
            proceed()
            return
        from outfox_web.page.features.tutor.check import check

        check(app, game, proceed)

    app.switches.append(Switch(TUTOR, N_("Tutor"), N_("Stops a blunder before the next throw.")))
    app.throw_gates.append(gate)
