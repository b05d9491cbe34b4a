"""Opens and closes pads, and passes between a pad and the game that gives its hint."""

from collections.abc import Callable
from functools import partial

from js import document, window

from outfox_engine import Record
from outfox_engine.language import _
from outfox_engine.pad import Copying, Pad
from outfox_web.page.kit import dom, overlays
from outfox_web.page.model.pad import OPEN_PAD
from outfox_web.page.model.pad.hint_game import come_back, lay_out, origin_of
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.screens.pad.hint_form import HintForm
from outfox_web.page.screens.pad.new_pad import NewPad
from outfox_web.page.screens.pad.screen import PadScreen
from outfox_web.page.screens.pad.session import Session
from outfox_web.storage import SavedPad


class Keeper:
    def __init__(self, app: App) -> None:
        self._app = app
        self._session: Session | None = None
        self._screen: PadScreen | None = None
        app.watchers.append(self._redraw)
        dom.on(window, "focus", lambda _event: self._catch_up())
        dom.on(document, "visibilitychange", lambda _event: self._catch_up())

    async def offer(self) -> None:
        """Ask for a new pad, and offer to go on with the last one that is unfinished."""
        pads = (each for each in await self._app.store.summaries() if each.is_pad)
        last = next((each for each in pads if not (each.over or each.is_unplayed)), None)
        is_open = last and self._session and last.id == self._session.saved.id
        NewPad(self._app, None if is_open else last, self._start, self.open_stored)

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
        self._save(saved)
        on_close = partial(self._closed, session)
        self._screen = PadScreen(app, session, self._ask_for_hint, self.offer, on_close)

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

    async def _start(self, pad: Pad) -> None:
        await self.open(SavedPad(pad))

    def _save(self, saved: SavedPad) -> None:
        saved.meta.own_sheet = saved.record.table.own_seat is not None
        self._app.save(saved)
        if self._app.settings.get(OPEN_PAD) != saved.id:  # A second tab can give it a new id.
            self._app.settings.set(OPEN_PAD, saved.id)

    def _closed(self, session: Session) -> None:
        if self._session is not session:
            return
        self._session = self._screen = None
        self._app.settings.set(OPEN_PAD, "")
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
