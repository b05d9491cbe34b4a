"""How the shipped weights are made. All networks carry on from one that learnt solo play."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from outfox_engine.rules import Rules

from ..features import features_of
from ..shipped import RIVALS, SOLO, TABLE, spread_path, weights_path
from ..weights_file import format_spread, format_weights, parse_weights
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
    SOLO: (_SOLO_FINISH, _SOLO_CALIBRATION),
    TABLE: (_TABLE, _TABLE_FINISH, _STRONG_TABLE, _TABLE_CALIBRATION),
}

_SOLO_SPREAD = replace(
    _SOLO_CALIBRATION,
    games=120_000,
    rate=(6e-4, 5e-6),
    trace_decay=(0.7, 0.3),
    random_openings=0.1,
    short_sighted=0.2,
    thorough=False,
    spread=True,
)
_WATCHING = replace(
    _SOLO_SPREAD,
    tables=(2, 3, 2, 4, 2, 3),
    games=400_000,
    rate=(6e-4, 5e-6),
    temperature=(0.5, 0.3),
    trace_decay=(0.5, 0.2),
    random_openings=0.08,
    short_sighted=0.08,
    watches=True,
)
AIMS_RECIPE: Recipe = {RIVALS: (_WATCHING,), SOLO: (_SOLO_SPREAD,)}
"""Both networks for points gain a spread, and the table's also the rows for watching."""


def scaled(recipe: Recipe, scale: float) -> Recipe:
    return {
        name: tuple(
            replace(course, games=max(1, round(course.games * scale))) for course in courses
        )
        for name, courses in recipe.items()
    }


def games_in(recipe: Recipe) -> int:
    return sum(course.games for courses in recipe.values() for course in courses)


def follow(
    rules: Rules, recipe: Recipe, checkpoints: Path, out: Path, seed: int
) -> Iterator[Progress]:
    """Trains the networks for points, going on from the checkpoints that are there."""
    learner, base = Learner(features_of(rules), np.random.default_rng(seed)), None
    for name, courses in recipe.items():
        if base:
            learner.load(base)
        checkpoint = yield from _take_courses(learner, courses, checkpoints / name)
        if name == BASE:
            base = checkpoint
        else:
            content = format_weights(learner.weights(), learner.features)
            _write(out / weights_path(rules, name), content)


def follow_aims(
    rules: Rules, recipe: Recipe, checkpoints: Path, out: Path, seed: int
) -> Iterator[Progress]:
    """Trains what the aims need, starting from the networks for points that are in `out`."""
    for name, courses in recipe.items():
        is_new = name == RIVALS
        start = (out / weights_path(rules, TABLE if is_new else name)).read_bytes()
        learner = Learner(features_of(rules, watching=is_new), np.random.default_rng(seed))
        learner.add_to(parse_weights(start, features_of(rules)))
        yield from _take_courses(learner, courses, checkpoints / f"{name}-aim")
        weights = learner.weights()
        if is_new:
            _write(out / weights_path(rules, name), format_weights(weights, learner.features))
        _write(out / spread_path(rules, name), format_spread(learner.spread_weights(), weights))


def _take_courses(
    learner: Learner, courses: tuple[Course, ...], stem: Path
) -> Generator[Progress, None, Path]:
    """Progress counts the games since the last report. Returns the last checkpoint."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    for course in courses:
        # The name holds the start, so lengthening one course redoes those that build on it.
        start = reported = learner.games
        checkpoint = stem.with_name(f"{stem.name}-from-{start}.npz")
        if checkpoint.exists():
            learner.load(checkpoint)
        for progress in train(learner, course, start, checkpoint):
            yield progress._replace(games=progress.games - reported)
            reported = progress.games
    return checkpoint


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
