"""Telling what the player has pasted or picked: a record, a link or a backup."""

import re

from outfox_engine import NewerFormatError, Record, RecordError, parse_record
from outfox_engine.language import _
from outfox_engine.pad import Pad, is_pad, parse_pad
from outfox_web.sharing.backup import LIMIT, Backup, is_backup, parse_backup
from outfox_web.sharing.links import Challenge, parse_link
from outfox_web.sharing.packing import MEGABYTE, Cause, RefusedError

_FORMAT_LINE = re.compile(r"^[^\w\n]*format\s*:\s*\d", re.IGNORECASE | re.MULTILINE)
_ADDRESS = re.compile(r"\W*(https?://|www\.)")
_SEARCHED = 3 * MEGABYTE


def check_size(size: int) -> None:
    """Refuse a file before it is read."""
    if size > LIMIT:
        raise RefusedError(Cause.TOO_LARGE, _("This file is over 100 MB, the limit for a backup."))


def parse_incoming(data: bytes) -> Record | Pad | Challenge | Backup:
    """Raises `RefusedError` with a message for the player."""
    check_size(len(data))
    if not data.strip():
        raise RefusedError(Cause.CUT_OFF, _("There is nothing to import: it is empty."))
    if is_backup(data):
        return parse_backup(data)
    text = data[:_SEARCHED].decode(errors="replace")
    if not _FORMAT_LINE.search(text):
        if (content := parse_link(text)) is not None:
            return content
        if _ADDRESS.match(text):
            message = _("This link holds no game. Copy all of it, with the part after the #.")
            raise RefusedError(Cause.CUT_OFF, message)
    try:
        return parse_pad(data) if is_pad(data) else parse_record(data)
    except RecordError as error:
        message = _("This is not a game that Outfox can open. Line {line}: {reason}")
        raise RefusedError(
            Cause.NEWER if isinstance(error, NewerFormatError) else Cause.DAMAGED,
            message.format(line=error.line, reason=error.reason),
        ) from None
