"""Reads a pad's text, which may be as untidy as a record's. It is the reverse of `str(pad)`."""

from dataclasses import replace
from itertools import islice

from ..errors import NotationError, RecordError, on_line, quoted
from ..games import FIRST_GAME
from ..header import Header
from ..language import _
from ..misreadings import why_no_note_of_pad
from ..reader import item_on, lines_of, parse_version, split_header
from .entries import parse_entry
from .pad import MOST_ENTRIES, VERSION, Pad, too_many_entries

_RECORD_FORMAT = 2
_OPENING_LINES = 2
"""The format, and the pad's own version."""


def is_pad(source: str | bytes) -> bool:
    """Whether the text opens as a pad does. If not, it is for `parse_record` to judge."""
    if isinstance(source, str) and "pad" not in source.lower():  # Most stored texts end here.
        return False
    try:
        return _version(lines_of(source, is_stored=isinstance(source, str))) is not None
    except RecordError:
        return False


def parse_pad(source: str | bytes, *, is_stored: bool = False) -> Pad:
    """Raises `RecordError` for the first thing that is wrong.

    A text that Outfox itself has stored is spared the same checks as in `parse_stored_record`.
    """
    raw = lines_of(source, is_stored=is_stored)
    if (version := _version(raw)) is None:
        raise RecordError(1, _('A score pad starts with "format: 2" and then "pad: 1"'))
    lines = [(number, line) for number, line in enumerate(map(item_on, raw), 1) if line]
    with on_line(lines[_OPENING_LINES - 1][0]):
        newer = _("This pad is newer than this Outfox can read: update Outfox")
        parse_version(version, VERSION, newer)
    entry_lines = [number for number, line in lines if ":" not in line]
    if len(entry_lines) > MOST_ENTRIES:
        raise RecordError(entry_lines[MOST_ENTRIES], too_many_entries())
    header, others = Header(_RECORD_FORMAT), []
    pad = Pad.new((), FIRST_GAME)
    for number, line in lines[_OPENING_LINES:]:
        with on_line(number):
            if pad.entries or not (key_and_value := split_header(line)):
                pad = pad.after(parse_entry(line, pad.rules))
            elif key_and_value[0] in {"game", "player"}:
                header = header.with_line(*key_and_value)
                pad = Pad.new(header.players, header.rules or FIRST_GAME)
            elif not is_stored and (reason := _why_no_note(*key_and_value)):
                raise NotationError(reason)
            else:
                others.append(key_and_value)
    return replace(pad, headers=tuple(others))


def _version(lines: list[str]) -> str | None:
    items = filter(None, map(item_on, lines))
    match [split_header(line) for line in islice(items, _OPENING_LINES)]:
        case [("format", "2"), ("pad", str(version))]:
            return version
    return None


def _why_no_note(key: str, value: str) -> str | None:
    if key in {"format", "pad"}:
        return _("{key} may appear only once").format(key=quoted(key))
    return why_no_note_of_pad(key, value)
