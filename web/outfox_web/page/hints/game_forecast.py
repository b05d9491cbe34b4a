"""The forecast in the game on the table. It is a setting, and it counts as a hint."""

from outfox_engine.language import _
from outfox_web.page.board.view import Board
from outfox_web.page.dom import button, el
from outfox_web.page.hints.forecast import ForecastView, legend
from outfox_web.page.hints.host import Host
from outfox_web.page.review.hindsight import note_hint

FORECAST_ON = "forecast"


class GameForecast:
    """Mount `button` in the hint, and `strip` where it shows while the hint is closed."""

    def __init__(self, app: Host, board: Board) -> None:
        self._app = app
        self._view = ForecastView(app.solver, board, self._switch)
        self._view.on_shown = self._note_help
        self.button = self._view.button
        hide = button(_("Hide"), lambda: self._switch(False), "small", id="forecast-hide")
        words = el("p", el("b", _("Forecast")), ": ", legend())
        self.strip = el("div.forecast-strip", words, hide, hidden=True)

    def follow(self) -> None:
        """Keep up with the game and with the sheet that is in view."""
        game = self._app.game
        is_on = bool(self._app.settings.get(FORECAST_ON, False)) and game.allows_advice
        self._view.follow(game.record, is_on=is_on)
        self.strip.hidden = not is_on or game.position.over

    def _switch(self, is_on: bool) -> None:
        self._app.settings.set(FORECAST_ON, is_on)
        self.follow()

    def _note_help(self) -> None:
        game = self._app.game
        if game.awaits_person and game.position.legal_moves() and note_hint(game):
            self._app.save()
