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
    """How each die is marked."""
    scoring: Mapping[AnyArea, str]
    """How each area scores."""
    area_tips: Mapping[AnyArea, str]
    """For the guided game: the gist of each area, in one sentence."""
    example: str
    """The sheet in the pictures of How to play, as a record's `sheet` line."""
    example_points: Mapping[AnyArea, str]
    """What each area of that sheet scores, and why."""
    earning: tuple[str, ...]
    """How the bonuses on the sheet are earned."""
    round_rule: str
    """The bonuses with which the rounds begin."""
    choice_rule: str
    """The same for the round that opens with a free mark."""
    bonus_rules: Mapping[AnyBonus, str]
    """Each action, the fox, and one example of each kind of mark."""
    rulings: tuple[str, ...]
    """What Outfox decides where the rulebook is silent."""
