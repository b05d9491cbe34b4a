"""Encryption, signatures and connections to relays, by nostr-tools."""

import json
from contextlib import suppress
from typing import Any, Self

from pyodide.ffi import JsException

from outfox_web import on_demand
from outfox_web.live.invitation import Invitation
from outfox_web.live.letters import LONGEST_LETTER, Letter
from outfox_web.storage.formats import load_json

_NO_ANSWER = "publish timed out"


class Nostr:
    """A `Cipher` that can also connect."""

    def __init__(self, library: Any) -> None:
        self._library = library

    @classmethod
    async def load(cls) -> Self:
        """Raises `NotFetchedError`."""
        return cls(await on_demand.import_module("outfox_web/live/on_demand/nostr.js"))

    def device_of(self, secret: str) -> str:
        return str(self._library.deviceOf(secret))

    def seal(self, invitation: Invitation, secret: str, time: int, packed: str) -> Letter:
        sealed = self._library.seal(invitation.topic, invitation.key, secret, time, packed)
        return Letter.from_json(json.loads(sealed))

    def open(self, invitation: Invitation, letter: Letter) -> str | None:
        try:
            return str(self._library.open(invitation.topic, invitation.key, json.dumps(letter)))
        except JsException:
            return None

    def connect(self, address: str, invitation: Invitation) -> "RelayConnection":
        return RelayConnection(self._library.connect(address, invitation.topic, LONGEST_LETTER))


class RelayConnection:
    def __init__(self, connection: Any) -> None:
        self._connection = connection

    async def receive(self) -> Letter | None:
        while text := await self._connection.read():
            with suppress(ValueError):
                return Letter.from_json(load_json(text))
        if text is None:
            raise ConnectionError("the relay has gone")
        return None

    async def send(self, letter: Letter) -> bool:
        refusal = str(await self._connection.send(json.dumps(letter)))
        if refusal == _NO_ANSWER:
            raise ConnectionError(refusal)
        return not refusal or refusal.startswith("duplicate:")

    def close(self) -> None:
        self._connection.close()
