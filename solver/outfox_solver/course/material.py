"""What the course is made from, and its file. The page uses this too, so it loads no network."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

from outfox_engine.rules import Rules

FORMAT = 2


class Survey(NamedTuple):
    """What the adviser did. Each figure is a mean or a share, and lists go by area unless named."""

    games: int
    total: float
    points: list[float]
    fox_points: float
    lowest_area: float
    before_last_round: float
    """The total as the last round begins."""
    halfway: str
    """A typical sheet as the second half of the game begins, as a record's `sheet` line."""
    full: list[float]
    marks: list[float]
    on_plan: list[float]
    """The share of an area's marked boxes that the plan has too."""
    prizes: dict[str, float]
    """By the name of each printed bonus, how often it is earned."""
    free_marks: list[float]
    """The marks that come from bonuses in a game."""
    placed: list[dict[str, float]]
    """Each box's share of the marks that the player places. Boxes go by their names in records."""
    chains: list[list[str]]
    """The names of bonuses of which each paid for the next, the most frequent first."""
    faces_by_pick: list[float]
    low_first: float
    """The share of first picks that show no more than `LOW_FACE`."""
    highest_first_loss: float
    """What the best use of the highest die loses, as the first move of a game."""
    ended_early: float
    """The share of turns that run out of dice before the last pick."""
    passive_picks: list[float]
    passive_gain: float
    """What a passive pick gains over taking nothing."""
    rerolls_by_round: list[float]
    reroll_gain: float
    """What one gains over the best other move, when it is spent."""
    rerolls_unspent: float
    extras: list[float]
    extras_by_round: list[float]
    extras_when_passive: float


class Gain(NamedTuple):
    points: float
    standard_error: float


class Trials(NamedTuple):
    """A weak computer's games on the same dice, with each lesson and with none."""

    games: int
    untaught: float
    gains: dict[str, Gain]
    """By topic."""


class Material(NamedTuple):
    seed: str
    survey: Survey
    trials: Trials
    drills: dict[str, list[str]]
    """Each is a record whose last move is tempting and wrong. The task is to find a better one."""


def format_material(material: Material) -> str:
    parts = {"survey": material.survey._asdict(), "trials": material.trials._asdict()}
    return json.dumps({"format": FORMAT, **material._asdict(), **parts}, indent=1) + "\n"


def parse_material(content: bytes) -> Material:
    fields = json.loads(content)
    trials = Trials(**fields["trials"])
    trials = trials._replace(gains={topic: Gain(*gain) for topic, gain in trials.gains.items()})
    return Material(fields["seed"], Survey(**fields["survey"]), trials, fields["drills"])


def material_file(rules: Rules) -> str:
    """The import path of the game's material. The page fetches it, as no archive holds it."""
    return f"outfox_solver/course/on_demand/{rules.key}-course.json"


@cache
def shipped_material(rules: Rules) -> Material:
    return parse_material(pkgutil.get_data(*material_file(rules).split("/", 1)) or b"")
