"""How the shipped weights are made. Both networks carry on from one that learnt solo play."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..weights_file import format_weights
from .learner import Learner
from .trainer import Course, Progress, train

Recipe = dict[str, tuple[Course, ...]]

BASE = "base"
_BASE = Course(
    tables=(1,),
    games=4_000_000,
    rate=(1.5e-3, 2e-5),
    temperature=(1.5, 0.5),
    trace_decay=(0.4, 0.3),
    head_starts=0.15,
    random_openings=0.06,
    short_sighted=0.06,
)
_REFINE = Course(
    tables=(1,),
    games=7_000_000,
    rate=(6e-4, 5e-6),
    temperature=(0.8, 0.4),
    trace_decay=(0.25, 0.2),
    head_starts=0.03,
    random_openings=0.05,
    short_sighted=0.12,
    foresight=(5, 40),
    replays=1,
    revivals_until=0.5,
)
_TABLE = replace(_REFINE, tables=(2, 3, 4), games=2_600_000, revivals_until=0)
_SOLO_FINISH = replace(
    _REFINE,
    games=400_000,
    rate=(3e-5, 2e-6),
    temperature=(0.3, 0.3),
    trace_decay=(0.65, 0.65),
    head_starts=0,
    random_openings=0.15,
    short_sighted=0.25,
    foresight=(8, 30),
    revivals_until=0,
    thorough=True,
)
"""Makes the figures come true: it plays as the page does, and trusts results over estimates."""
_TABLE_FINISH = replace(_SOLO_FINISH, tables=_TABLE.tables, games=500_000)
_STRONG_TABLE = replace(
    _TABLE_FINISH,
    games=180_000,
    temperature=(0, 0),
    trace_decay=(0.85, 0.85),
    random_openings=0.05,
    short_sighted=0.02,
)
"""Weak opponents leave better platters, so figures learnt among them are too high among strong."""
_SOLO_CALIBRATION = replace(
    _SOLO_FINISH,
    games=150_000,
    rate=(1e-5, 1e-6),
    temperature=(0, 0),
    trace_decay=(0.78, 0.78),
    short_sighted=0.4,
    foresight=(8, 40),
)
_TABLE_CALIBRATION = replace(
    _STRONG_TABLE, games=200_000, rate=(1e-5, 1e-6), trace_decay=(0.92, 0.92), random_openings=0.12
)
"""These two take the last optimism out of weak sheets, where it would pass for bad luck."""
RECIPE: Recipe = {
    BASE: (_BASE, _REFINE),
    "solo": (_SOLO_FINISH, _SOLO_CALIBRATION),
    "table": (_TABLE, _TABLE_FINISH, _STRONG_TABLE, _TABLE_CALIBRATION),
}


def scaled_recipe(scale: float) -> Recipe:
    return {
        name: tuple(
            replace(course, games=max(1, round(course.games * scale))) for course in courses
        )
        for name, courses in RECIPE.items()
    }


def follow(recipe: Recipe, checkpoints: Path, out: Path, seed: int) -> Iterator[Progress]:
    """Trains every course in turn, going on from the checkpoints that are there.

    Progress counts the games of all courses so far.
    """
    checkpoints.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    learner, played, base = Learner(np.random.default_rng(seed)), 0, None
    for name, courses in recipe.items():
        if base:
            learner.load(base)
        for course in courses:
            # The name holds the start, so lengthening one course redoes those that build on it.
            start = learner.games
            checkpoint = checkpoints / f"{name}-from-{start}.npz"
            if checkpoint.exists():
                learner.load(checkpoint)
            for progress in train(learner, course, start, checkpoint):
                yield progress._replace(games=played + progress.games - start)
            played += course.games
        if name == BASE:
            base = checkpoint
        else:
            (out / f"{name}.bin").write_bytes(format_weights(learner.weights()))
