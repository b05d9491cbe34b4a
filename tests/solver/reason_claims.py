"""Reads a reason sentence by sentence, and holds each to its check."""

import re
from collections import Counter

from reason_checks import CHECKS
from reason_languages import fault_of_translation, in_german
from reason_sides import Side

from outfox_engine import GAMES, REROLL
from outfox_solver.coach.reasons import reason

_COLOUR = "(?:{})".format("|".join({die.word for rules in GAMES.values() for die in rules.dice}))
_MARK = (
    rf"((?:the sum \d+ in {_COLOUR}|the {_COLOUR} \d(?: as {_COLOUR})?|a cross in {_COLOUR})"
    "(?: with a joker)?(?: in another box| on the other side)?)"
)
_PARTS = {
    "<n>": r"(−?\d+)",
    "<numbers>": r"([\d, or]+)",
    "<points>": r"(−?\d+) points?",
    "<bonuses>": "(.+)",
    "<colour>": f"({_COLOUR})",
    "<name>": "([a-d])",
    "<die>": rf"(the {_COLOUR} \d)",
    "<mark>": _MARK,
    "<own>": _MARK,
}
_PATTERNS = {
    pattern: re.compile(re.sub(r"<\w+>", lambda part: _PARTS[part[0]], pattern), re.IGNORECASE)
    for pattern in CHECKS
}


class UntrueError(AssertionError):
    def __init__(self, kind, details):
        super().__init__(f"{kind}\n{details}")
        self.kind = kind


def claims_in(record, advice, move):
    """The pattern of each sentence in the move's reason. Raises `UntrueError` unless all hold."""
    position = record.position
    found = reason(position, advice, move, record.players)
    with in_german():
        german = reason(position, advice, move, record.players).text
    if not found.text.endswith(".") or found.text.count(". ") > 1:
        raise UntrueError("One or two whole sentences", found.text)
    if fault := fault_of_translation(found.text, german):
        raise UntrueError(fault, f"{found.text}\n{german}")
    sides = [Side(position, advice, option) for option in advice.options]
    mine = next(side for side in sides if side.move == move)
    # Where a reroll is best, a cause may lie in the die that was taken instead of the best one.
    rivals = sides[1:] if mine is sides[0] else sides[: 2 if sides[0].move == REROLL else 1]
    return [check(each, mine, rivals) for each in found.text.removesuffix(".").split(". ")]


def check(sentence, mine, rivals):
    """The pattern that the sentence has. Raises `UntrueError` unless it holds against a rival."""
    for pattern, regex in _PATTERNS.items():
        if not (match := regex.fullmatch(sentence)):
            continue
        said = list(zip(re.findall(r"<\w+>", pattern), match.groups(), strict=True))
        names = {kind: text.lower() for kind, text in said if kind in {"<mark>", "<own>"}}
        values = [_value(*each, mine.position.rules) for each in said if each[0] not in names]
        for rival in rivals:
            sides = {"<mark>": rival, "<own>": mine}
            is_named = all(sides[kind].is_named(name) for kind, name in names.items())
            if is_named and _is_true(CHECKS[pattern], mine, rival, values):
                return pattern
        raise UntrueError(pattern, f"{sentence}\n{mine.move} against {rivals[0].move}")
    raise UntrueError("A sentence that nothing checks", sentence)


def _is_true(holds, mine, rival, values):
    try:
        return holds(mine, rival, *values)
    except (AttributeError, IndexError, TypeError, ValueError):
        return False  # The rival is not even the kind of move that the sentence speaks of.


def _value(kind, text, rules):
    def die(word):
        return next(die for die in rules.dice if die.word == word.lower())

    match kind:
        case "<colour>":
            return die(text)
        case "<die>":
            return die(text.split()[1]), int(text[-1])
        case "<name>":
            return "ABCD".index(text)
        case "<bonuses>":
            return Counter(dict(_bonus(each, rules) for each in re.split(", | and ", text)))
        case "<numbers>":
            return [int(each) for each in re.findall(r"\d+", text)]
    return int(text.replace("−", "-"))


def _bonus(text, rules):
    count, what, colour = re.fullmatch(r"(?:an?|(\d+)) (.+?)(?: in (\w+))?", text).groups()
    name = re.sub("e?s$", "", what.replace("dice", "die")) if count else what
    label = "black “?”" if "any colour" in name else f"{colour or ''} {name}".strip()
    [bonus] = (bonus for bonus in rules.bonuses if bonus.label == label)
    return bonus, int(count or 1)
