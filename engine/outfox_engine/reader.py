"""Reads records as people type, mail and paste them."""

import codecs
import re

from .errors import IllegalMoveError, NewerFormatError, NotationError, RecordError
from .events import Event
from .language import _
from .layout import ROUNDS
from .notation import parse_event
from .position import Position
from .record import FORMAT, Record, tidy
from .turns import Table
from .words import quoted

MAX_RECORD_BYTES = 1_000_000

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_SETUP_KEYS = ("format", "player", "own-seat", "seed")


def parse_record(source: str | bytes) -> Record:
    """Raises `RecordError` for the first thing that is wrong."""
    return RecordReader.of(source).record


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def split_header(line: str) -> tuple[str, str] | None:
    """The key, in lower case, and the value, if this is a header line."""
    key, colon, value = tidy(line).partition(":")
    return (key.strip().lower(), value.strip()) if colon and not key.startswith("#") else None


class RecordReader:
    """Takes a record line by line. A line that raises `RecordError` changes nothing."""

    def __init__(self) -> None:
        self.event_lines: list[int] = []
        """The line number of each event, from 1."""
        self._lines_read = 0
        self._has_format = False
        self._players: list[str] = []
        self._seed: str | None = None
        self._headers: list[tuple[str, str]] = []
        self._events: list[Event] = []
        self._position = Position.start()

    @classmethod
    def of(cls, source: str | bytes) -> "RecordReader":
        """A reader that has read all of the source."""
        reader = cls()
        for line in split_lines(_decoded(source)):
            reader.read(line)
        return reader

    @property
    def record(self) -> Record:
        if not self._has_format:
            raise RecordError(1, _('This is empty: a game record starts with "format: 1"'))
        return Record(
            tuple(self._players),
            self._seed,
            tuple(self._headers),
            tuple(self._events),
            self._position,
        )

    def read(self, line: str) -> None:
        number = self._lines_read + 1
        line = tidy(line)
        try:
            if line and not line.startswith("#"):
                self._read_item(line, number)
        except (NotationError, IllegalMoveError) as error:
            raise RecordError(number, str(error)) from error
        self._lines_read = number

    def _read_item(self, line: str, number: int) -> None:
        header = split_header(line)
        if not self._has_format:
            _check_format(header, number)
            self._has_format = True
        elif header:
            self._read_header(*header)
        else:
            event = parse_event(line)
            self._position = self._position.play(event)
            self._events.append(event)
            self.event_lines.append(number)

    def _read_header(self, key: str, value: str) -> None:
        if self._events:
            raise NotationError(_("Lines with a colon belong in the header, before the first roll"))
        if not key:
            raise NotationError(_("A header line needs a name before its colon"))
        if key not in _SETUP_KEYS:
            self._headers.append((key, value))
        elif key == "player":
            self._add_player(value)
        elif key == "seed" and self._seed is None:
            self._seed = value or None
        elif key == "own-seat" and self._position.table.own_seat is None:
            self._follow_seat(value)
        else:
            raise NotationError(_("{key} may appear only once").format(key=quoted(key)))

    def _add_player(self, name: str) -> None:
        if not name:
            raise NotationError(_("A player needs a name"))
        if len(self._players) == max(ROUNDS):
            raise NotationError(_("At most four can play"))
        if self._position.table.own_seat is None:
            self._position = Position.start(Table(len(self._players) + 1))
        elif self._players:
            raise NotationError(_("A record that follows one seat names one player"))
        self._players.append(name)

    def _follow_seat(self, value: str) -> None:
        match = re.fullmatch("([1-4]) of ([2-4])", value.lower())
        if not match or match[1] > match[2]:
            raise NotationError(_('Write your seat and the size of the table, such as "2 of 3"'))
        if len(self._players) > 1:
            raise NotationError(_("A record that follows one seat names one player"))
        self._position = Position.start(Table(int(match[2]), own_seat=int(match[1]) - 1))


def _check_format(header: tuple[str, str] | None, number: int) -> None:
    if not header or header[0] != "format":
        raise NotationError(_('A game record starts with "format: 1"'))
    version = header[1]
    if version == str(FORMAT):
        return
    if re.fullmatch("[1-9][0-9]*", version):
        reason = _("Format {version} is newer than this Outfox can read: update Outfox")
        raise NewerFormatError(number, reason.format(version=quoted(version).strip('"')))
    raise NotationError(_("{version} is not a format number").format(version=quoted(version)))


def _decoded(source: str | bytes) -> str:
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_RECORD_BYTES:
        raise RecordError(1, _("This is over 1 MB, too large for a game record"))
    if isinstance(source, str):
        return source
    is_wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_wide else "utf-8"
    try:
        return source.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(split_lines(source[: error.start].decode(encoding, errors="replace")))
        raise RecordError(line, _("This is not readable text: save it as UTF-8")) from error
