"""Learns the solo ladder of `aims.target`: the chance of ending at least so far from the estimate.

Each game has one careless pick, and teaches from there on. So the head also knows the positions
after a gamble, and every outcome comes from play for points.
"""

from collections.abc import Generator

import numpy as np
from threadpoolctl import threadpool_limits

from outfox_engine import Table
from outfox_engine.rules import PICKS_PER_TURN

from ..aims.chance import LEAD_UNIT, LOWEST_RUNG, RUNG_STEP, RUNGS
from ..kernel.evaluation import load_networks
from ..kernel.tables import tables_of
from ..kernel.vectors import Array
from ..limits import Limits
from ..points import POINT
from ..weights_file import NARROW, Weights
from . import games
from .learner import OUTPUT_POINTS, Head, Learner, new_layer
from .trainer import Progress

_GAMES_AT_ONCE = 2000
_BATCH = 512
_REPLAYS = 5
_RATE = 1.5e-3
_CARELESS_TEMPERATURE = 8
_LATE_GAMES = 0.75
"""The share of games whose careless pick is in the last round, where the head ranks the moves."""
_WEAK_OPENINGS = 0.25
_FORESIGHT = (10, 50)
_RUNGS = np.arange(RUNGS, dtype=np.float32) * RUNG_STEP + LOWEST_RUNG


def train_ladder(
    learner: Learner, count: int, limits: Limits, rng: np.random.Generator
) -> Generator[Progress, None, Weights]:
    """Plays this many games with the learner's network, which stays as it is."""
    assert LEAD_UNIT == OUTPUT_POINTS * POINT
    samples = []
    networks = load_networks(tables_of(learner.features.rules), learner.weights())
    with threadpool_limits(1):
        for start in range(0, count, _GAMES_AT_ONCE):
            played = min(_GAMES_AT_ONCE, count - start)
            entries = _play(Table(rules=learner.features.rules), networks, played, limits, rng)
            rows = np.ascontiguousarray(entries["rows"])
            expected = entries["total"] + learner.predict(rows)
            samples.append((rows, entries["final"] - expected))
            yield Progress(played, entries["final"].mean(), expected.mean(), 0)
        all_rows, surprises = map(np.concatenate, zip(*samples, strict=True))
        head = _fitted(learner, all_rows, surprises, rng)
    return learner.rounded(head)._replace(games=count)


def _play(
    table: Table, networks: Array, count: int, limits: Limits, rng: np.random.Generator
) -> Array:
    last_round = (table.rounds - 1) * table.turns * PICKS_PER_TURN
    careless = np.where(
        rng.random(count) < _LATE_GAMES,
        last_round + rng.integers(PICKS_PER_TURN, size=count),
        rng.integers(last_round, size=count),
    )
    styles = np.zeros(count, games.STYLE)
    styles["temperature"], styles["steady"] = _CARELESS_TEMPERATURE, ~(1 << careless)
    opening = rng.integers(careless // PICKS_PER_TURN + 1)
    styles["short_sighted_until"] = opening * (rng.random(count) < _WEAK_OPENINGS)
    styles["foresight"] = rng.integers(*_FORESIGHT, count)
    dice, seed = games.random_dice(rng, count), int(rng.integers(1 << 31))
    game = tables_of(table.rules)
    trace = games.play_games(game, networks, dice, styles[:, None], limits=limits, seed=seed)
    # Within the careless pick, only its last decision is followed by good play.
    first = careless[trace["game"]] + trace["is_open"]
    teaches = (trace["throw"] // games.THROWS_PER_PICK >= first) & (trace["move"] >= 0)
    entries: Array = trace[teaches & ~trace["is_over"]]
    return entries


def _fitted(learner: Learner, rows: Array, surprises: Array, rng: np.random.Generator) -> Head:
    head = Head(rng)
    head.third = new_layer(NARROW, RUNGS)
    # Each unit starts as a straight ladder with a small random tilt and offset.
    tilts, offsets = rng.normal(0, 0.1, (2, NARROW, 1))
    head.third[0] = offsets - (tilts + 0.1) * _RUNGS / OUTPUT_POINTS
    head.bias[0] = 0.5
    steps = max(1, len(rows) * _REPLAYS // _BATCH)
    for step in range(steps):
        picks = rng.integers(len(rows), size=_BATCH)
        hidden = learner.hidden(rows.take(picks, axis=0))
        narrow, leads = head.forward(hidden)
        slope = (_share_below(leads) - (surprises[picks, None] >= _RUNGS)) / np.float32(_BATCH)
        slopes = slope @ head.third[0].T
        slopes[:, 1:] *= narrow[:, 1:] > 0
        head.step(hidden, narrow, slopes, slope, _RATE * (1 - step / steps))
    return head


def _share_below(deviations: Array) -> Array:
    """The normal distribution function, by an approximation that is within 0.0002."""
    shares: Array = 0.5 + 0.5 * np.tanh(deviations * (0.79788 + 0.035677 * deviations**2))
    return shares
