"""The tables that this device sits at. Each keeps up with its relays, on the board or not."""

from collections.abc import Callable
from contextlib import suppress

from js import document, window

from outfox_web.live.invitation import Invitation, new_key
from outfox_web.live.mailbox import Mailbox, StoredTable, forget_table, stored_tables
from outfox_web.live.post import Post
from outfox_web.live.reach import Rests
from outfox_web.on_demand import NotFetchedError
from outfox_web.page.kit import dom
from outfox_web.page.model.game import Game
from outfox_web.page.model.live_game import write_down
from outfox_web.page.parts.app import App
from outfox_web.page.screens.live.autoplay import TableAutoplay
from outfox_web.page.screens.live.beacon import Beacon
from outfox_web.page.screens.live.nostr import Nostr
from outfox_web.page.screens.live.table import OpenTable
from outfox_web.storage import SavedGame, Summary
from outfox_web.storage.backend import Shelf, StorageError
from outfox_web.storage.browser import WebStorage
from outfox_web.storage.formats import now

_ID_LENGTH = 16
_MOST_IN_BACKGROUND = 8
_DAY_SECONDS = 24 * 60 * 60
_FOLLOWED_DAYS = 30
_FOLLOWED_DAYS_AFTER_THE_END = 2
"""Long enough to deliver the last moves, and to hear of a rematch."""


class Tables:
    def __init__(self, app: App, on_change: Callable[[OpenTable, list[str]], object]) -> None:
        self.open: dict[str, OpenTable] = {}
        """By topic."""
        self._app = app
        self._on_change = on_change
        self._autoplays: dict[OpenTable, TableAutoplay] = {}
        self._journal = WebStorage("localStorage", "outfox-log:")
        self._rests = Rests(WebStorage("localStorage", "outfox-rest:"))
        self._post: Post | None = None
        self._beacon = Beacon()
        app.on_change.append(self._game_changed)
        app.on_delete.append(self._deleted)
        dom.on(window, "online", lambda _event: self._wake_up())
        dom.on(document, "visibilitychange", lambda _event: self._shown_or_hidden())

    async def find(self, topic: str) -> OpenTable | None:
        """The table, opened now if this device has ever joined it. Raises `NotFetchedError`."""
        if topic in self.open:
            return self.open[topic]
        stored = (await stored_tables(self._app.store.backend)).get(topic)
        return await self._open(stored) if stored else None

    async def join(self, invitation: Invitation, secret: str | None = None) -> OpenTable:
        """Open the table, which connects to its relays. Raises `NotFetchedError`."""
        if table := await self.find(invitation.topic):
            return table
        # Rematches keep their key, and their seats belong to the same devices.
        earlier = (await stored_tables(self._app.store.backend)).values()
        secret = secret or next(
            (e.secret for e in earlier if e.invitation.key == invitation.key), None
        )
        return await self._open(StoredTable(invitation, secret or new_key()))

    async def has_agreed_to(self, invitation: Invitation) -> bool:
        """Whether this device sits at an earlier game of the table, with the same relays."""
        stored = await stored_tables(self._app.store.backend)
        earlier = (each.invitation for each in stored.values())
        return any((e.key, e.relays) == (invitation.key, invitation.relays) for e in earlier)

    async def resume(self) -> None:
        """Follow the recent tables, and forget the keys of games that have been deleted."""
        store = self._app.store
        recent = [each.meta.live for each in await store.summaries() if _is_recent(each)]
        with suppress(NotFetchedError):
            for live in list(filter(None, recent))[:_MOST_IN_BACKGROUND]:
                await self.find(live.topic)
        self._show_turns()
        topics = set(await stored_tables(store.backend)) - self.open.keys()
        with suppress(StorageError):
            kept = {game_id[:_ID_LENGTH] for game_id in await store.backend.keys(Shelf.GAMES)}
            for topic in topics:
                if topic[:_ID_LENGTH] not in kept:
                    await forget_table(store.backend, topic)

    async def _open(self, stored: StoredTable) -> OpenTable:
        app, topic = self._app, stored.invitation.topic
        nostr, saved = await Nostr.load(), await app.store.load(topic[:_ID_LENGTH])
        if topic in self.open:  # Another caller was quicker.
            return self.open[topic]
        mailbox = Mailbox(stored, nostr, app.store.backend, self._journal)
        if (live := app.game.meta.live) and live.topic == topic:
            saved = app.game.saved
        elif not isinstance(saved, SavedGame):
            saved = SavedGame(mailbox.session.record, id=topic[:_ID_LENGTH])
            write_down(mailbox.session, saved)
        self._post = self._post or Post(nostr.dial, self._rests)
        table = self.open[topic] = OpenTable(mailbox, saved, self._post, self._changed)
        self._autoplays[table] = TableAutoplay(app, table)
        self._changed(table, [])
        return table

    def _changed(self, table: OpenTable, news: list[str]) -> None:
        if autoplay := self._autoplays.get(table):  # A notice can outlive a deleted table.
            self._on_change(table, news)
            autoplay.follow()
            self._show_turns()

    def _show_turns(self) -> None:
        sessions = (table.session for table in self.open.values())
        self._beacon.show(sum(each.seat in each.waiting_for for each in sessions))

    def _game_changed(self, game: Game) -> None:
        if (live := game.meta.live) and (table := self.open.get(live.topic)):
            self._autoplays[table].follow()
            self._show_turns()

    def _deleted(self, game_id: str) -> None:
        """The key stays until the next start, because the deletion can still be undone."""
        for topic, table in list(self.open.items()):
            if table.saved.id == game_id:
                self._autoplays.pop(self.open.pop(topic)).stop()
                table.close()
                self._show_turns()

    def _shown_or_hidden(self) -> None:
        self._show_turns()
        if not document.hidden:
            self._wake_up()
            return
        for autoplay in self._autoplays.values():
            autoplay.end_own_part()
            autoplay.follow()

    def _wake_up(self) -> None:
        if self._post:
            self._post.wake_up()
        for autoplay in self._autoplays.values():
            autoplay.follow()


def _is_recent(summary: Summary) -> bool:
    days = _FOLLOWED_DAYS_AFTER_THE_END if summary.over else _FOLLOWED_DAYS
    return now() - summary.updated < days * _DAY_SECONDS
