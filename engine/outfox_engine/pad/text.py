"""Reads a pad's text, which may be as untidy as a record's. It is the reverse of `str(pad)`."""

import re
from dataclasses import replace
from itertools import islice

from ..bonuses import Track
from ..colours import AnyArea
from ..errors import (
    IllegalMoveError,
    NewerFormatError,
    NotationError,
    RecordError,
    UnknownGameError,
    quoted,
)
from ..games import FIRST_GAME
from ..header import Header
from ..language import _
from ..misreadings import why_no_note_of_pad
from ..notation import parse_area
from ..reader import decoded, split_header, split_lines
from ..record import tidy
from ..rules import Rules
from ..words import names_for
from .entries import (
    ANY_JOKER,
    Change,
    Copying,
    Entry,
    Erase,
    Finish,
    Round,
    Seating,
    Skip,
    Spend,
    Write,
)
from .pad import MOST_ENTRIES, VERSION, Pad, too_many_entries

_RECORD_FORMAT = 2
_OPENING_LINES = 2
"""The format, and the pad's own version."""


def is_pad(source: str | bytes) -> bool:
    """Whether the text opens as a pad does. If not, it is for `parse_record` to judge."""
    try:
        text = source if isinstance(source, str) else decoded(source)
    except RecordError:
        return False
    return "pad" in text.lower() and _version(text) is not None  # Most texts end at the first test.


def parse_pad(source: str | bytes) -> Pad:
    """Raises `RecordError` for the first thing that is wrong."""
    return _parse(decoded(source), keeps_any_header=False)


def parse_stored_pad(text: str) -> Pad:
    """Like `parse_pad`, for a text that Outfox itself has stored or put in a link.

    Earlier releases kept header lines that `parse_pad` now refuses as likely mistakes.
    """
    return _parse(text, keeps_any_header=True)


def _parse(text: str, *, keeps_any_header: bool) -> Pad:
    if (version := _version(text)) is None:
        raise RecordError(1, _('A score pad starts with "format: 2" and then "pad: 1"'))
    lines = [(n, line) for n, raw in enumerate(split_lines(text), 1) if (line := _item(raw))]
    _check_version(version, lines[_OPENING_LINES - 1][0])
    entry_lines = [number for number, line in lines if ":" not in line]
    if len(entry_lines) > MOST_ENTRIES:
        raise RecordError(entry_lines[MOST_ENTRIES], too_many_entries())
    header, others = Header(_RECORD_FORMAT), []
    pad = Pad.new((), FIRST_GAME)
    for number, line in lines[_OPENING_LINES:]:
        try:
            if pad.entries or not (key_and_value := split_header(line)):
                pad = pad.after(_parse_entry(line, pad.rules))
            elif key_and_value[0] in {"game", "player"}:
                header = header.with_line(*key_and_value)
                pad = Pad.new(header.players, header.rules or FIRST_GAME)
            elif not keeps_any_header and (reason := _why_no_note(*key_and_value)):
                raise NotationError(reason)
            else:
                others.append(key_and_value)
        except UnknownGameError as error:
            raise NewerFormatError(number, str(error)) from error
        except (NotationError, IllegalMoveError) as error:
            raise RecordError(number, str(error)) from error
    return replace(pad, headers=tuple(others))


def _item(line: str) -> str:
    """Empty for a blank line or a comment."""
    return "" if (line := tidy(line)).startswith("#") else line


def _version(text: str) -> str | None:
    items = filter(None, map(_item, split_lines(text)))
    match [split_header(line) for line in islice(items, _OPENING_LINES)]:
        case [("format", "2"), ("pad", str(version))]:
            return version
    return None


def _check_version(version: str, line: int) -> None:
    if version == str(VERSION):
        return
    if re.fullmatch("[1-9][0-9]*", version):
        raise NewerFormatError(
            line, _("This pad is newer than this Outfox can read: update Outfox")
        )
    raise RecordError(line, _("{version} is not a format number").format(version=quoted(version)))


def _why_no_note(key: str, value: str) -> str | None:
    if key in {"format", "pad"}:
        return _("{key} may appear only once").format(key=quoted(key))
    return why_no_note_of_pad(key, value)


def _parse_entry(line: str, rules: Rules) -> Entry:
    tracks = {track.key: track for track in rules.tracks}
    match line.lower().split():
        case ["finish"]:
            return Finish()
        case ["copy" | "play" as verb]:
            return Copying(verb == "copy")
        case ["round", number]:
            return Round(_number(number))
        case ["seat", seat, "of", players]:
            return Seating(_number(players), _number(seat) - 1)
        case [seat, "mark", colour, *words] if words:
            area = parse_area(colour, rules)
            choice = _choice(" ".join(words).removesuffix(" die"), area, rules)
            return Write(_number(seat) - 1, area, choice, is_die=words[-1] == "die")
        case [seat, "change", colour, word, "to", *words] if words:
            area = parse_area(colour, rules)
            box, choice = _box(word, area, rules), _choice(" ".join(words), area, rules)
            return Change(_number(seat) - 1, area, box, choice)
        case [seat, "erase", colour, word, *rest] if rest in ([], ["alone"]):
            area = parse_area(colour, rules)
            return Erase(_number(seat) - 1, area, _box(word, area, rules), alone=bool(rest))
        case [seat, "spend" | "regain" as verb, track, *shown] if track in tracks:
            if len(shown) == (tracks[track] is Track.JOKER):
                number_shown = 0 if shown in ([], [ANY_JOKER]) else _number(shown[0])
                return Spend(_number(seat) - 1, tracks[track], verb == "regain", number_shown)
        case [seat, "skip", source]:
            return Skip(_number(seat) - 1, source)
    raise NotationError(_("{line} is not an entry of a score pad").format(line=quoted(line)))


def _number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", word):
        raise NotationError(_("{word} is not a number from 1 to 99").format(word=quoted(word)))
    return int(word)


def _choice(words: str, area: AnyArea, rules: Rules) -> int:
    if area.kind.ways:
        return area.kind.parse_choice(words, names_for(area, rules))
    return _number(words) if area.kind.takes_numbers else _box(words, area, rules)


def _box(word: str, area: AnyArea, rules: Rules) -> int:
    if area.kind.names_boxes:
        return area.kind.parse_choice(word, names_for(area, rules))
    return _number(word) - 1
