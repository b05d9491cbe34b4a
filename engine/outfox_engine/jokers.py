"""Jokers let a die be marked as if it showed another number.

The first places of their track each show a number, and the later ones stand for any.
"""

from collections.abc import Sequence

from .areas.kind import FACES
from .bits import mask
from .bonuses import Track
from .rules import Rules
from .sheet import Sheet

ANY = 0
"""Stands for the number of a joker that can be any."""


def shown_on_track(rules: Rules) -> tuple[int, ...]:
    """What each place of the track shows."""
    numbers = rules.joker_numbers
    return numbers + (ANY,) * (rules.tracks.get(Track.JOKER, 0) - len(numbers))


def numbers_on_offer(sheet: Sheet) -> Sequence[int]:
    """What a die can be made to count."""
    return FACES if ANY in sheet.jokers else sheet.jokers


def fewest_earned(rules: Rules, jokers: Sequence[int]) -> int:
    """How far the track must be circled for these jokers to be held."""
    numbers = rules.joker_numbers
    if ANY in jokers:
        return len(numbers) + jokers.count(ANY)
    return max((numbers.index(joker) + 1 for joker in jokers), default=0)


def numbers_missing(rules: Rules, earned: int, jokers: Sequence[int]) -> int:
    """The numbers that were earned and are not among these jokers, as a bit set."""
    return mask(number for number in rules.joker_numbers[:earned] if number not in jokers)
