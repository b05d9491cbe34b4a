"""The form in which a game tells the page its own signs and sentences."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from outfox_engine import AnyArea, AnyBonus, AnyDie
from outfox_engine.rules import Rules

CROSS = "✕"
"""In a sign, this is drawn as the sheet's cross."""


@dataclass(frozen=True, kw_only=True)
class Edition:
    """Texts are not yet translated. They are here where German would inflect a colour."""

    rules: Rules
    credit: str
    """Who made the game."""
    strong_total: int
    """The round mark of a very strong solo game, which the hints offer as a target."""
    is_dense: bool = False
    """Its sheet has more to show than the first game's, and is drawn more tightly."""
    symbols: Mapping[AnyDie, str]
    """From `shapes`. A colour that several games have wears the same in each."""
    die_names: Mapping[AnyDie, str]
    """A colour with a `{value}`."""
    free_marks: Mapping[AnyArea, tuple[str, str]] = field(default_factory=dict)
    """A bonus that leaves no choice within its area, as advice and as a thing done."""
    owed_instructions: Mapping[tuple[AnyBonus, ...], str] = field(default_factory=dict)
    """What to do while these marks are owed, if there is more to say than their names."""
    choice_instruction: str
    """What to do in the round that opens with a free mark."""
    owed_sign: str
    """Printed on a bonus that the player places."""
    choice_sign: str
    """Printed on the round that opens with a free mark."""
    turn_rules: tuple[str, ...] = ()
    """What a turn has beyond the picks that all the games share."""
    die_rules: Mapping[AnyDie, str]
    """How each die is marked."""
    scoring: Mapping[AnyArea, str]
    """How each area scores."""
    area_tips: Mapping[AnyArea, tuple[str, ...]]
    """For the guided game: how each area is marked and scored, in a short sentence or two."""
    free_mark_tip: str
    """The same for a bonus that the player places."""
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
    """Each action, the fox, and one example of each kind of mark that is not in `owed_rules`."""
    owed_rules: Mapping[AnyBonus, str] = field(default_factory=dict)
    """What each “?” allows."""
    rulings: tuple[str, ...]
    """What Outfox decides where the rulebook is silent."""
    controls: tuple[str, ...] = ()
    """How its own kinds of move are made on the screen."""
