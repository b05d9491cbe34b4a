"""Keeps a table's letters on this device, and seals what the device writes.

A device's own letter is stored before it may be sent. The store compares and swaps, so of two tabs
that write at once only one succeeds. Where the store has failed or was restored, a log can still
fork: see `forks`.
"""

import asyncio
import time
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from typing import NamedTuple, Self

from outfox_web.live.forks import Rivals
from outfox_web.live.invitation import KEY, Invitation
from outfox_web.live.letters import Cipher, Letter, Sealer
from outfox_web.live.log import Flaw, FlawedLogError, Log
from outfox_web.live.news import News, about_flaw
from outfox_web.live.session import Session
from outfox_web.storage.backend import Backend, Shelf, StorageError
from outfox_web.storage.formats import Format, UnreadableError

SLOT_PREFIX = "table "
"""Tables lie on the `STATE` shelf, which no backup holds, under this and their topic."""

_STORED = Format(1, {"invitation": list, "secret": str, "letters": list})
_MOST_SECONDS_AHEAD = 60
"""Quick moves date a letter a little ahead. If it is more, the clock was wrong."""


class StoredTable(NamedTuple):
    invitation: Invitation
    secret: str
    """Signs for this device. It never leaves it."""
    letters: tuple[Letter, ...] = ()

    def encode(self) -> str:
        invitation = self.invitation.to_json()
        return _STORED.encode(invitation=invitation, secret=self.secret, letters=self.letters)

    @classmethod
    def decode(cls, text: str) -> Self:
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
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.invitation = table.invitation
        self.secret = table.secret
        self.sealer = Sealer(cipher, table.invitation, table.secret)
        self.session = Session(table.invitation, self.sealer.device)
        self.rivals = Rivals(self.session)
        self.letters: dict[str, Letter] = {}
        """By device, the latest letter. The own one is sent as `hand_out` gives it."""
        self.on_change: Callable[[list[str]], object] = lambda _news: None
        """Anything but this tab's own move has changed. It gets the news for the player."""
        self.on_letter: Callable[[], object] = lambda: None
        """This device has a new letter to send."""
        self._backend, self._journal, self._clock = backend, journal, clock
        self._sealed = self._sent = ""
        """The own log as far as its letter holds it, and as far as others may know it."""
        self._stored: str | None = table.encode()
        self._flawed: dict[str, Letter] = {}
        self._is_dirty = False
        self._writer: asyncio.Task[None] | None = None
        for letter in table.letters:
            self._take(letter)
        with suppress(FlawedLogError):
            self.session.receive(self.session.device, journal.get(self.invitation.topic, ""))
        self._sent = self.session.text
        self.session.admit_guests(self.queue)

    @property
    def is_sealed(self) -> bool:
        """Whether the own letter holds all that this device has done."""
        return self._sealed == self.session.text

    @property
    def queue(self) -> list[str]:
        """The devices that ask for a seat, in the order in which they asked."""
        times = {device: letter.time for device, letter in self.letters.items()}
        return sorted(self.session.requests, key=lambda each: times.get(each, self._clock()))

    def log_in_letter_of(self, device: str) -> str:
        return self._sealed if device == self.session.device else self.session.logs[device].text

    def hand_out(self, kind: int, after: int = 0) -> Letter:
        """The own letter to send, as this kind of event and dated later than `after`."""
        letter, now = self.letters[self.session.device], int(self._clock())
        if len(self._sealed) > len(self._sent):
            self._sent = self._sealed
        is_timely = after < letter.time <= now + _MOST_SECONDS_AHEAD
        date = letter.time if is_timely else max(now, after + 1)
        return self.sealer.sign(letter.content, kind, date)

    def receive(self, *letters: Letter) -> None:
        """Take whatever a relay or a link has brought at one time."""
        session, known = self.session, dict(self.letters)
        news = News(session)
        told = [text for letter in letters for text in self._take(letter)]
        self._choose_among_rivals()
        if has_changed := self.letters != known:
            told += news
            session.admit_guests(self.queue)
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
        if letter in (self.letters.get(device), self._flawed.get(device)):
            return []
        if (opened := self.sealer.open(letter)) is None:
            return []  # Anyone can post under a topic, so this says nothing about the players.
        if isinstance(opened.holds, Letter):
            return self._take(opened.holds)
        try:
            if isinstance(opened.holds, Flaw):
                raise FlawedLogError(opened.holds)
            self._take_log(letter, opened.holds)
        except FlawedLogError as error:
            self._flawed = {d: each for d, each in self._flawed.items() if d in session.logs}
            self._flawed[device] = letter
            return about_flaw(session, device, error.flaw)
        return []

    def _take_log(self, letter: Letter, text: str) -> None:
        """Raises `FlawedLogError`."""
        session, device = self.session, letter.device
        is_own = device == session.device
        try:
            has_grown = session.receive(device, text)
        except FlawedLogError as error:
            if error.flaw is not Flaw.REWRITTEN:
                raise
            if not (is_own and text.startswith(self._sent)):
                self.rivals.add(letter, text)
                return
            # Nobody has seen where the own version differs, so it is the one to give way.
            session.replace_logs({device: Log(self.invitation.rules, text)})
            has_grown = True
        if has_grown or (is_own and len(text) > len(self._sealed)):
            self._file(letter, text)

    def _file(self, letter: Letter, text: str) -> None:
        self.letters[letter.device] = letter
        self.letters = {d: each for d, each in self.letters.items() if d in self.session.logs}
        if letter.device == self.session.device:
            # What has only caught up with an unsealed move does not unsay what was sent.
            self._sealed, self._sent = text, self._sent if self._sent.startswith(text) else text

    def _choose_among_rivals(self) -> None:
        if not (winners := self.rivals.take_winners()):
            return
        losers = [(self.letters[d], self.log_in_letter_of(d)) for d in winners if d in self.letters]
        self.session.replace_logs({device: each.log for device, each in winners.items()})
        for letter, log in winners.values():
            self._file(letter, log.text)
        for letter, text in losers:
            self.rivals.add(letter, text)

    async def _write(self) -> None:
        slot = Shelf.STATE, SLOT_PREFIX + self.invitation.topic
        while self._is_dirty:
            if self.rivals:
                self.receive()  # An own move can tip the balance too.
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
            if own and self.session.text.startswith(text) and len(text) > len(self._sealed):
                self.letters[own.device], self._sealed = own, text
                self.on_letter()

    def _catch_up(self, stored: str | None) -> None:
        self._stored, self._is_dirty = stored, True
        try:
            letters = StoredTable.decode(stored or "").letters
        except ValueError:
            return
        self.receive(*letters)

    def _seal(self) -> Letter:
        # A relay may refuse a letter that bears the same second as the one it replaces.
        last, now = self.letters.get(self.session.device), int(self._clock())
        is_quick = last is not None and now <= last.time < now + _MOST_SECONDS_AHEAD
        return self.sealer.seal(self.session.text, last.time + 1 if last and is_quick else now)
