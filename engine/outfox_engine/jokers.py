"""Jokers let a die be marked as if it showed another number.

The first places of their track each show a number, and the later ones stand for any. They can be
spent in any order, so a sheet notes which numbers are gone beside how many jokers are.
"""

from collections.abc import Sequence

from .areas.kind import FACES
from .bits import mask
from .bonuses import Track
from .rules import Rules
from .sheet_fields import SheetFields

ANY = 0
"""Stands for the number of a joker that can be any."""


def shown_on_track(rules: Rules) -> tuple[int, ...]:
    """What each place of the track shows."""
    numbers = rules.joker_numbers
    return numbers + (ANY,) * (rules.tracks.get(Track.JOKER, 0) - len(numbers))


def held(sheet: SheetFields) -> tuple[int, ...]:
    """The jokers that are left to spend, in the order of the track."""
    earned = sheet.earned[Track.JOKER]
    printed = sheet.rules.joker_numbers[:earned]
    numbers = tuple(number for number in printed if not sheet.joker_numbers_spent >> number & 1)
    return numbers + (ANY,) * (earned - sheet.spent[Track.JOKER] - len(numbers))


def numbers_on_offer(sheet: SheetFields) -> Sequence[int]:
    """What a die can be made to count."""
    jokers = held(sheet)
    return FACES if ANY in jokers else jokers


def numbers_spent_after(sheet: SheetFields, number: int) -> int:
    """The joker that shows this number is spent if it is held, and otherwise one for any."""
    return sheet.joker_numbers_spent | (number in held(sheet)) << number


def fewest_earned(rules: Rules, jokers: Sequence[int]) -> int:
    """How far the track must be circled for these jokers to be held."""
    numbers = rules.joker_numbers
    if ANY in jokers:
        return len(numbers) + jokers.count(ANY)
    return max((numbers.index(joker) + 1 for joker in jokers), default=0)


def numbers_missing(rules: Rules, earned: int, jokers: Sequence[int]) -> int:
    """The numbers that were earned and are not among these jokers, as a bit set."""
    return mask(number for number in rules.joker_numbers[:earned] if number not in jokers)
