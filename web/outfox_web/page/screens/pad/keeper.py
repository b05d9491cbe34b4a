"""Opens and closes pads, and passes between a pad and the game that gives its hint."""

from collections.abc import Callable, MutableMapping
from functools import partial

from js import document, window

from outfox_engine import Record
from outfox_engine.language import _
from outfox_engine.pad import Copying
from outfox_web.page.kit import dom, overlays
from outfox_web.page.model.pad import OPEN_PAD
from outfox_web.page.model.pad.hint_game import come_back, lay_out, origin_of
from outfox_web.page.model.pad.session import Session
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.screens.pad.hint_form import HintForm
from outfox_web.page.screens.pad.screen import PadScreen
from outfox_web.storage import SavedPad


class Keeper:
    def __init__(self, app: App, tab: MutableMapping[str, str]) -> None:
        self._app, self._tab = app, tab
        self._session: Session | None = None
        self._screen: PadScreen | None = None
        app.watchers.append(self._redraw)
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
        app = self._app
        seat = await come_back(app, saved)
        session = Session(saved, lambda: self._save(saved))
        session.look_at(seat)
        app.choose(saved.record.rules)
        self._session = session
        overlays.close_all()
        overlays.show_home()
        self._save(saved)
        on_close = partial(self._closed, session)
        on_new = partial(app.go, "pad")
        self._screen = PadScreen(app, session, self._ask_for_hint, on_new, on_close)

    def _redraw(self, _change: object) -> None:
        """The page refreshes when saving fails or works again, and the pad shows that too."""
        if self._screen:
            self._screen.redraw()

    async def _catch_up(self) -> None:
        """On coming back to this tab, show what another one has entered meanwhile."""
        session, store = self._session, self._app.store
        if session is None or document.hidden:
            return
        pad = session.pad
        stored = await store.load_any(session.saved.id) if await store.settled() else None
        is_untouched = self._session is session and session.pad is pad
        if isinstance(stored, SavedPad) and stored.record != pad and is_untouched:
            await self.open(stored)
            text = _("This game went on in another tab. It is up to date here now.")
            overlays.notify(text, "caught-up")

    def _save(self, saved: SavedPad) -> None:
        saved.meta.own_sheet = saved.record.table.own_seat is not None
        self._app.save(saved)
        self._tab[OPEN_PAD] = saved.id  # A second tab can give it a new id.

    def _closed(self, session: Session) -> None:
        if self._session is not session:
            return
        self._session = self._screen = None
        self._tab.pop(OPEN_PAD, None)
        origin = origin_of(self._app.game.meta)
        if not (origin and origin.pad == session.saved.id):
            spawn(self._app.store.drop_unplayed(session.saved.id))

    def _ask_for_hint(self, session: Session, on_close: Callable[[], object]) -> None:
        HintForm(session, lambda record: self._give_hint(session, record), on_close)

    def _give_hint(self, session: Session, record: Record) -> None:
        seat = session.seat
        if session.pad.is_copying:
            session.enter(Copying(is_on=False))
        lay_out(self._app, session.saved, seat, record)
        self._app.hints.show()
