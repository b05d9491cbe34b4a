"""The `data-key` by which markup, scenes and touches name each part of the board."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from outfox_engine import AnyArea, AnyDie, Prize, Track
from outfox_engine.bonuses import TrackPrize
from outfox_engine.rules import Rules

Attributes: TypeAlias = dict[str, object]
"""An element's attributes; `text` stands for its content."""
Parts: TypeAlias = Iterator[tuple[str, Attributes]]

REROLL_BUTTON = "reroll"
PRIMARY_BUTTON = "primary"
PASS_BUTTON = "pass"
KEEP_PICK_BUTTON = "keep-pick"


def area_key(area: AnyArea) -> str:
    return f"area-{area.key}"


def box_key(area: AnyArea, box: int) -> str:
    return f"{area.key}-{area.kind.box_word(box)}"


def column_key(area: AnyArea, column: int) -> str:
    """The points printed under a column. Columns count from 0."""
    return f"points-{area.key}-{column + 1}"


def prize_key(prize: Prize | TrackPrize) -> str:
    return f"bonus-{prize.name}"


def spot_key(track: Track, number: int) -> str:
    return f"{track.key}-{number}"


def die_key(die: AnyDie) -> str:
    return f"die-{die.letter}"


def joker_key(number: int) -> str:
    """The button that makes the die in hand count as this number."""
    return f"joker-{number}"


@cache
def boxes(rules: Rules) -> dict[str, tuple[AnyArea, int]]:
    return {box_key(area, box): (area, box) for area in rules.areas for box in area.kind.boxes}


@cache
def dice(rules: Rules) -> dict[str, AnyDie]:
    return {die_key(die): die for die in rules.dice}
