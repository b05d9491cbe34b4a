"""Unpacking what came from outside: bounded in size, and refused with the cause."""

import zlib
from enum import Enum, auto

MEGABYTE = 1_000_000
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Cause(Enum):
    CUT_OFF = auto()
    DAMAGED = auto()
    NEWER = auto()
    TOO_LARGE = auto()


class RefusedError(Exception):
    """A link or a file cannot be used. The message is for the player."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


def unpack(packed: bytes, limit: int) -> bytes | Cause:
    """The content of a zlib or gzip stream. Never holds more than `limit` + 1 bytes of it."""
    stream = zlib.decompressobj(ZLIB_OR_GZIP)
    try:
        content = stream.decompress(packed, limit + 1)
    except zlib.error:
        return Cause.DAMAGED
    if len(content) > limit:
        return Cause.TOO_LARGE
    return content if stream.eof else Cause.CUT_OFF
