"""Reads one line of a record as an event; the reverse of `str(event)`."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from .areas.kind import FACES
from .bonuses import Track
from .colours import AnyArea, AnyDie
from .errors import NotationError, quoted
from .events import EMPTY_FIELD, JOKER, UNSEEN, Action, Event, Fields, Move, Platter, Roll
from .games import FIRST_GAME
from .language import _, any_of
from .rules import PICKS_PER_TURN, Rules
from .words import colour_name, names_for

_WITH_DIE = {Action.TAKE, Action.EXTRA, Action.RETURN}
_WITH_AREA = {Action.TAKE, Action.EXTRA, Action.BONUS, Action.CROSS}


def parse_event(line: str, rules: Rules = FIRST_GAME) -> Event:
    """Letter case, spacing and the order of dice do not matter. Raises `NotationError`."""
    verb, *words = line.lower().split() or [""]
    if verb == "roll":
        return _parse_roll(words, rules)
    if verb == "platter" and words == [UNSEEN]:
        return Platter(())
    if verb == "platter":
        return Platter(_distinct([parse_die(word, rules) for word in words]))
    if verb not in verbs_of(rules):
        reason = _("{word} is not a move: a line starts with {verbs}")
        raise NotationError(reason.format(word=quoted(verb), verbs=any_of(verbs_of(rules))))
    if verb == "fields":
        return _parse_fields(words, rules)
    rest = iter(words)
    move = _parse_move(Action(verb), rest, rules)
    surplus = " ".join(rest)
    if surplus.startswith(JOKER) and Track.JOKER in rules.tracks:
        return _with_joker(move, surplus.removeprefix(JOKER).strip())
    if surplus:
        raise NotationError(
            _("Nothing may follow {move}, but {words} does").format(
                move=quoted(str(move)), words=quoted(surplus)
            )
        )
    return move


@cache
def verbs_of(rules: Rules) -> tuple[str, ...]:
    """The words that a line of this game can start with."""
    unused = set()
    if Track.RETURN not in rules.tracks:
        unused |= {Action.RETURN, Action.READY}
    if not rules.has_further_crosses:
        unused.add(Action.CROSS)
    chance = ("roll", "platter", "fields") if rules.fields_matter else ("roll", "platter")
    return (*chance, *(action.value for action in Action if action not in unused))


def parse_die(word: str, rules: Rules) -> AnyDie:
    for die in rules.dice:
        if die.letter == word:
            return die
    letters = any_of(die.letter for die in rules.dice)
    raise NotationError(_("Name the die by its letter: {letters}").format(letters=letters))


def parse_area(word: str, rules: Rules) -> AnyArea:
    for area in rules.areas:
        if area.key == word:
            return area
    keys = any_of(area.key for area in rules.areas)
    raise NotationError(_("Name the area to mark: {areas}").format(areas=keys))


def _parse_roll(words: list[str], rules: Rules) -> Roll:
    seen = [word for word in words if word[1:] != UNSEEN]
    if seen == words:
        return Roll.of(parse_faces(words, rules))
    faces = parse_faces(seen, rules) if seen else {}
    if _distinct([parse_die(word[0], rules) for word in words]) != rules.dice:
        raise NotationError(_('A roll with a "?" lists all six dice'))
    return Roll.partly_seen(faces, rules)


def _parse_move(action: Action, words: Iterator[str], rules: Rules) -> Move:
    die = parse_die(next(words, ""), rules) if action in _WITH_DIE else None
    if action not in _WITH_AREA:
        return Move(action, die)
    area = parse_area(next(words, ""), rules)
    is_chosen = area in rules.owed_areas if action is Action.BONUS else area.kind.die_chooses_box
    if not is_chosen:
        return Move(action, die, area)
    choice = islice(words, area.kind.words_in_free_choice if action is Action.BONUS else 1)
    return Move(action, die, area, area.kind.parse_choice(" ".join(choice), names_for(area, rules)))


def _with_joker(move: Move, number: str) -> Move:
    if move.action not in {Action.TAKE, Action.EXTRA}:
        raise NotationError(_("A joker goes only on a die that is picked, or on an extra die"))
    if number not in map(str, FACES):
        raise NotationError(_('After "joker" comes one number from 1 to 6'))
    return move._replace(joker=int(number))


def _parse_fields(words: list[str], rules: Rules) -> Fields:
    if len(words) != PICKS_PER_TURN:
        raise NotationError(_('Name the dice on fields I, II and III, with "-" for an empty field'))
    dice = [None if word == EMPTY_FIELD else parse_die(word, rules) for word in words]
    _distinct([die for die in dice if die is not None])
    return Fields(tuple(dice))


def parse_faces(words: list[str], rules: Rules) -> dict[AnyDie, int]:
    """Dice with their values, from words such as "y3"."""
    letters = "".join(die.letter for die in rules.dice)
    for word in words:
        if not re.fullmatch(f"[{letters}][1-6]", word):
            reason = _("{word} is not a thrown die: write its letter and 1 to 6, such as {example}")
            raise NotationError(reason.format(word=quoted(word), example=f"{letters[0]}3"))
    _distinct([parse_die(word[0], rules) for word in words])
    return {parse_die(word[0], rules): int(word[1]) for word in words}


def _distinct(dice: list[AnyDie]) -> tuple[AnyDie, ...]:
    if not dice:
        raise NotationError(_("The dice are missing from this line"))
    for die in sorted(set(dice)):
        if dice.count(die) > 1:
            raise NotationError(_("{colour} is listed twice").format(colour=colour_name(die)))
    return tuple(sorted(dice))
