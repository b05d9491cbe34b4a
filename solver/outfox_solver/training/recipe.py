"""How the shipped weights are made. The table network carries on from the solo one."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..weights_file import format_weights
from .learner import Learner
from .trainer import Course, Progress, train

_SOLO = Course(
    tables=(1,),
    games=4_000_000,
    rate=(1.5e-3, 2e-5),
    temperature=(1.5, 0.5),
    trace_decay=(0.4, 0.3),
    head_starts=0.15,
    weak_games=0.06,
)
_TABLE = replace(_SOLO, tables=(2, 3, 4), games=2_500_000, rate=(8e-4, 2e-5), head_starts=0.05)
RECIPE = {"solo": (_SOLO,), "table": (_TABLE,)}


def scaled_recipe(scale: float) -> list[tuple[str, Course]]:
    return [
        (name, replace(course, games=max(1, round(course.games * scale))))
        for name, courses in RECIPE.items()
        for course in courses
    ]


def follow(
    recipe: list[tuple[str, Course]], checkpoints: Path, out: Path, seed: int
) -> Iterator[Progress]:
    """Trains every course in turn, going on from the checkpoints that are there."""
    checkpoints.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    learner = Learner(np.random.default_rng(seed))
    for number, (name, course) in enumerate(recipe, 1):
        start, checkpoint = learner.games, checkpoints / f"course-{number}.npz"
        if checkpoint.exists():
            learner.load(checkpoint)
        yield from train(learner, course, start, checkpoint)
        (out / f"{name}.bin").write_bytes(format_weights(learner.weights()))
