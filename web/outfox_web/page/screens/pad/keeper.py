"""Opens and closes pads, and keeps the open one across reloads and tabs."""

from functools import partial

from js import document, window

from outfox_engine.language import _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.model.pad import OPEN_PAD
from outfox_web.page.model.pad.hint_game import come_back, leave, origin_of
from outfox_web.page.model.pad.session import Session
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.screens.pad.screen import PadScreen
from outfox_web.storage import SavedPad


class Keeper:
    def __init__(self, app: App) -> None:
        self._app = app
        self._screen: PadScreen | None = None
        # The page refreshes when saving fails or works again, and the pad shows that too.
        app.watchers.append(lambda _change: self._screen.draw() if self._screen else None)
        dom.on(window, "focus", lambda _event: self._catch_up())
        dom.on(document, "visibilitychange", lambda _event: self._catch_up())

    async def open_stored(self, pad_id: str) -> bool:
        if isinstance(saved := await self._app.store.load_any(pad_id), SavedPad):
            await self.open(saved)
        return isinstance(saved, SavedPad)

    async def go_back(self) -> None:
        origin = origin_of(self._app.game.meta)
        if origin and not await self.open_stored(origin.pad):
            overlays.notify(_("That pad is no longer here."), key="gone")

    async def open(self, saved: SavedPad) -> None:
        app, seat = self._app, await come_back(self._app, saved)
        app.choose(saved.record.rules)
        self._screen = None  # Another pad that is open makes way, and is not left for good.
        overlays.close_all()
        overlays.show_home()
        self._save(saved)
        session = Session(saved, partial(self._save, saved), seat)
        self._screen = PadScreen(app, session, self._closed)

    async def _catch_up(self) -> None:
        """On coming back to this tab, show what another one has entered meanwhile."""
        screen, store = self._screen, self._app.store
        if screen is None or document.hidden:
            return
        pad = screen.session.pad
        stored = await store.load_any(screen.session.saved.id) if await store.settled() else None
        is_untouched = self._screen is screen and screen.session.pad is pad
        if isinstance(stored, SavedPad) and stored.record != pad and is_untouched:
            await self.open(stored)
            text = _("This game went on in another tab. It is up to date here now.")
            overlays.notify(text, "caught-up")

    def _save(self, saved: SavedPad) -> None:
        saved.meta.own_sheet = saved.record.table.own_seat is not None
        self._app.save(saved)
        overlays.tab_storage[OPEN_PAD] = saved.id  # A second tab can give it a new id.

    def _closed(self) -> None:
        if screen := self._screen:
            self._screen = None
            overlays.tab_storage.pop(OPEN_PAD, None)
            spawn(leave(self._app, screen.session.saved))
