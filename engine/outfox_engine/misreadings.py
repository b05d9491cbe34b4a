"""Finds header lines that name a part of the game, and so must not pass for notes.

People type keys as they would say them, in English or German: "Round", "Spieler 2", "rerolls left".
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from enum import Enum

from .copied_sheet import parse_sheet
from .errors import NotationError
from .events import Move
from .games import GAMES
from .language import N_, _
from .notation import parse_event
from .rules import Rules

_COLOURS = "|".join(sorted({area.key for rules in GAMES.values() for area in rules.areas}))
_ON_SHEETS = (
    f"{_COLOURS}|rerolls?|extras?|extradi(c?e)|returns?|jokers?|fox(es)?|owed|bonus(es)?|"
    "gelb|blau|gruen|grun|lila|violett|silber|rosa|tuerkis|braun|"
    "nachwurf|nachwuerfe(ln)?|(extra|zusatz)wuerfel|zurueckholen|fuchs|fuechse|boni"
)
_FROM_SHEETS = N_(
    'To start in mid-game, write "format: 2", a line like "start: round 4 turn 1", '
    'and all of a sheet on one line, like "sheet: green 3, orange 5 6, rerolls 2"'
)
_MID_TURN = N_(
    'To start in mid-turn, write "format: 2" and a line like "dice: taken y2, platter g1 w1"'
)
_NO_DICE = N_("A score pad holds no dice")


class _Part(Enum):
    """The words that name it, whatever follows them; how a record has it; and how a pad does."""

    MOVE = (
        "rolls?|takes?|wurf|wuerfe",
        N_("A throw or a move stands alone on its line, with no name or colon"),
        _NO_DICE,
    )
    PLAYER = (
        "players?|playernames?|spieler(in|innen|namen?)?|mitspieler",
        N_('Give each player a line of their own, such as "player: Ada"'),
    )
    SEAT = (
        "ownseat|eigenerplatz",
        N_('To follow one seat, write a line such as "own-seat: 2 of 3"'),
        N_('On a score pad, write the seat with no colon, like "seat 2 of 3"'),
    )
    SEED = "seeds?|startwert", N_('The line with the seed starts with "seed:"'), _NO_DICE
    GAME = (
        None,
        N_('The record of a sequel starts with "format: 2" and then a line like "game: twice"'),
        N_('For the score pad of a sequel, write a line like "game: twice"'),
    )
    MOMENT = (
        "rounds?|turns?|picks?|runden?|zug",
        _FROM_SHEETS,
        N_('On a score pad, write the round with no colon, like "round 4"'),
    )
    SHEET = (
        _ON_SHEETS,
        _FROM_SHEETS,
        N_('An entry stands alone on its line, with no name or colon, like "1 mark blue 7"'),
    )
    DICE = "platter|taken|(silber)?tablett", _MID_TURN, _NO_DICE
    PAD = "pad", N_('A score pad starts with "format: 2" and then "pad: 1"')

    def __init__(self, names: str | None, in_record: str, on_pad: str = "") -> None:
        self.names, self.in_record, self.on_pad = names, in_record, on_pad or in_record


_NAME = re.compile("|".join(f"(?P<{part.name}>{part.names})" for part in _Part if part.names))
_SHEET_TEXT = re.compile(rf"({_ON_SHEETS}) \D*\d")

_SEQUEL = r"\b(twice|doppelt|cubed|hoch (drei|3))\b"
_DIE = r"\b[a-z][1-6]\b"
_LOOSE_NAMES = (
    (_Part.GAME, re.compile("games?|spiel|rules|regeln|editions?|variante?|version"), _SEQUEL),
    (_Part.SEAT, re.compile("seats?|(sitz)?platz|sitz"), r"^\d\b"),
    (_Part.MOMENT, re.compile("start|beginn"), r"\b(round|turn|runde|zug)\b|^\d$"),
    (_Part.SHEET, re.compile("sheets?|(spiel)?blatt|zettel|bogen"), rf"\b({_ON_SHEETS})\b"),
    (_Part.DICE, re.compile("dice|wuerfel"), _DIE),
)
"""Words that do so only with a value like this. "start: 19:30" is a harmless note."""

_VERBS = {"roll", "take", "extra", "bonus"}
"""A lone word such as "done" does not count as a move, as a note may well end in it."""
_LONGEST_EVENT = 7
"""In words: "roll" and six dice."""
_PAD_ENTRY = re.compile(
    r"\b[1-4]:? (mark|change|erase|spend|regain|skip):? |^(finish|finished):"
    rf"|(^|: )(mark|change|erase|spend|regain):? ({_ON_SHEETS})\b"
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def why_no_note_of_record(key: str, value: str) -> str | None:
    """For a header line whose key is not read: how to write what it means, if it means anything."""
    part = _part_named(_plain(key), _plain(value))
    return part and _(part.in_record)


def why_no_note_of_pad(key: str, value: str) -> str | None:
    """The same for a score pad."""
    key, value = _plain(key), _plain(value)
    part = _Part.SHEET if _PAD_ENTRY.search(f"{key}: {value}") else _part_named(key, value)
    return part and _(part.on_pad)


def _plain(text: str) -> str:
    """In lower case, with umlauts spelled out however they were encoded."""
    return unicodedata.normalize("NFKC", text).lower().translate(_UMLAUTS)


def _part_named(key: str, value: str) -> _Part | None:
    if _holds_event(f"{key}:{value}"):
        return _Part.MOVE
    words = re.findall(r"[^\W\d_]+", key)
    whole = "".join(words)
    # One word of a longer key counts only before a figure: "green row: 3", not "green tea: yes".
    has_figures = re.match(r"(r\d|\d+\b(?![:.]\d))", value)
    for word in (whole, *(words if has_figures else ())):
        if (named := _NAME.fullmatch(word)) and named.lastgroup:
            return _Part[named.lastgroup]
    for part, names, values in _LOOSE_NAMES:
        if any(map(names.fullmatch, words)) and re.search(values, value):
            return part
    if words[:1] in (["player"], ["spieler"]):
        return _Part.PLAYER
    return _Part.SHEET if _SHEET_TEXT.match(value) and _reads_as(parse_sheet, value) else None


def _holds_event(line: str) -> bool:
    """Whether the line ends in a throw, or a move is all that it or the part after a colon says.

    A note that merely ends in a move is harmless, as no game begins with one.
    """
    line = line.partition("#")[0]
    words = line.replace(":", " ").split()
    last_words = words[-_LONGEST_EVENT:]
    candidates = [words, line.rpartition(":")[2].split()]
    candidates += [last_words[at:] for at, word in enumerate(last_words) if word == "roll"]
    texts = (" ".join(each) for each in candidates if each[1:] and each[0] in _VERBS)
    return any(_reads_as(_is_event, text) for text in texts)


def _is_event(text: str, rules: Rules) -> bool:
    event = parse_event(text, rules)
    return not isinstance(event, Move) or event.die is not None or event.box is not None


def _reads_as(parse: Callable[[str, Rules], object], text: str) -> bool:
    """Whether it does in any of the games."""
    for rules in GAMES.values():
        with suppress(NotationError):
            if parse(text, rules):
                return True
    return False
