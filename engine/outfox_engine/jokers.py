"""Jokers let a die be marked as if it showed another number.

The first places of their track each show a number, and the later ones stand for any.
"""

from collections.abc import Sequence

from .areas.kind import FACES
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
