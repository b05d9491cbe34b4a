"""The rules that depend on where a die lies: on one of the three dice fields, or on the platter."""

from .areas.kind import PLATTER
from .colours import AnyDie

Picks = tuple[AnyDie | None, ...]
"""The dice fields in order, with None for a throw that was passed."""


def place_of(die: AnyDie, picks: Picks) -> int:
    """The die's field, or `PLATTER`."""
    return picks.index(die) if die in picks else PLATTER


def dice_beside(die: AnyDie, picks: Picks, platter: tuple[AnyDie, ...]) -> tuple[AnyDie, ...]:
    """The other dice that lie with it: on the fields, or on the platter."""
    beside = picks if die in picks else platter
    return tuple(other for other in beside if other is not None and other != die)
