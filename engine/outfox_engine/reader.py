"""Reads records as people type, mail and paste them."""

import codecs
import re

from .errors import NotationError, RecordError, TooNewError, on_line, quoted
from .events import Event, Roll
from .header import KEYS, Header
from .language import _
from .misreadings import why_no_note_of_record
from .notation import parse_event
from .position import Position
from .record import NEWEST_FORMAT, Record, tidy

MAX_RECORD_BYTES = 1_000_000

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def parse_record(source: str | bytes) -> Record:
    """Raises `RecordError` for the first thing that is wrong."""
    return RecordReader.of(source).record


def parse_stored_record(text: str) -> Record:
    """Like `parse_record`, for a text that Outfox itself has stored or put in a link.

    Earlier releases kept header lines that `parse_record` now refuses as likely mistakes, and a
    record can grow past the size limit as it is played. Neither may cost the player a game.
    """
    return RecordReader.of(text, is_stored=True).record


def lines_of(source: str | bytes, *, is_stored: bool = False) -> list[str]:
    """Raises `RecordError` for what is too large or no text, unless Outfox itself has stored it."""
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_RECORD_BYTES and not is_stored:
        raise RecordError(1, _("This is over 1 MB, too large for a game record"))
    if isinstance(source, str):
        return _LINE_END.split(source)
    is_wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_wide else "utf-8"
    try:
        return _LINE_END.split(source.decode(encoding))
    except UnicodeDecodeError as error:
        line = len(_LINE_END.split(source[: error.start].decode(encoding, errors="replace")))
        raise RecordError(line, _("This is not readable text: save it as UTF-8")) from error


def item_on(line: str) -> str:
    """The line tidied. It is empty for a blank one or a comment."""
    return "" if (line := tidy(line)).startswith("#") else line


def split_header(line: str) -> tuple[str, str] | None:
    """The key, in lower case, and the value, if this is a header line."""
    key, colon, value = tidy(line).partition(":")
    return (key.strip().lower(), value.strip()) if colon and not key.startswith("#") else None


class RecordReader:
    """Takes a record line by line. A line that raises `RecordError` changes nothing."""

    def __init__(self, *, is_stored: bool = False) -> None:
        self.event_lines: list[int] = []
        """The line number of each event, from 1."""
        self.note_lines: list[int] = []
        """The same for each of the record's `headers`, which are kept and not read."""
        self._is_stored = is_stored
        self._lines_read = 0
        self._header: Header | None = None
        self._other_headers: list[tuple[str, str]] = []
        self._setup_line = 0
        """The line to blame if the header's lines do not agree: "start", or else the last read."""
        self._events: list[Event] = []
        self._position: Position | None = None

    @classmethod
    def of(cls, source: str | bytes, *, is_stored: bool = False) -> "RecordReader":
        """A reader that has read all of the source."""
        reader = cls(is_stored=is_stored)
        for line in lines_of(source, is_stored=is_stored):
            reader.read(line)
        return reader

    @property
    def record(self) -> Record:
        record = self._unstarted()
        return record._replace(
            headers=tuple(self._other_headers),
            events=tuple(self._events),
            position=self._position or record.position,
        )

    def read(self, line: str) -> None:
        number = self._lines_read + 1
        if item := item_on(line):
            with on_line(number):
                self._read_item(item, number)
        self._lines_read = number

    def _unstarted(self) -> Record:
        if self._header is None:
            raise RecordError(1, _('This is empty: a game record starts with "format: 1"'))
        with on_line(self._setup_line):
            return self._header.record()

    def _read_item(self, line: str, number: int) -> None:
        key_and_value = split_header(line)
        if self._header is None:
            if not key_and_value or key_and_value[0] != "format":
                raise NotationError(_('A game record starts with "format: 1"'))
            newer = _("Format {version} is newer than this Outfox can read: update Outfox")
            self._header = Header(parse_version(key_and_value[1], NEWEST_FORMAT, newer))
        elif key_and_value:
            self._read_header(self._header, *key_and_value, number)
        else:
            position = self._position or self._unstarted().position
            event = position.checked(parse_event(line, position.rules))
            if isinstance(event, Roll) and event.unseen and self._header.format == 1:
                raise NotationError(_('A roll with a "?" needs "format: 2"'))
            self._position = position.after(event)
            self._events.append(event)
            self.event_lines.append(number)

    def _read_header(self, header: Header, key: str, value: str, number: int) -> None:
        if self._events:
            raise NotationError(_("Lines with a colon belong in the header, before the first roll"))
        if not key:
            raise NotationError(_("A header line needs a name before its colon"))
        if key in KEYS[header.format]:
            self._header = header.with_line(key, value)
            self._setup_line = number if header.moment is None else self._setup_line
            return
        if not self._is_stored:
            if key == "pad" and header == Header(NEWEST_FORMAT):
                reason = _("This is a score pad, which holds no dice. Import it on the page")
                raise NotationError(reason)
            if why := why_no_note_of_record(key, value):
                raise NotationError(why)
        self._other_headers.append((key, value))
        self.note_lines.append(number)


def parse_version(version: str, newest: int, if_newer: str) -> int:
    """Raises `NotationError`. The reason `if_newer` may name the `{version}`."""
    if version in map(str, range(1, newest + 1)):
        return int(version)
    if re.fullmatch("[1-9][0-9]*", version):
        raise TooNewError(if_newer.format(version=quoted(version).strip('"')))
    raise NotationError(_("{version} is not a format number").format(version=quoted(version)))
