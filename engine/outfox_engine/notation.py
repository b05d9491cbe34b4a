"""Reads one line of a record as an event; the reverse of `str(event)`."""

import re

from .errors import NotationError
from .events import Action, Event, Move, Platter, Roll
from .language import _
from .layout import BLUE_BOXES, Area, Die
from .words import colour_name, quoted

_ACTIONS = {action.value: action for action in Action}
_DICE = {die.letter: die for die in Die}
_AREAS = {area.name.lower(): area for area in Area}
_BLUE_BOXES = {str(box): box for box in BLUE_BOXES}


def parse_event(line: str) -> Event:
    """Letter case, spacing and the order of dice do not matter. Raises `NotationError`."""
    verb, *words = line.lower().split() or [""]
    if verb == "roll":
        return _parse_roll(words)
    if verb == "platter":
        return Platter(_distinct([_parse_die(word) for word in words]))
    if verb not in _ACTIONS:
        raise NotationError(
            _(
                "{word} is not a move: a line starts with roll, platter, take, extra, bonus, "
                "reroll, pass or done"
            ).format(word=quoted(verb))
        )
    rest = iter(words)
    action = _ACTIONS[verb]
    die = area = box = None
    if action in {Action.TAKE, Action.EXTRA}:
        die = _parse_die(next(rest, ""))
    if action in {Action.TAKE, Action.EXTRA, Action.BONUS}:
        area = _parse_area(next(rest, ""))
    if area is Area.YELLOW:
        box = _parse_yellow_box(next(rest, ""))
    elif area is Area.BLUE and action is Action.BONUS:
        box = _parse_blue_box(next(rest, ""))
    move = Move(action, die, area, box)
    if surplus := " ".join(rest):
        raise NotationError(
            _("Nothing may follow {move}, but {words} does").format(
                move=quoted(str(move)), words=quoted(surplus)
            )
        )
    return move


def _parse_roll(words: list[str]) -> Roll:
    for word in words:
        if not re.fullmatch("[ybgopw][1-6]", word):
            raise NotationError(
                _("{word} is not a thrown die: write its letter and 1 to 6, such as y3").format(
                    word=quoted(word)
                )
            )
    _distinct([_DICE[word[0]] for word in words])
    return Roll.of({_DICE[word[0]]: int(word[1]) for word in words})


def _distinct(dice: list[Die]) -> tuple[Die, ...]:
    if not dice:
        raise NotationError(_("The dice are missing from this line"))
    for die in Die:
        if dice.count(die) > 1:
            raise NotationError(_("{colour} is listed twice").format(colour=colour_name(die)))
    return tuple(sorted(dice))


def _parse_die(word: str) -> Die:
    if word not in _DICE:
        raise NotationError(_("Name the die by its letter: y, b, g, o, p or w"))
    return _DICE[word]


def _parse_area(word: str) -> Area:
    if word not in _AREAS:
        raise NotationError(_("Name the area to mark: yellow, blue, green, orange or purple"))
    return _AREAS[word]


def _parse_yellow_box(word: str) -> int:
    if not (match := re.fullmatch("r([1-4])c([1-4])", word)):
        raise NotationError(_("Name the yellow box by row and column, from r1c1 to r4c4"))
    return (int(match[1]) - 1) * 4 + int(match[2]) - 1


def _parse_blue_box(word: str) -> int:
    if word not in _BLUE_BOXES:
        raise NotationError(_("Name the blue box by its number, from 2 to 12"))
    return _BLUE_BOXES[word]
