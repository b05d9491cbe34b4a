"""One connection to a relay, in the messages of NIP-01.

The client in nostr-tools is not used, as it takes a relay's silence for the end of its answer.
"""

import asyncio
from collections.abc import Callable
from hashlib import sha256
from itertools import count
from typing import NamedTuple, Protocol

from outfox_web.live.letters import LONGEST_LETTER, Letter
from outfox_web.storage.formats import compact, load_json

ANSWER_SECONDS = 9.0
_LONGEST_MESSAGE = 2 * LONGEST_LETTER


class Socket(Protocol):
    """A WebSocket. What is sent before it is open waits until then."""

    def send(self, text: str) -> None: ...

    async def read(self) -> str | None:
        """The next message, or None once it has closed."""

    def close(self) -> None: ...


class SilenceError(ConnectionError):
    """The relay has not answered in time."""


class RefusalError(Exception):
    """Its text is the relay's reason."""


class Listener(NamedTuple):
    on_letter: Callable[[Letter], object]
    on_closed: Callable[[str], object]
    """The relay has ended the subscription, for this reason."""


class Wire:
    """Asks one thing at a time, so that a relay's first refusal is also its last.

    Each question raises `RefusalError` or `ConnectionError` unless the relay agrees.
    """

    def __init__(self, socket: Socket, on_end: Callable[[], object]) -> None:
        self.heard_at: float | None = None
        """By the event loop's clock."""
        self._socket = socket
        self._listeners: dict[str, Listener] = {}
        self._answers: dict[str, asyncio.Future[None]] = {}
        self._names = map(str, count(1))
        self._reading = asyncio.ensure_future(self._read())
        self._reading.add_done_callback(lambda _task: on_end())

    @property
    def is_open(self) -> bool:
        return not self._reading.done()

    def close(self) -> None:
        self._reading.cancel()
        self._socket.close()

    async def subscribe(
        self, kind: int, topic: str, listener: Listener, seconds: float = ANSWER_SECONDS
    ) -> str:
        """Returns the subscription's name once all stored letters have come."""
        name = next(self._names)
        self._listeners[name] = listener
        await self._ask(name, ["REQ", name, {"kinds": [kind], "#d": [topic]}], seconds)
        return name

    def unsubscribe(self, name: str) -> None:
        if self._listeners.pop(name, None):
            self._socket.send(compact(["CLOSE", name]))

    async def publish(self, kind: int, topic: str, letter: Letter) -> None:
        device, time, content, signature = letter
        tags = [["d", topic]]
        name = sha256(compact([0, device, time, kind, tags, content]).encode()).hexdigest()
        event = {"id": name, "pubkey": device, "created_at": time, "kind": kind, "tags": tags}
        await self._ask(name, ["EVENT", event | {"content": content, "sig": signature}])

    async def _ask(self, name: str, message: object, seconds: float = ANSWER_SECONDS) -> None:
        answer = self._answers[name] = asyncio.get_running_loop().create_future()
        self._socket.send(compact(message))
        try:
            await asyncio.wait(
                (answer, self._reading), timeout=seconds, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            self._answers.pop(name, None)
        if not answer.done():
            raise SilenceError if self.is_open else ConnectionError
        answer.result()

    async def _read(self) -> None:
        while (text := await self._socket.read()) is not None:
            self.heard_at = asyncio.get_running_loop().time()
            try:
                message = load_json(text) if len(text) <= _LONGEST_MESSAGE else None
            except ValueError:
                continue
            self._take(message)

    def _take(self, message: object) -> None:
        match message:
            case ["EVENT", str(name), dict(event)] if name in self._listeners:
                fields = [event.get(key) for key in ("pubkey", "created_at", "content", "sig")]
                try:
                    letter = Letter.from_json(fields)
                except ValueError:
                    return
                self._listeners[name].on_letter(letter)
            case ["EOSE", str(name), *_] | ["OK", str(name), True, *_] if name in self._answers:
                self._answers.pop(name).set_result(None)
            case ["CLOSED", str(name), str(reason)] | ["OK", str(name), False, str(reason)]:
                listener = self._listeners.pop(name, None)
                if name in self._answers:
                    self._answers.pop(name).set_exception(RefusalError(reason))
                elif listener:
                    listener.on_closed(reason)
