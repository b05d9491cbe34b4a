"""The home screen. `static/js/home.js` draws it, from a note that is kept up to date here."""

import asyncio
import traceback
from datetime import date

from js import document, window
from pyodide.ffi import create_proxy

from outfox_engine import GAMES
from outfox_engine.language import _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.home import Card, note
from outfox_web.page.model.tasks import finish
from outfox_web.page.parts.app import App
from outfox_web.storage.formats import now

_QUIET_SECONDS = 2
"""While home is out of sight, its note waits for so long, to stay out of the way of a move."""
_FRESH_SECONDS = 60 * 60
"""A tab that the browser restores after this long has no use for a finished game."""


def install(app: App) -> None:
    home = Home(app)
    app.addresses |= {"home": home.show, "board": overlays.show_board, "game": home.open_game}
    app.on_ready.append(home.take_over)


class Home:
    def __init__(self, app: App) -> None:
        self._app = app
        self._games = dom.by_id("home-games")
        self._stages: dict[str, object] = {}
        self._due: asyncio.Handle | None = None
        self._one_at_a_time = asyncio.Lock()

    def take_over(self) -> None:
        app = self._app
        window.homeScreen.takeOver(create_proxy(lambda address: finish(app.go(address))))
        if early := GAMES.get(self._games.getAttribute("data-chosen") or ""):
            app.choose(early)
        if app.game.position.over and now() - app.game.saved.updated > _FRESH_SECONDS:
            overlays.show_home()
        dom.on(self._games, "change", lambda event: app.choose(GAMES[event.target.value]))
        dom.on(document, "visibilitychange", lambda _event: self._refresh())
        app.watchers_of_all.append(self._changed)
        overlays.on_change.append(self._covered_or_uncovered)
        self._refresh_soon()

    def show(self) -> None:
        overlays.close_all()
        overlays.show_home()

    def open_game(self, game_id: str = "") -> None:
        if game_id == self._app.game.id and not self._app.game.position.over:
            self._app.bring_up()
        else:
            finish(self._open_stored(game_id))

    async def _open_stored(self, game_id: str) -> None:
        if saved := await self._app.store.load_any(game_id):
            from outfox_web.page.parts.sharing.offers import put_on_table

            put_on_table(self._app, saved)
        else:
            overlays.notify(_("That game can no longer be opened."), key="gone")
            self._refresh_soon()

    def _changed(self, change: Change) -> None:
        game = change.game
        stage = game.is_begun, game.position.round, game.position.over
        is_news = self._stages.get(game.id) != stage or change.passes_turn
        self._stages[game.id] = stage
        if is_news or change.cause is Occasion.CHOSEN:
            self._refresh_soon()

    def _covered_or_uncovered(self) -> None:
        if overlays.is_home_in_view() or self._due:  # One that is due waits again, if covered.
            self._refresh_soon()

    def _refresh_soon(self) -> None:
        self._games.querySelector(f'[value="{self._app.chosen_rules.key}"]').checked = True
        if self._due:
            self._due.cancel()
        stays = overlays.is_home_in_view() and window.location.hash in {"", "#open=home"}
        self._due = dom.later(0 if stays else _QUIET_SECONDS, self._refresh)

    async def _refresh(self) -> None:
        app, self._due = self._app, None
        async with self._one_at_a_time:
            cards: list[Card] = []
            for waiting in app.waiting:
                try:
                    cards += await waiting()
                except Exception:  # One screen's trouble must not hide the game in progress.
                    traceback.print_exc()
            summaries = await app.store.summaries()
            window.homeScreen.show(note(summaries, app.chosen_rules, cards, date.today()))
