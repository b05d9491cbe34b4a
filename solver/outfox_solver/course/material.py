"""What the course is made from, and its file. The page uses this too, so it loads no network."""

import json
import pkgutil
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from outfox_engine.rules import Rules

FORMAT = 1


class Topic(StrEnum):
    """The values are stored with the player's settings."""

    PLAN = "plan"
    CROSSES = "crosses"
    OPENINGS = "openings"
    REROLLS = "rerolls"
    EXTRA_DICE = "extras"
    PASSIVE_PICKS = "passive"


class Sheets(NamedTuple):
    """How the games ended. Each figure is a mean or a share of the games; lists go by area."""

    total: float
    points: list[float]
    fox_points: float
    foxes: float
    lowest_area: float
    before_last_round: float
    """The total as the last round begins."""
    full: list[float]
    prizes: dict[str, float]
    """By the name of each printed bonus, how often it is earned."""
    typical: str
    """The finished sheet nearest to the means, as a record's `sheet` line."""
    like_typical: list[float]
    """How often an area ends with just the marks that it has on the typical sheet."""


class Picks(NamedTuple):
    """The active player's picks."""

    faces: list[float]
    """The mean of the die taken, by pick."""
    low_first: float
    """The share of first picks that show no more than `LOW_FACE`."""
    sent_by_first: float
    """How many dice a first pick sends to the platter."""
    ended_early: float
    """The share of turns that run out of dice before the last pick."""
    highest_first_loss: float
    """What the best use of the highest die loses, as the first move of a game."""
    first_round: list[float]
    """By area, its share of the picks in round 1."""


class Crosses(NamedTuple):
    """The bonuses that the player places."""

    boxes: list[dict[str, float]]
    """By area, each box's share of the crosses there. Boxes go by their names in records."""
    choice: list[float]
    """By area, how often the free mark of a round goes there."""


class Rerolls(NamedTuple):
    by_round: list[float]
    """Each round's share of those that are spent."""
    gain: float
    """What one gains over the best other move, when it is spent."""
    unspent: float
    """How many are left at the end of a game."""


class ExtraDice(NamedTuple):
    """All figures are shares of the extra dice that are spent."""

    by_round: list[float]
    by_area: list[float]
    high: float
    """Those that show at least `HIGH_FACE`."""
    with_bonus: float
    passive: float
    """Those spent in a passive turn."""


class PassivePicks(NamedTuple):
    taken: float
    """The share of passive turns in which a die is taken."""
    gain: float
    """What that die gains over taking nothing."""
    by_area: list[float]
    wild: float
    """How often the wild die is taken when it lies on the platter."""


class Material(NamedTuple):
    games: int
    seed: str
    sheets: Sheets
    picks: Picks
    crosses: Crosses
    rerolls: Rerolls
    extra_dice: ExtraDice
    passive_picks: PassivePicks
    drills: dict[Topic, list[str]]
    """Each is a record whose last move is tempting and wrong. The task is to find a better one."""


LOW_FACE, HIGH_FACE = 3, 5

_PARTS = {
    "sheets": Sheets,
    "picks": Picks,
    "crosses": Crosses,
    "rerolls": Rerolls,
    "extra_dice": ExtraDice,
    "passive_picks": PassivePicks,
}


def format_material(material: Material) -> str:
    parts = {name: getattr(material, name)._asdict() for name in _PARTS}
    return json.dumps({"format": FORMAT, **material._asdict(), **parts}, indent=1) + "\n"


def parse_material(text: str) -> Material:
    fields = json.loads(text)
    if (version := fields.pop("format")) != FORMAT:
        raise ValueError(f"course format {version} is not known")
    fields |= {name: part(**fields[name]) for name, part in _PARTS.items()}
    fields["drills"] = {Topic(topic): drills for topic, drills in fields["drills"].items()}
    return Material(**fields)


@cache
def shipped_material(rules: Rules) -> Material:
    data = pkgutil.get_data("outfox_solver.course", f"{rules.key}.json") or b""
    return parse_material(data.decode())
