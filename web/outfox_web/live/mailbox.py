"""Keeps a table's letters on this device, and seals what the device writes.

A device's own letter is stored before it may be sent. The store compares and swaps, so of two tabs
that write at once only one succeeds, and the others never see two versions of the same log.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from typing import NamedTuple

from outfox_web.live import news
from outfox_web.live.invitation import KEY, Invitation
from outfox_web.live.letters import LONGEST_LETTER, Cipher, Letter, pack_log, unpack_log
from outfox_web.live.log import FIRST_LINE, FlawedLogError
from outfox_web.live.session import Session
from outfox_web.storage.backend import Backend, Shelf, StorageError
from outfox_web.storage.formats import Format, UnreadableError

SLOT_PREFIX = "table "
"""Tables lie on the `STATE` shelf, which no backup holds, under this and their topic."""

_STORED = Format(1, {"invitation": list, "secret": str, "letters": list})


class StoredTable(NamedTuple):
    invitation: Invitation
    secret: str
    """Signs for this device. It never leaves it."""
    letters: tuple[Letter, ...] = ()

    def encode(self) -> str:
        invitation = self.invitation.to_json()
        return _STORED.encode(invitation=invitation, secret=self.secret, letters=self.letters)

    @classmethod
    def decode(cls, text: str) -> StoredTable:
        """Raises `ValueError`."""
        invitation, secret, letters = _STORED.decode(text)
        if not KEY.fullmatch(secret):
            raise UnreadableError
        return cls(Invitation.from_json(invitation), secret, tuple(map(Letter.from_json, letters)))


async def stored_tables(backend: Backend) -> dict[str, StoredTable]:
    """By topic, the tables that this device has opened or joined and can still read."""
    tables = {}
    with suppress(StorageError):
        for slot, text in (await backend.items(Shelf.STATE)).items():
            if slot.startswith(SLOT_PREFIX):
                with suppress(ValueError):
                    tables[slot.removeprefix(SLOT_PREFIX)] = StoredTable.decode(text)
    return tables


async def forget_table(backend: Backend, topic: str) -> None:
    with suppress(StorageError):
        await backend.swap({}, {(Shelf.STATE, SLOT_PREFIX + topic): None})


class Mailbox:
    """`journal` takes the own log at once, in case the tab closes before the backend has it."""

    def __init__(
        self,
        table: StoredTable,
        cipher: Cipher,
        backend: Backend,
        journal: MutableMapping[str, str],
    ) -> None:
        self.invitation = table.invitation
        self.secret = table.secret
        self.session = Session(table.invitation, cipher.device_of(table.secret))
        self.letters: dict[str, Letter] = {}
        """By device, the latest letter. All of them may be sent."""
        self.on_change: Callable[[list[str]], object] = lambda _news: None
        """The session has changed without this tab's doing, or there is something to tell."""
        self.on_letter: Callable[[], object] = lambda: None
        """This device has a new letter to send."""
        self._cipher, self._backend, self._journal = cipher, backend, journal
        self._sealed = FIRST_LINE
        self._stored: str | None = table.encode()
        self._refused: dict[str, Letter] = {}
        self._is_dirty = False
        self._writer: asyncio.Task[None] | None = None
        for letter in table.letters:
            self._take(letter)
        with suppress(FlawedLogError):
            self.session.receive(self.session.device, journal.get(self.invitation.topic, ""))
        self.session.admit_guests()

    @property
    def is_sealed(self) -> bool:
        """Whether the own letter holds all that this device has done."""
        return self._sealed == self.session.text

    def receive(self, letter: Letter) -> None:
        """Take whatever a relay or a link has brought."""
        known = self.letters.get(letter.device)
        told = self._take(letter)
        if has_changed := self.letters.get(letter.device) != known:
            self.session.admit_guests()
            self.save()
        if has_changed or told:
            self.on_change(told)

    def save(self) -> None:
        """Call this after acting on the session."""
        if not self.is_sealed:
            self._journal[self.invitation.topic] = self.session.text
        self._is_dirty = True
        if self._writer is None or self._writer.done():
            self._writer = asyncio.ensure_future(self._write())

    async def settled(self) -> None:
        while self._writer is not None and not self._writer.done():
            await asyncio.shield(self._writer)

    def _take(self, letter: Letter) -> list[str]:
        session, device = self.session, letter.device
        if letter in (self.letters.get(device), self._refused.get(device)):
            return []
        if len(letter.content) > LONGEST_LETTER:
            return []
        if (packed := self._cipher.open(self.invitation, letter)) is None:
            return []  # Anyone can post under a topic, so this says nothing about the players.
        before = news.Moment.of(session)
        try:
            text = unpack_log(packed)
            if not (
                self._take_own(text) if device == session.device else session.receive(device, text)
            ):
                return []
        except FlawedLogError as error:
            self._refused = {d: each for d, each in self._refused.items() if d in session.logs}
            self._refused[device] = letter
            return news.about_flaw(session, device, error.flaw)
        self.letters[device] = letter
        self.letters = {d: each for d, each in self.letters.items() if d in session.logs}
        return list(news.since(before, session))

    def _take_own(self, text: str) -> bool:
        """Another tab's letter may have been sent, so it prevails over what is not yet sealed."""
        if len(text) <= len(self._sealed):
            return False
        if text.startswith(self.session.text):
            self.session.receive(self.session.device, text)
        elif not self.session.text.startswith(text):
            self.session.replace_own_log(text)
        self._sealed = text
        return True

    async def _write(self) -> None:
        slot = Shelf.STATE, SLOT_PREFIX + self.invitation.topic
        while self._is_dirty:
            self._is_dirty = False
            text, own = self.session.text, None if self.is_sealed else self._seal()
            letters = self.letters | ({own.device: own} if own else {})
            encoded = StoredTable(self.invitation, self.secret, (*letters.values(),)).encode()
            # If the storage has failed, the player has been told so, and play goes on in memory.
            with suppress(StorageError):
                if not await self._backend.swap({slot: self._stored}, {slot: encoded}):
                    self._catch_up(await self._backend.get(*slot))
                    continue
                self._stored = encoded
                if self.session.text == text:
                    self._journal.pop(self.invitation.topic, None)
            if own and len(text) > len(self._sealed):
                self.letters[own.device], self._sealed = own, text
                self.on_letter()

    def _catch_up(self, stored: str | None) -> None:
        self._stored, self._is_dirty = stored, True
        try:
            letters = StoredTable.decode(stored or "").letters
        except ValueError:
            return
        for letter in letters:
            self.receive(letter)

    def _seal(self) -> Letter:
        # A relay may refuse a letter that bears the same second as the one it replaces.
        last = self.letters.get(self.session.device)
        now = max(int(time.time()), last.time + 1 if last else 0)
        return self._cipher.seal(self.invitation, self.secret, now, pack_log(self.session.text))
