"""TD(λ) from self-play. Games are played with the rounded weights, as the page would play them."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from outfox_engine import Table

from ..features import MOST_ROWS
from ..kernel.evaluation import load_networks
from ..kernel.simulator import SEAT
from ..kernel.tables import Tables, tables_of
from ..kernel.vectors import Array, compiled
from ..limits import SELF_PLAY_LIMITS, Limits
from ..machine.layouts import AREAS
from ..points import POINT
from . import games
from .learner import Learner
from .odd_starts import odd_start

_SEATS_PER_SHARE = 96
_SHARES_PER_CYCLE = 6
"""A cycle plays this many shares of games side by side, while the learner works on older ones."""
_MEMORY = 600_000
"""Recent samples that batches are drawn from, which breaks up the likeness within a game."""
_CYCLES_PER_CHECKPOINT = 50
_VARIANCE_DECAY = 0.85
"""The least λ for variances. They start from nothing, and must travel back through a whole game."""

Leaning = tuple[float, ...]
"""By area, what a point there counts beyond itself."""
NO_LEANING: Leaning = (0,) * AREAS


@dataclass(frozen=True)
class Course:
    """A stretch of training. Each pair runs linearly from its first value to its second."""

    tables: tuple[int, ...]
    """Table sizes, played in turn."""
    games: int
    """Counted once for each seat."""
    rate: tuple[float, float]
    temperature: tuple[float, float]
    trace_decay: tuple[float, float]
    """The λ of TD(λ), applied once for each throw."""
    head_starts: float
    """The share of games that begin with free marks, to try styles that self-play avoids."""
    random_openings: float
    short_sighted: float
    """These two shares lead to the weak sheets that people reach and self-play does not."""
    odd_sheets: float = 0
    """The share of games that start late, from thin, full or lopsided sheets."""
    looks_ahead: int = 0
    """With some samples, a position learns their mean after the next throw, and not the one throw
    that fell. That takes most of the luck out of what it learns."""
    foresight: tuple[int, int] = (5, 60)
    """The range that a short-sighted seat's foresight is drawn from: see `opponents`."""
    batch: int = 512
    replays: float = 1.5
    """How often a sample is learnt from, on average."""
    revivals_until: float = 0
    """The share of the course in which idle units are started afresh at every checkpoint."""
    limits: Limits = SELF_PLAY_LIMITS
    leaning: tuple[Leaning, Leaning] = (NO_LEANING, NO_LEANING)
    """Pushes self-play towards a style, or away from one that it would settle into."""
    watches: bool = False
    """Also learn from the positions in which a seat watches another's picks."""
    spread: bool = False
    """Also learn how far the final total strays from the estimate."""


class Progress(NamedTuple):
    games: int
    mean: float
    """Of the games played with neither a head start nor a handicap, exploring moves included."""
    expected: float
    error: float


def train(learner: Learner, course: Course, start: int, checkpoint: Path) -> Iterator[Progress]:
    """Goes on until the learner has played the course's games, counting from `start`.

    The result depends on the checkpoint it resumes from, but not on the number of cores.
    """
    memory, game = _Memory(), tables_of(learner.features.rules)
    with threadpool_limits(1), ThreadPoolExecutor(os.cpu_count()) as pool:
        cycle = 0
        while (done := (learner.games - start) / course.games) < 1:
            rngs = np.random.default_rng(learner.games).spawn(_SHARES_PER_CYCLE + 1)
            weights = learner.weights()
            playing = (weights, learner.rounded(learner.spread)) if course.spread else weights
            networks = load_networks(game, playing)
            lesson = pool.submit(memory.teach, learner, course, done, rngs.pop())
            shares = [
                pool.submit(_play_share, game, networks, course, done, share, rng)
                for share, rng in enumerate(rngs)
            ]
            rows, targets, starts = map(
                np.concatenate, zip(*(s.result() for s in shares), strict=True)
            )
            error = lesson.result()
            memory.add(rows, targets)
            learner.games += _SEATS_PER_SHARE * _SHARES_PER_CYCLE
            cycle += 1
            if cycle % _CYCLES_PER_CHECKPOINT == 0:
                if done < course.revivals_until:
                    learner.revive(rows, np.random.default_rng(learner.games))
                learner.save(checkpoint)
            yield Progress(
                learner.games, starts["final"].mean(), starts["best"].mean() / POINT, error
            )
    learner.save(checkpoint)


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


class _Memory:
    def __init__(self) -> None:
        self._rows = np.zeros((_MEMORY, MOST_ROWS), np.int16)
        self._targets = np.zeros((_MEMORY, 2), np.float32)
        self._added = self._fresh = 0

    def add(self, rows: Array, targets: Array) -> None:
        places = np.arange(self._added, self._added + len(rows)) % _MEMORY
        self._rows[places], self._targets[places] = rows, targets
        self._added += len(rows)
        self._fresh = len(rows)

    def teach(
        self, learner: Learner, course: Course, done: float, rng: np.random.Generator
    ) -> float:
        batches = round(self._fresh * course.replays / course.batch)
        # Early targets go stale quickly, so the memory grows with the learner's experience.
        reach = min(self._added, _MEMORY, self._fresh + learner.games)
        errors = 0.0
        for _ in range(batches):
            picks = (self._added - 1 - rng.integers(reach, size=course.batch)) % _MEMORY
            rows = self._rows.take(picks, axis=0)
            points, variances = self._targets.take(picks, axis=0).T
            rate = _between(course.rate, done)
            errors += learner.learn(rows, points, rate, variances if course.spread else None)
        return float(np.sqrt(errors / max(batches, 1)))


def _play_share(
    game: Tables, networks: Array, course: Course, done: float, share: int, rng: np.random.Generator
) -> tuple[Array, Array, Array]:
    players = course.tables[share % len(course.tables)]
    shape = (_SEATS_PER_SHARE // players, players)
    styles = np.zeros(shape, games.STYLE)
    styles["watches"] = course.watches
    styles["temperature"] = _between(course.temperature, done) * rng.uniform(0.3, 1.7, shape)
    styles["looks_ahead"] = course.looks_ahead
    limits = np.cumsum([course.head_starts, course.random_openings, course.short_sighted])
    kind = np.searchsorted(limits, rng.random(shape))
    styles["free_marks"] = (kind == 0) * rng.integers(1, 7, shape)
    styles["random_until"] = (kind == 1) * rng.integers(1, 3 * max(players, 2) + 1, shape)
    styles["short_sighted_until"] = (kind == 2) * rng.integers(2, 30, shape)
    styles["foresight"] = rng.integers(*course.foresight, shape)

    is_odd, seats = rng.random(len(styles)) < course.odd_sheets, np.zeros(shape, SEAT)
    for number in np.flatnonzero(is_odd):
        seats[number] = odd_start(Table(players, rules=game.rules), Random(rng.random()))

    dice = games.random_dice(rng, len(styles))
    seed = int(rng.integers(1 << 31))
    leaning = [_between(ends, done) for ends in zip(*course.leaning, strict=True)]
    trace = games.play_games(
        game,
        networks,
        dice,
        styles,
        limits=course.limits,
        seed=seed,
        leaning=leaning,
        starts=seats,
    )
    targets = np.empty((len(trace), 2), np.float32)
    _write_targets(trace, _between(course.trace_decay, done), np.zeros((players, 3)), targets)
    kept = ~trace["is_over"]
    starts = trace[trace["move"] == games.START]
    is_plain = (kind == len(limits)) & ~is_odd[:, None]
    return trace["rows"][kept], targets[kept], starts[is_plain.ravel()]


@compiled
def _write_targets(trace: Array, decay: float, later: Array, targets: Array) -> None:
    """The points to come after each decision, and their variance.

    A return is the next decision's best value plus a share of the surprises after it, so what an
    exploring move loses is not held against the positions before it. A variance is the square of
    the next surprise plus the variance after it. `later` holds each seat's next figures.
    """
    for index in range(len(trace) - 1, -1, -1):
        entry = trace[index]
        seat, chosen, best = later[entry.place], entry.chosen / POINT, entry.best / POINT
        outcome, variance = chosen, 0.0
        if not entry.is_over:
            outcome, variance = seat[0], (seat[1] - chosen) ** 2 + seat[2]
        if entry.ahead:
            outcome += entry.ahead / POINT - seat[1]
        targets[index, 0], targets[index, 1] = outcome - entry.banked / POINT, variance
        kept = 1 if entry.is_open else decay
        seat[0], seat[1] = best + kept * (outcome - chosen), best
        kept = max(kept, _VARIANCE_DECAY)
        seat[2] = kept * variance + (1 - kept) * (entry.spread / POINT) ** 2
