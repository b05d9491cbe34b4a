"""The forecast in the game on the table. It counts as a hint."""

from outfox_engine.language import _
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.consent import has_asked
from outfox_web.page.model.hindsight import note_hint
from outfox_web.page.model.query import Query
from outfox_web.page.model.referee import Referee
from outfox_web.page.parts.hints.forecast import ForecastView, legend

FORECAST_ON = "forecast"


class GameForecast:
    """Mount `button` in the hint, and `strip` where it shows while the hint is closed."""

    def __init__(self, app: Referee, board: Board, hint_button: Node) -> None:
        self._app = app
        self._view = ForecastView(Query(app.solver), board, self._switch)
        self._hint_button = hint_button
        self.button = self._view.button
        hide = button(_("Hide"), self._hide, "small", id="forecast-hide")
        words = el("p", el("b", _("Forecast")), ": ", legend())
        self.strip = el("div.forecast-strip", words, hide, hidden=True)

    def follow(self) -> None:
        """Keep up with the game and with the sheet that is in view."""
        game = self._app.game
        is_wanted = bool(self._app.settings.get(FORECAST_ON, False))
        is_on = is_wanted and game.allows_advice and has_asked(game)
        self._view.follow(game.record, is_on=is_on)
        self.strip.hidden = not is_on or game.position.over

    def _switch(self, is_on: bool) -> None:
        self._app.settings.set(FORECAST_ON, is_on)
        if is_on and note_hint(self._app.game):
            self._app.save()
        self.follow()

    def _hide(self) -> None:
        self._switch(False)
        dom.focus(self._hint_button)
