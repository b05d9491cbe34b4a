"""Finds header lines that were meant to change the game, and would silently be kept as notes."""

import re

from .errors import NotationError
from .events import Move
from .games import GAMES
from .language import _
from .notation import parse_event
from .rules import Rules

_LONGEST_EVENT = 7
"""In words: "roll" and six dice."""
_SEQUEL = re.compile(r"\b(twice|doppelt|cubed|hoch drei)\b")


def why_misread(key: str, value: str, *, in_format: int) -> str | None:
    """What is wrong with a header line whose key the engine does not read, if anything is."""
    text = value.lower()
    stem = re.sub(r"[\W\d_]", "", key).removesuffix("s")
    if stem == "roll" or _holds_event(f"{key}:{text}"):
        return _("A throw or a move stands alone on its line, with no name or colon")
    if stem in {"player", "playername", "spieler"}:
        return _('Give each player a line of their own, such as "player: Ada"')
    if stem == "ownseat" or ("seat" in stem and re.fullmatch(r"\d ?(of|/) ?\d", text)):
        return _('To follow one seat, write a line such as "own-seat: 2 of 3"')
    if key == "pad" and in_format > 1:
        return _("This is a score pad, which holds no dice. Import it on the page")
    if stem == "seed":
        return _('The line with the seed starts with "seed:"')
    if stem in {"game", "spiel"} and _SEQUEL.search(text):
        return _(
            'The record of a sequel starts with "format: 2" and then a line like "game: twice"'
        )
    if _sets_up_from_paper(stem, text, in_format):
        return _('A game from sheets starts with "format: 2", and has "start" and "sheet" lines')
    return None


def _sets_up_from_paper(stem: str, text: str, in_format: int) -> bool:
    first_word = text.partition(" ")[0]
    if stem == "start":
        return first_word == "round"
    names_area = any(first_word == area.key for rules in GAMES.values() for area in rules.areas)
    return stem == "sheet" and (names_area or in_format > 1)


def _holds_event(line: str) -> bool:
    """Whether the line ends in a throw, or a move is all that it or the part after a colon says.

    A note that merely ends in a move is harmless, as no game begins with one.
    """
    line = line.partition("#")[0]
    words = line.replace(":", " ").split()
    last_words = words[-_LONGEST_EVENT:]
    candidates = [words, line.rpartition(":")[2].split()]
    candidates += [last_words[at:] for at, word in enumerate(last_words) if word == "roll"]
    return any(_is_event(" ".join(each), rules) for each in candidates for rules in GAMES.values())


def _is_event(text: str, rules: Rules) -> bool:
    """A lone word such as "done" does not count, as a note may well end in it."""
    if not text.startswith(("roll ", "take ", "extra ", "bonus ")):
        return False
    try:
        event = parse_event(text, rules)
    except NotationError:
        return False
    return not isinstance(event, Move) or event.die is not None or event.box is not None
