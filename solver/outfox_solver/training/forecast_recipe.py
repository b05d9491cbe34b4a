"""How the forecast's weights are made, on top of the networks for points."""

from collections.abc import Generator, Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from outfox_engine import Table
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules

from ..features import features_of
from ..forecast.forecaster import forecast_path
from ..forecast.network import format_forecasts
from ..kernel.evaluation import load_networks
from ..kernel.tables import tables_of
from ..kernel.vectors import Array
from ..limits import NO_SEARCH, SELF_PLAY_LIMITS, Limits
from ..shipped import SOLO, TABLE, weights_path
from ..weights_file import first_layer_digest, parse_weights
from .forecast_games import play_samples
from .forecast_learner import ForecastLearner


class Course(NamedTuple):
    tables: tuple[int, ...]
    """Table sizes, played in turn."""
    games: int
    """Counted once for each seat."""
    steps: int
    hidden: tuple[int, ...] = (160, 128)
    """The widths of the network's layers."""
    limits: Limits = SELF_PLAY_LIMITS


RECIPE = {SOLO: Course((1,), 576_000, 50_000), TABLE: Course((2, 3, 4), 576_000, 40_000)}
SEQUELS_RECIPE = {
    SOLO: Course((1,), 84_000, 12_000, hidden=(128, 96), limits=NO_SEARCH),
    TABLE: Course((2, 3, 4), 54_000, 8_000, hidden=(128, 96), limits=NO_SEARCH),
}
"""Their games are longer, so a smaller network learns from fewer, played without a search."""

_GAMES_PER_FILE = 12_000
"""At most. A file has one table size, and each size gets as many files."""
_BATCH = 1024
_TYPICAL_SAMPLES = 40_000
"""The whitening is measured on this many."""
_RATE = 2e-3
"""It rises to this over `_WARM_UP_STEPS`, and falls to 0 by the end."""
_WARM_UP_STEPS = 100
_TRACE_DECAY = (0.9, 0.5)
"""The λ of TD(λ) at the start and at the end."""


def scaled(scale: float, rules: Rules) -> dict[str, Course]:
    return {
        name: course._replace(games=ceil(course.games * scale), steps=ceil(course.steps * scale))
        for name, course in (RECIPE if rules is FIRST_GAME else SEQUELS_RECIPE).items()
    }


def work_in(recipe: dict[str, Course]) -> int:
    """Each game and each step of learning counts as one."""
    return sum(course.games + course.steps for course in recipe.values())


def follow(
    rules: Rules, recipe: dict[str, Course], checkpoints: Path, out: Path, seed: int
) -> Iterator[int]:
    """Reads the adviser's networks from `out`, and writes the forecast's weights beside them.

    It yields the work done since the last time. Games are kept in `checkpoints`, so that another
    run only learns from them again.
    """
    checkpoints.mkdir(parents=True, exist_ok=True)
    trained = {}
    for name, course in recipe.items():
        adviser = parse_weights((out / weights_path(rules, name)).read_bytes(), features_of(rules))
        digest, networks = first_layer_digest(adviser), load_networks(tables_of(rules), adviser)
        stem = checkpoints / f"forecast-{digest}-{seed}"
        samples = yield from _play(rules, networks, course, stem, seed)
        learner = yield from _learn(rules, networks[0]["first"], samples, course, seed)
        trained[name] = learner.weights(digest)
    path = out / forecast_path(rules)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(format_forecasts(trained))


def _play(
    rules: Rules, networks: Array, course: Course, stem: Path, seed: int
) -> Generator[int, None, Array]:
    parts = []
    cycles = ceil(course.games / (_GAMES_PER_FILE * len(course.tables)))
    per_file = ceil(course.games / (cycles * len(course.tables)))
    for number, start in enumerate(range(0, course.games, per_file)):
        table = Table(course.tables[number % len(course.tables)], rules=rules)
        count = min(per_file, course.games - start)
        file = stem.with_name(f"{stem.name}-{start}-to-{start + count}.npy")
        if not file.exists():
            rng = np.random.default_rng([seed, table.players, number])
            draft = file.with_suffix(".draft.npy")
            seats = max(count, table.players)
            np.save(draft, play_samples(table, networks, seats, course.limits, rng))
            draft.replace(file)
        parts.append(np.load(file, mmap_mode="r"))
        yield count
    return np.concatenate(parts)


def _learn(
    rules: Rules, first: Array, samples: Array, course: Course, seed: int
) -> Generator[int, None, ForecastLearner]:
    rng, steps = np.random.default_rng(seed), course.steps
    typical = rng.choice(samples, _TYPICAL_SAMPLES)
    learner = ForecastLearner(rules, course.hidden, first, typical, rng)
    with threadpool_limits(1):
        for step in range(steps):
            done, start = step / steps, rng.integers(max(1, len(samples) - _BATCH))
            rate = _RATE * min(1, (step + 1) / _WARM_UP_STEPS) * (1 - done)
            decay = float(np.interp(done, (0, 1), _TRACE_DECAY))
            learner.learn(samples[start : start + _BATCH], rate, decay)
            yield 1
    return learner
