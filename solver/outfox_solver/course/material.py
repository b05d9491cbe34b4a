"""What the course is made from, and its file. The page uses this too, so it loads no network."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

from outfox_engine.rules import Rules

FORMAT = 2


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
    marks: list[float]
    on_plan: list[float]
    """The share of an area's marked boxes that the plan has too."""
    halfway: str
    """A typical sheet as the second half of the game begins, as a record's `sheet` line."""


class Chains(NamedTuple):
    """How bonuses lead to further bonuses."""

    free_marks: list[float]
    """By area, the marks that come from bonuses in a game."""
    commonest: list[list[str]]
    """The names of bonuses of which each paid for the next, the most frequent first."""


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


class Gain(NamedTuple):
    points: float
    standard_error: float

    @property
    def is_clear(self) -> bool:
        return self.points >= 2 * self.standard_error


class Trials(NamedTuple):
    """A weak computer's games on the same dice, with each lesson and with none."""

    games: int
    untaught: float
    gains: dict[str, Gain]
    """By topic."""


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
    chains: Chains
    picks: Picks
    crosses: Crosses
    rerolls: Rerolls
    extra_dice: ExtraDice
    passive_picks: PassivePicks
    trials: Trials
    drills: dict[str, list[str]]
    """Each is a record whose last move is tempting and wrong. The task is to find a better one."""


_PARTS = {
    "sheets": Sheets,
    "chains": Chains,
    "picks": Picks,
    "crosses": Crosses,
    "rerolls": Rerolls,
    "extra_dice": ExtraDice,
    "passive_picks": PassivePicks,
    "trials": Trials,
}


def format_material(material: Material) -> str:
    parts = {name: getattr(material, name)._asdict() for name in _PARTS}
    return json.dumps({"format": FORMAT, **material._asdict(), **parts}, indent=1) + "\n"


def parse_material(content: bytes) -> Material:
    fields = json.loads(content)
    if (version := fields.pop("format")) != FORMAT:
        raise ValueError(f"course format {version} is not known")
    trials = fields["trials"]
    trials["gains"] = {topic: Gain(*gain) for topic, gain in trials["gains"].items()}
    return Material(**fields | {name: part(**fields[name]) for name, part in _PARTS.items()})


def material_file(rules: Rules) -> str:
    """The import path of the game's material. The page fetches it, as no archive holds it."""
    return f"outfox_solver/course/on_demand/{rules.key}-course.json"


@cache
def shipped_material(rules: Rules) -> Material:
    return parse_material(pkgutil.get_data(*material_file(rules).split("/", 1)) or b"")
