"""The tables that this device sits at. Each keeps up with its relays, on the board or not."""

from contextlib import suppress
from dataclasses import replace

from js import document, window

from outfox_web.live.invitation import Invitation, new_key
from outfox_web.live.mailbox import Mailbox, StoredTable, forget_table, stored_tables
from outfox_web.live.reach import Rests
from outfox_web.live.rematches import keep_name
from outfox_web.live.table import OpenTable, Post
from outfox_web.on_demand import NotFetchedError, import_module
from outfox_web.page.kit import dom, overlays
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.inputs import Hear
from outfox_web.page.model.live_game import LiveGame, write_down
from outfox_web.page.parts.app import App
from outfox_web.page.screens.live.beacon import Beacon
from outfox_web.storage import SavedGame, Summary
from outfox_web.storage.backend import Shelf, StorageError
from outfox_web.storage.browser import WebStorage
from outfox_web.storage.formats import now

_NOSTR = "outfox_web/live/on_demand/nostr.js"
"""The `Cipher`, which can also `dial` a relay."""
_ID_LENGTH = 16
_MOST_IN_BACKGROUND = 8
_DAY_SECONDS = 24 * 60 * 60
_FOLLOWED_DAYS = 30
_FOLLOWED_DAYS_AFTER_THE_END = 2
"""Long enough to deliver the last moves, and to hear of a rematch."""


class Tables:
    def __init__(self, app: App) -> None:
        self._app = app
        self._post = Post(Rests(WebStorage("localStorage", "outfox-rest:")))
        self.open = self._post.tables
        self.games: dict[OpenTable, LiveGame] = {}
        self._journal = WebStorage("localStorage", "outfox-log:")
        self._beacon = Beacon()
        app.watchers_of_all.append(self._changed)
        dom.on(window, "online", lambda _event: self._post.wake_up())
        dom.on(document, "visibilitychange", lambda _event: self._shown_or_hidden())

    async def find(self, topic: str) -> OpenTable | None:
        """The table, opened now if this device has ever joined it. Raises `NotFetchedError`."""
        if topic in self.open:
            return self.open[topic]
        stored = (await stored_tables(self._app.store.backend)).get(topic)
        return await self._open(stored) if stored else None

    def seat(self, game: LiveGame, table: OpenTable) -> None:
        """Let this game follow the table, in place of any other copy of it."""
        if copy := self.games.get(table):
            self._app.live_games.pop(copy.id, None)
            copy.table = None
        self._app.live_games[game.id] = self.games[table] = game
        game.table = table
        self._app.enter(Hear(), game)

    async def open_new(self, invitation: Invitation) -> OpenTable:
        """This device takes the first seat. Raises `NotFetchedError`."""
        secret, (opener, *others) = new_key(), invitation.seats
        opener = opener._replace(holder=(await import_module(_NOSTR)).identify(secret))
        return await self.join(replace(invitation, seats=(opener, *others)), secret)

    async def join(self, invitation: Invitation, secret: str | None = None) -> OpenTable:
        """Open the table, which connects to its relays. Raises `NotFetchedError`."""
        if table := await self.find(invitation.topic):
            return table
        # Rematches keep their key, and their seats belong to the same devices.
        secret = secret or next((each.secret for each in await self._earlier(invitation)), None)
        table = await self._open(StoredTable(invitation, secret or new_key()))
        for other in self.open.values():
            keep_name(other.session, table.session)
        table.acted()
        return table

    async def has_agreed_to(self, invitation: Invitation) -> bool:
        """Whether this device sits at an earlier game of the table, with the same relays."""
        earlier = await self._earlier(invitation)
        return any(each.invitation.relays == invitation.relays for each in earlier)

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

    async def _earlier(self, invitation: Invitation) -> list[StoredTable]:
        stored = await stored_tables(self._app.store.backend)
        return [each for each in stored.values() if each.invitation.key == invitation.key]

    async def _open(self, stored: StoredTable) -> OpenTable:
        app, topic = self._app, stored.invitation.topic
        nostr, saved = await import_module(_NOSTR), await app.store.load(topic[:_ID_LENGTH])
        if topic in self.open:  # Another caller was quicker.
            return self.open[topic]
        mailbox = Mailbox(stored, nostr, app.store.backend, self._journal)
        if not isinstance(saved, SavedGame):
            saved = SavedGame(mailbox.session.record, id=topic[:_ID_LENGTH])
            write_down(mailbox.session, saved)
        is_on_board = (live := app.game.meta.live) and live.topic == topic
        game = app.game if is_on_board and isinstance(app.game, LiveGame) else LiveGame(saved)
        table = self._post.open(mailbox, nostr.dial)
        mailbox.on_change = lambda news: self._heard(table, news)
        self.seat(game, table)
        return table

    def _heard(self, table: OpenTable, news: list[str]) -> None:
        if table in self.open.values():  # A notice can outlive a deleted table.
            self._app.enter(Hear(), game := self.games[table])
            for text in news:
                overlays.notify(text, sticky=game is not self._app.game)

    def _changed(self, change: Change) -> None:
        """A deleted game's key stays until the next start, as the deletion can still be undone."""
        if change.cause is Occasion.DELETED and (live := change.game.meta.live):
            self._post.close(live.topic)
        self._show_turns()

    def _show_turns(self) -> None:
        sessions = (table.session for table in self.open.values())
        self._beacon.show(sum(each.seat in each.waiting_for for each in sessions))

    def _shown_or_hidden(self) -> None:
        self._show_turns()
        if not document.hidden:
            self._post.wake_up()


def _is_recent(summary: Summary) -> bool:
    days = _FOLLOWED_DAYS_AFTER_THE_END if summary.over else _FOLLOWED_DAYS
    return now() - summary.updated < days * _DAY_SECONDS
