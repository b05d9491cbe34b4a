"""A log as it travels: packed, encrypted with the table's key, and signed by its device."""

import base64
import re
import zlib
from typing import NamedTuple, Protocol, Self

from outfox_web.live.invitation import KEY, Invitation
from outfox_web.live.log import LONGEST_LOG, Flaw, FlawedLogError
from outfox_web.sharing.packing import Cause, unpack

LONGEST_LETTER = 48_000
"""In characters. Relays commonly refuse a message of more than 64 KB."""

_SIGNATURE = re.compile("[0-9a-f]{128}")
_LATEST_TIME = 2**40
_MOST_BYTES_PER_CHARACTER = 4


class Letter(NamedTuple):
    """Anyone may pass a letter on, but only its device can have made it."""

    device: str
    time: int
    """In seconds since 1970. A relay keeps only a device's latest letter."""
    content: str
    signature: str

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Raises `ValueError`. Whether the letter is genuine is for `Cipher.open` to say."""
        match value:
            case [str(device), int(time), str(content), str(signature)] if (
                KEY.fullmatch(device)
                and 0 <= time < _LATEST_TIME
                and _SIGNATURE.fullmatch(signature)
            ):
                return cls(device, time, content, signature)
        raise ValueError("not a letter")


class Cipher(Protocol):
    """The cryptography, which a library supplies."""

    def device_of(self, secret: str) -> str:
        """The public key that goes with a secret."""

    def seal(self, invitation: Invitation, secret: str, time: int, packed: str) -> Letter: ...

    def open(self, invitation: Invitation, letter: Letter) -> str | None:
        """What was sealed; None unless the letter's device sealed it, and for this table."""


def pack_log(text: str) -> str:
    return base64.b85encode(zlib.compress(text.encode(), 9)).decode()


def unpack_log(packed: str) -> str:
    """Raises `FlawedLogError`."""
    try:
        content = unpack(base64.b85decode(packed), _MOST_BYTES_PER_CHARACTER * LONGEST_LOG)
        if not isinstance(content, Cause):
            return content.decode()
    except ValueError:
        content = Cause.DAMAGED
    raise FlawedLogError(Flaw.TOO_LARGE if content is Cause.TOO_LARGE else Flaw.GARBLED)
