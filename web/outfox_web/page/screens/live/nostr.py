"""Encryption and signatures by nostr-tools, and the browser's WebSocket."""

import json
from typing import Any, Self

from pyodide.ffi import JsException

from outfox_web import on_demand
from outfox_web.live.letters import Letter


class Nostr:
    """A `Cipher` that can also dial."""

    def __init__(self, library: Any) -> None:
        self._library = library

    @classmethod
    async def load(cls) -> Self:
        """Raises `NotFetchedError`."""
        return cls(await on_demand.import_module("outfox_web/live/on_demand/nostr.js"))

    def device_of(self, secret: str) -> str:
        return str(self._library.deviceOf(secret))

    def encrypt(self, key: str, text: str) -> str:
        return str(self._library.encrypt(key, text))

    def decrypt(self, key: str, content: str) -> str | None:
        try:
            return str(self._library.decrypt(key, content))
        except JsException:
            return None

    def sign(self, secret: str, kind: int, topic: str, time: int, content: str) -> Letter:
        return Letter.from_json(json.loads(self._library.sign(secret, kind, topic, time, content)))

    def is_genuine(self, kind: int, topic: str, letter: Letter) -> bool:
        return bool(self._library.isGenuine(kind, topic, json.dumps(letter)))

    def dial(self, address: str) -> "BrowserSocket":
        return BrowserSocket(self._library.dial(address))


class BrowserSocket:
    def __init__(self, socket: Any) -> None:
        self._socket = socket

    def send(self, text: str) -> None:
        self._socket.send(text)

    async def receive(self) -> str:
        if (text := await self._socket.read()) is None:
            raise ConnectionError("the relay has gone")
        return str(text)

    def close(self) -> None:
        self._socket.close()
