"""Keeps one relay and the mailbox in step, for as long as a table is open."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol

from outfox_web.live.letters import Letter
from outfox_web.live.mailbox import Mailbox

FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 30.0
PASS_ON_AFTER_SECONDS = 5.0
"""Another device's letter usually reaches every relay by itself, so it is given time to."""


class Connection(Protocol):
    """One subscription to a table's topic at a relay."""

    async def receive(self) -> Letter | None:
        """The next letter, or None once all stored ones have come. Raises `ConnectionError`."""

    async def send(self, letter: Letter) -> bool:
        """Whether the relay has taken the letter. Raises `ConnectionError`."""

    def close(self) -> None: ...


class Reach(Enum):
    TRYING = auto()
    CONNECTED = auto()
    REFUSING = auto()
    """The relay answers, but did not take this device's last letter."""
    UNREACHABLE = auto()


class Courier:
    def __init__(
        self, mailbox: Mailbox, connect: Callable[[], Connection], on_reach: Callable[[], object]
    ) -> None:
        self.reach = Reach.TRYING
        self._mailbox, self._connect, self._on_reach = mailbox, connect, on_reach
        self._at_relay: dict[str, Letter] = {}
        self._has_work = asyncio.Event()
        self._task = asyncio.ensure_future(self._run())

    def wake(self) -> None:
        """The mailbox has a new letter."""
        self._has_work.set()

    def restart(self) -> None:
        """Connect afresh. After a phone has slept, a connection may be dead and not know it."""
        self.stop()
        self._task = asyncio.ensure_future(self._run())
        if self.reach is Reach.CONNECTED:
            self._set_reach(Reach.TRYING)

    def stop(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        pause = FIRST_PAUSE_SECONDS
        while True:
            began = asyncio.get_running_loop().time()
            with suppress(ConnectionError):
                await self._visit()
            self._set_reach(Reach.UNREACHABLE)
            if asyncio.get_running_loop().time() - began > LONGEST_PAUSE_SECONDS:
                pause = FIRST_PAUSE_SECONDS
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def _visit(self) -> None:
        connection, sending = self._connect(), None
        self._at_relay = {}
        try:
            while True:
                if letter := await connection.receive():
                    self._mailbox.receive(letter)
                    if self._mailbox.letters.get(letter.device) == letter:
                        self._at_relay[letter.device] = letter
                elif sending is None:
                    self._set_reach(Reach.CONNECTED)
                    sending = asyncio.ensure_future(self._send_all(connection))
        finally:
            connection.close()
            if sending:
                sending.cancel()

    async def _send_all(self, connection: Connection) -> None:
        """The others' letters go too, in case the relay has lost them while they are away."""
        try:
            while True:
                await self._send_own(connection)
                for letter in self._missing():
                    if letter.device != self._mailbox.session.device:
                        await connection.send(letter)
                        self._at_relay[letter.device] = letter  # A refusal is not ours to mend.
                while await self._wait_for_work():
                    await self._send_own(connection)
        except ConnectionError:
            connection.close()

    async def _send_own(self, connection: Connection) -> None:
        device, pause = self._mailbox.session.device, FIRST_PAUSE_SECONDS
        while letter := next((each for each in self._missing() if each.device == device), None):
            if await connection.send(letter):
                self._at_relay[device] = letter
            else:
                self._set_reach(Reach.REFUSING)
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
        self._set_reach(Reach.CONNECTED)

    async def _wait_for_work(self) -> bool:
        """False once all has been quiet for a while, and the relay still lacks a letter."""
        try:
            await asyncio.wait_for(
                self._has_work.wait(), PASS_ON_AFTER_SECONDS if self._missing() else None
            )
        except TimeoutError:
            return False
        self._has_work.clear()
        return True

    def _missing(self) -> list[Letter]:
        letters = self._mailbox.letters.values()
        return [letter for letter in letters if self._at_relay.get(letter.device) != letter]

    def _set_reach(self, reach: Reach) -> None:
        if reach is not self.reach:
            self.reach = reach
            self._on_reach()
