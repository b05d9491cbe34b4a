"""A log as it travels: packed, encrypted with the table's key, and signed by its device."""

import base64
import re
import zlib
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, Protocol, Self

from outfox_web.live.invitation import KEY, Invitation
from outfox_web.live.log import LONGEST_LOG, Flaw
from outfox_web.sharing.packing import Cause, unpack
from outfox_web.storage.formats import compact, load_json

LONGEST_LETTER = 48_000
"""In characters. Relays commonly refuse a message of more than 64 KB."""

_SIGNATURE = re.compile("[0-9a-f]{128}")
_LATEST_TIME = 2**40
_MOST_BYTES_PER_CHARACTER = 4
_REMEMBERED = 32
"""A letter comes from every relay, and is opened once for all of them."""


class Letter(NamedTuple):
    """Anyone may pass a letter on, but only its device can have made it."""

    device: str
    time: int
    """In seconds since 1970. A relay keeps only a device's latest letter."""
    content: str
    signature: str

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Raises `ValueError`. Whether the letter is genuine is for `Sealer.open` to say."""
        match value:
            case [str(device), int(time), str(content), str(signature)] if (
                KEY.fullmatch(device)
                and 0 <= time < _LATEST_TIME
                and _SIGNATURE.fullmatch(signature)
            ):
                return cls(device, time, content, signature)
        raise ValueError("not a letter")


class Cipher(Protocol):
    """The cryptography, which nostr.js supplies. A signature is that of a Nostr event."""

    def identify(self, secret: str) -> str:
        """The public key that goes with a secret."""

    def encrypt(self, key: str, text: str) -> str: ...

    def decrypt(self, key: str, content: str) -> str | None:
        """None unless it was encrypted with this key."""

    def sign(self, secret: str, kind: int, topic: str, time: int, content: str) -> str: ...

    def verify(
        self, kind: int, topic: str, device: str, time: int, content: str, signature: str
    ) -> bool: ...


class Opened(NamedTuple):
    kind: int
    holds: str | Letter | Flaw
    """A log, or another device's letter, or why it cannot be read."""


class Sealer:
    """Makes and opens the letters of one table."""

    def __init__(self, cipher: Cipher, invitation: Invitation, secret: str) -> None:
        self.device = cipher.identify(secret)
        self._cipher, self._invitation, self._secret = cipher, invitation, secret
        # With no relay a letter travels only beside its key, and a link packs plain text best.
        self._is_plain = invitation.version > 1 and not invitation.relays
        self.open = lru_cache(_REMEMBERED)(self._open)
        self.sign = lru_cache(_REMEMBERED)(self._sign)

    def seal(self, log: str, time: int) -> Letter:
        key, kind = self._invitation.key, self._invitation.kinds[0]
        content = log if self._is_plain else self._cipher.encrypt(key, pack_log(log))
        return self.sign(content, kind, time)

    def enclose(self, letter: Letter, kind: int, time: int) -> Letter:
        """Another device's letter inside one that is signed with a key made for the purpose."""
        secret = sha256(f"{self._secret} {letter.device}".encode()).hexdigest()
        content = self._cipher.encrypt(self._invitation.key, compact(letter))
        return Sealer(self._cipher, self._invitation, secret).sign(content, kind, time)

    def _sign(self, content: str, kind: int, time: int) -> Letter:
        signature = self._cipher.sign(self._secret, kind, self._invitation.topic, time, content)
        return Letter(self.device, time, content, signature)

    def _open(self, letter: Letter) -> Opened | None:
        """None unless the letter's device sealed it, and for this table."""
        cipher, invitation, content = self._cipher, self._invitation, letter.content
        if len(content) > LONGEST_LETTER:
            return None
        if (text := content if self._is_plain else cipher.decrypt(invitation.key, content)) is None:
            return None
        for kind in invitation.kinds:
            if cipher.verify(kind, invitation.topic, *letter):
                return Opened(kind, text if self._is_plain else _unpack(text))
        return None


def pack_log(text: str) -> str:
    return base64.b85encode(zlib.compress(text.encode(), 9)).decode()


def _unpack(packed: str) -> str | Letter | Flaw:
    with suppress(ValueError):
        if packed.startswith("["):  # Base85 has no such character.
            return Letter.from_json(load_json(packed))
        content = unpack(base64.b85decode(packed), _MOST_BYTES_PER_CHARACTER * LONGEST_LOG)
        if content is Cause.TOO_LARGE:
            return Flaw.TOO_LARGE
        if not isinstance(content, Cause):
            return content.decode()
    return Flaw.GARBLED
