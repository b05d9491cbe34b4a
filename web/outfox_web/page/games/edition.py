"""The form in which a game tells the page its own signs and sentences."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from outfox_engine import AnyArea, AnyBonus, AnyDie
from outfox_engine.rules import Rules

CROSS = "✕"
"""In a sign, this is drawn as the sheet's cross."""


@dataclass(frozen=True, kw_only=True)
class Edition:
    """Texts are not yet translated. They are here where German would inflect a colour."""

    rules: Rules
    die_names: Mapping[AnyDie, str]
    """A colour with a `{value}`."""
    free_marks: Mapping[AnyArea, tuple[str, str]]
    """A bonus placed in the area, as advice and as a thing done. `{what}` is the box chosen."""
    owed_instruction: Callable[[tuple[AnyArea, ...]], str]
    """What to do while marks are owed in these areas."""
    choice_instruction: str
    """What to do in the round that opens with a free mark."""
    owed_sign: str
    """Printed on a bonus that the player places."""
    choice_sign: str
    """Printed on the round that opens with a free mark."""
    die_rules: Mapping[AnyDie, str]
    """For How to play: how each die is marked."""
    bonus_rules: Mapping[AnyBonus, str]
    """For How to play: each kind of bonus, under one example of it."""
    rulings: tuple[str, ...]
    """What Outfox decides where the rulebook is silent."""
