"""How the shipped weights are made. All networks carry on from one that learnt solo play."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules

from ..features import features_of
from ..games import require_adviser
from ..limits import NO_SEARCH, PLAYOUT_LIMITS, THOROUGH_LIMITS
from ..shipped import ODD, RIVALS, SOLO, TABLE, head_path, weights_path
from ..weights_file import first_layer_digest, format_head, format_weights, parse_weights
from .ladder import train_ladder
from .learner import Learner
from .trainer import NO_LEANING, Course, Leaning, Progress, train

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
    limits=THOROUGH_LIMITS,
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
_ODD_SHEETS = replace(
    _REFINE,
    tables=(1, 2, 1, 3, 1, 4),
    games=260_000,
    rate=(8e-4, 1e-5),
    temperature=(1, 0.4),
    trace_decay=(0.7, 0.5),
    head_starts=0,
    random_openings=0.3,
    short_sighted=0.08,
    odd_sheets=0.9,
    replays=2,
    revivals_until=0.3,
    limits=NO_SEARCH,
)
"""It carries on from the solo network, for every table size."""
_ODD_STEP = 16
"""That network is seldom needed, so its first layer is rounded coarsely, for a smaller file."""
RECIPE: Recipe = {
    BASE: (_BASE, _REFINE),
    SOLO: (_SOLO_FINISH, _SOLO_CALIBRATION),
    ODD: (_ODD_SHEETS,),
    TABLE: (_TABLE, _TABLE_FINISH, _STRONG_TABLE, _TABLE_CALIBRATION),
}

_WATCHING = Course(
    tables=(2, 3, 2, 4, 2, 3),
    games=400_000,
    rate=(6e-4, 5e-6),
    temperature=(0.5, 0.3),
    trace_decay=(0.5, 0.2),
    head_starts=0,
    random_openings=0.08,
    short_sighted=0.08,
    foresight=(8, 40),
    replays=1,
    watches=True,
    spread=True,
)
"""Seats play for points here. Learning among seats that deny each other gave a weaker player."""
AIMS_RECIPE: Recipe = {RIVALS: (_WATCHING,), SOLO: (replace(_WATCHING, games=240_000),)}
"""The solo ladder has a method of its own, which takes only the games and limits from here."""

_QUICK = replace(
    _REFINE,
    games=1_000_000,
    rate=(1.3e-3, 2e-5),
    temperature=(1, 0.4),
    trace_decay=(0.5, 0.3),
    head_starts=0.05,
    short_sighted=0.08,
    limits=NO_SEARCH,
)
"""Where moves are many, a search costs more games than it is worth."""
_QUICK_TABLE = replace(
    _QUICK,
    tables=_TABLE.tables,
    games=360_000,
    rate=(7e-4, 1e-5),
    temperature=(0.7, 0.4),
    trace_decay=(0.45, 0.3),
    head_starts=0.02,
    revivals_until=0,
)
_QUICK_FINISH = replace(
    _SOLO_FINISH,
    games=24_000,
    rate=(4e-5, 3e-6),
    temperature=(0, 0),
    trace_decay=(0.85, 0.85),
    random_openings=0.08,
    short_sighted=0.12,
    replays=1.5,
)
_QUICK_TABLE_FINISH = replace(
    _QUICK_FINISH, tables=_TABLE.tables, trace_decay=(0.92, 0.92), short_sighted=0.02
)
_QUICK_CALIBRATION = replace(
    _QUICK_FINISH, games=50_000, rate=(2e-5, 1e-6), trace_decay=(0.9, 0.9), random_openings=0.25
)
_QUICK_TABLE_CALIBRATION = replace(
    _QUICK_TABLE_FINISH,
    games=90_000,
    rate=(3e-5, 1e-6),
    trace_decay=(0.97, 0.97),
    random_openings=0.04,
    short_sighted=0.01,
)
_MORE = replace(_QUICK, games=300_000, rate=(3e-4, 1e-5))
_LOOKING_AHEAD = replace(
    _QUICK,
    games=300_000,
    rate=(5e-4, 1e-5),
    temperature=(1, 0.6),
    trace_decay=(0.4, 0.4),
    head_starts=0.02,
    looks_ahead=6,
    replays=2,
    revivals_until=0.3,
)
_LOOKING_AHEAD_FINISH = replace(
    _LOOKING_AHEAD,
    games=16_000,
    rate=(4e-5, 2e-6),
    temperature=(0.4, 0.2),
    trace_decay=(0.8, 0.8),
    random_openings=0.08,
    short_sighted=0.12,
    revivals_until=0,
    limits=PLAYOUT_LIMITS,
)
"""With the luck taken out of their targets, these learn more from a game than the others."""
_QUICK_WATCHING = replace(_WATCHING, games=100_000, limits=NO_SEARCH)
QUICK_AIMS_RECIPE: Recipe = {
    RIVALS: (_QUICK_WATCHING,),
    SOLO: (replace(_QUICK_WATCHING, games=60_000),),
}


def quick_recipe(leaning: Leaning) -> Recipe:
    """It leans one way for a start, lets go bit by bit, and then plays for points alone."""
    pushed = replace(
        _BASE,
        games=30_000,
        rate=(3e-3, 2e-3),
        temperature=(2, 1.2),
        trace_decay=(0.85, 0.6),
        replays=1,
        limits=NO_SEARCH,
        leaning=(leaning, leaning),
    )
    let_go = replace(
        pushed,
        rate=(2e-3, 7e-4),
        temperature=(1.2, 0.8),
        trace_decay=(0.6, 0.5),
        leaning=(leaning, NO_LEANING),
    )
    return {
        BASE: (pushed, let_go, _QUICK),
        SOLO: (_QUICK_FINISH, _QUICK_CALIBRATION, _MORE, _LOOKING_AHEAD, _LOOKING_AHEAD_FINISH),
        ODD: (_ODD_SHEETS,),
        TABLE: (_QUICK_TABLE, _QUICK_TABLE_FINISH, _QUICK_TABLE_CALIBRATION),
    }


def recipes_for(rules: Rules) -> tuple[Recipe, Recipe]:
    """The one for points and the one for the aims."""
    if rules is FIRST_GAME:
        return RECIPE, AIMS_RECIPE
    return quick_recipe(require_adviser(rules).leaning or NO_LEANING), QUICK_AIMS_RECIPE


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
        if base and name != ODD:
            learner.load(base)
        checkpoint = yield from _take_courses(learner, courses, checkpoints / name)
        if name == BASE:
            base = checkpoint
        else:
            weights = learner.weights(_ODD_STEP if name == ODD else 1)
            _write(out / weights_path(rules, name), format_weights(weights, learner.features))


def follow_aims(
    rules: Rules, recipe: Recipe, checkpoints: Path, out: Path, seed: int
) -> Iterator[Progress]:
    """Trains what the aims need, starting from the networks for points that are in `out`."""
    rng = np.random.default_rng(seed)

    def learner_on(name: str, *, watching: bool) -> Learner:
        content = (out / weights_path(rules, name)).read_bytes()
        learner = Learner(features_of(rules, watching=watching), rng)
        learner.add_to(parse_weights(content, features_of(rules)))
        return learner

    if RIVALS in recipe:
        learner = learner_on(TABLE, watching=True)
        # A checkpoint is of use only while the network that it started from stays the same.
        stem = checkpoints / f"{RIVALS}-{first_layer_digest(learner.weights())}"
        yield from _take_courses(learner, recipe[RIVALS], stem)
        weights, spread = learner.weights(), learner.rounded(learner.spread)
        _write(out / weights_path(rules, RIVALS), format_weights(weights, learner.features))
        _write(out / head_path(rules, RIVALS), format_head(spread, weights))
    if SOLO in recipe:
        learner = learner_on(SOLO, watching=False)
        [course] = recipe[SOLO]
        ladder = yield from train_ladder(learner, course.games, course.limits, rng)
        _write(out / head_path(rules, SOLO), format_head(ladder, learner.weights()))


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
