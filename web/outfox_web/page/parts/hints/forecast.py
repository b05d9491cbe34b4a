"""The forecast as a layer on a board's sheet, with the button that switches it."""

from collections.abc import Callable
from functools import partial

from outfox_engine import Record
from outfox_engine.language import _
from outfox_solver.forecast.results import Forecast
from outfox_web.jobs.forecast import FORECAST, ForecastRequest
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.model.board.forecast_layer import forecast_layer
from outfox_web.page.model.query import Query


class ForecastView:
    """Mount `button` in the hint, and perhaps `strip` where it shows while the hint is closed."""

    def __init__(self, query: Query, board: Board, on_switch: Callable[[bool], object]) -> None:
        """The owner keeps what `on_switch` is told, and passes it to each call of `follow`."""
        self._query, self._board, self._on_switch = query, board, on_switch
        self._is_on = False
        self._legend = _(
            "The fuller a box, the likelier it is to be filled. Arrows show final points."
        )
        self.button = button(_("Forecast"), self._toggle, "small hint-forecast", aria_pressed=False)
        self.hide = button(_("Hide"), partial(on_switch, False), "small", id="forecast-hide")
        words = el("p", el("b", _("Forecast")), ": ", self._legend)
        self.strip = el("div.forecast-strip", words, self.hide, hidden=True)

    def follow(self, record: Record, *, is_on: bool) -> None:
        """The layer stays until the next one comes, so that the sheet does not flicker."""
        shows = is_on and not record.position.over
        subject = ForecastRequest(record, self._board.seat) if shows else None
        if is_on != self._is_on:
            self._is_on = is_on
            dom.update(self.button, aria_pressed=is_on)
        if subject == self._query.request:
            return
        self.strip.hidden = not shows
        if subject is None:
            self._query.cancel()
            self._board.lay_over({})
            return

        def received(forecast: Forecast) -> None:
            sheet = record.position.sheets[subject.seat]
            self._board.lay_over({subject.seat: forecast_layer(forecast, sheet)})

        self._query.ask(FORECAST, subject, received, self._failed)

    def _toggle(self) -> None:
        self._on_switch(not self._is_on)
        if self._is_on:
            overlays.notify(self._legend, key="forecast")
        else:
            overlays.dismiss("forecast")

    def _failed(self, message: str) -> None:
        self._on_switch(False)
        text = _("The forecast is switched off.")
        overlays.notify(f"{text} {message}", key="forecast")
