"""Telling what the player has pasted or picked: a record, a link or a backup."""

import re

from outfox_engine import NewerFormatError, Record, RecordError, parse_record
from outfox_engine.language import _
from outfox_web.sharing.backup import LIMIT, Backup, is_backup, parse_backup
from outfox_web.sharing.links import Challenge, parse_link
from outfox_web.sharing.packing import Cause, RefusedError

LINK = re.compile(rb"(://\S*|^\s*)#(game|challenge)=")
RECORD_START = re.compile(rb"^\W*format\W*:", re.IGNORECASE | re.MULTILINE)


def check_size(size: int) -> None:
    """Refuse a file before it is read."""
    if size > LIMIT:
        raise RefusedError(Cause.TOO_LARGE, _("This file is over 100 MB, the limit for a backup."))


def parse_incoming(data: bytes) -> Record | Challenge | Backup:
    """Raises `RefusedError` with a message for the player."""
    check_size(len(data))
    if not data.strip():
        raise RefusedError(Cause.CUT_OFF, _("There is nothing to import: it is empty."))
    if is_backup(data):
        return parse_backup(data)
    start = data[:2000]
    if (link := LINK.search(start)) and not RECORD_START.search(start):
        content = parse_link(data[link.start() :].decode(errors="replace"))
        assert content is not None
        return content
    try:
        return parse_record(data)
    except RecordError as error:
        message = _("This is not a game that Outfox can open. Line {line}: {reason}")
        raise RefusedError(
            Cause.NEWER if isinstance(error, NewerFormatError) else Cause.DAMAGED,
            message.format(line=error.line, reason=error.reason),
        ) from None
