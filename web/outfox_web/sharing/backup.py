"""The backup file: gzip-compressed JSON lines.

The first line gives the version. Then each stored text has a line `[shelf, key, text]`, exactly as
it is stored. The last line holds a checksum, because some browsers unpack what they download.
"""

import io
import zlib
from collections.abc import Iterator

from outfox_engine.language import N_, _
from outfox_web.sharing.packing import MEGABYTE, Cause, RefusedError, unpack
from outfox_web.storage.backend import Shelf
from outfox_web.storage.formats import compact, load_json

VERSION = 1
LIMIT = 100 * MEGABYTE
GZIP = zlib.MAX_WBITS | 16
GZIP_START = b"\x1f\x8b"
TEXT_START = b'{"outfox-backup":'
SHELVES = (Shelf.DOCUMENTS, Shelf.ASIDE, Shelf.GAMES, Shelf.SUMMARIES)
REFUSALS = {
    Cause.CUT_OFF: N_("This backup is cut off, so nothing was imported. Copy it again."),
    Cause.DAMAGED: N_("This backup is damaged, so nothing was imported."),
    Cause.NEWER: N_("This backup was made by a newer version of Outfox. Update, then try again."),
    Cause.TOO_LARGE: N_("This file would unpack to more than 100 MB, the limit for a backup."),
}

Backup = dict[Shelf, dict[str, str]]


def format_backup(backup: Backup, limit: int = LIMIT) -> list[bytes]:
    """One file, or as many as it takes for each to be within the limit when unpacked."""
    header = _line({"outfox-backup": VERSION})
    room = limit - len(header) - len(_trailer(b""))
    parts: list[list[bytes]] = [[]]
    size = 0
    for lines in _lines(backup):
        if parts[-1] and size + len(lines) > room:
            parts.append([])
            size = 0
        parts[-1].append(lines)
        size += len(lines)
    bodies = (b"".join([header, *part]) for part in parts)
    return [zlib.compress(body + _trailer(body), wbits=GZIP) for body in bodies]


def is_backup(data: bytes) -> bool:
    """Whether the data starts as a backup does, however soon it ends."""
    return bool(data) and any(
        start.startswith(data[: len(start)]) for start in (GZIP_START, TEXT_START)
    )


def parse_backup(data: bytes) -> Backup:
    """Everything in a backup, packed or not. Raises `RefusedError` unless all of it is there."""
    text = data if data.startswith(b"{") else unpack(data, LIMIT)
    if isinstance(text, Cause):
        raise _refusal(text)
    if len(text) > LIMIT:
        raise _refusal(Cause.TOO_LARGE)
    if b"\n" not in text:
        raise _refusal(Cause.CUT_OFF if is_backup(text) else Cause.DAMAGED)
    backup: Backup = {shelf: {} for shelf in SHELVES}
    try:
        for line in _checked_lines(text):
            shelf, key, stored = load_json(line.decode())
            if not (isinstance(key, str) and isinstance(stored, str)):
                raise TypeError
            backup[shelf][key] = stored
    except (ValueError, TypeError, KeyError):
        raise _refusal(Cause.DAMAGED) from None
    return backup


def _checked_lines(text: bytes) -> Iterator[bytes]:
    lines = io.BytesIO(text)
    version = load_json(lines.readline().decode())["outfox-backup"]
    if version != VERSION:
        raise _refusal(Cause.NEWER if version > VERSION else Cause.DAMAGED)
    end = text.rfind(b'\n{"crc32":') + 1
    if not end or b"}" not in text[end:]:
        raise _refusal(Cause.CUT_OFF)
    if text[end:].strip() != _trailer(memoryview(text)[:end]).strip():
        raise _refusal(Cause.DAMAGED)
    while lines.tell() < end:
        yield lines.readline()


def _lines(backup: Backup) -> Iterator[bytes]:
    """A game and its summary come as one piece, so that they stay in one file."""
    for shelf in (Shelf.DOCUMENTS, Shelf.ASIDE):
        for key, text in backup[shelf].items():
            yield _line([shelf, key, text])
    for key, text in backup[Shelf.GAMES].items():
        summary = backup[Shelf.SUMMARIES].get(key)
        beside = _line([Shelf.SUMMARIES, key, summary]) if summary else b""
        yield _line([Shelf.GAMES, key, text]) + beside


def _line(value: object) -> bytes:
    return compact(value).encode() + b"\n"


def _trailer(body: bytes | memoryview) -> bytes:
    return _line({"crc32": f"{zlib.crc32(body):08x}"})


def _refusal(cause: Cause) -> RefusedError:
    return RefusedError(cause, _(REFUSALS[cause]))
