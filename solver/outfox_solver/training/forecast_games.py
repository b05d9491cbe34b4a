"""The games that the forecast learns from.

The forecast assumes that a player follows the hints from now on, whatever they did before. So
games have weak openings and careless picks, and a position teaches only if the moves from it to
the next throw were the adviser's.
"""

import numpy as np

from outfox_engine import Table, Track
from outfox_engine.rules import PICKS_PER_TURN, Rules

from ..features import MOST_ROWS
from ..forecast.goals import goals_in
from ..kernel.tables import tables_of
from ..kernel.vectors import Array
from ..limits import Limits
from ..machine.layouts import AREAS
from . import games

SAMPLE = np.dtype(
    [
        ("rows", np.int16, MOST_ROWS),
        ("facts", np.int64, AREAS),
        ("earned", np.int8, len(Track)),
        ("points", np.int16, AREAS),
        ("foxes", np.int8),
        ("is_over", np.bool_),
        ("teaches", np.bool_),
    ]
)
"""A seat before a throw or at the end. If it `teaches`, the next sample is where the hints led."""

_RANDOM_OPENINGS = _SHORT_SIGHTED_OPENINGS = 0.25
"""The shares of games that open so. An opening may last until the last round."""
_FORESIGHT = (5, 45)
_CARELESS_PICKS = 0.1
"""They are drawn before the dice, so leaving them out favours no kind of throw."""
_CARELESS_TEMPERATURE = 8


def play_samples(
    table: Table, networks: Array, seats: int, limits: Limits, rng: np.random.Generator
) -> Array:
    """The samples of this many seats' games, one seat after another."""
    styles = _styles(table, seats // table.players, rng)
    dice, seed = games.random_dice(rng, len(styles)), int(rng.integers(1 << 31))
    game = tables_of(table.rules)
    trace = games.play_games(game, networks, dice, styles, limits=limits, seed=seed)
    trace = trace[np.lexsort((trace["place"], trace["game"]))]

    style = styles[trace["game"], trace["place"]]
    opening = np.maximum(style["random_until"], style["short_sighted_until"])
    is_steady = style["steady"] >> trace["throw"] // games.THROWS_PER_PICK & 1
    is_weak = (trace["moment"] < opening) | (is_steady == 0)
    at_rest = np.flatnonzero(~trace["is_open"])
    no_weak_move_follows = np.append(np.diff(np.cumsum(is_weak)[at_rest]) == 0, False)
    teaches = no_weak_move_follows & ~trace["is_over"][at_rest]
    is_needed = teaches | np.roll(teaches, 1)

    samples = as_samples(table.rules, trace[at_rest[is_needed]])
    samples["teaches"] = teaches[is_needed]
    return samples


def as_samples(rules: Rules, entries: Array) -> Array:
    """Entries of a trace as samples, none of which teaches."""
    samples = np.zeros(len(entries), SAMPLE)
    for name in ("rows", "earned", "points", "foxes", "is_over"):
        samples[name] = entries[name]
    for area in rules.areas:
        marks, places = np.unique(entries["marks"][:, area], return_inverse=True)
        facts = np.fromiter(map(goals_in(area).facts, marks.tolist()), np.int64)
        samples["facts"][:, area] = facts[places]
    return samples


def _styles(table: Table, count: int, rng: np.random.Generator) -> Array:
    """All seats of a game end their opening together, so that what follows has strong opponents."""
    styles, turns = np.zeros((count, table.players), games.STYLE), table.rounds * table.turns
    limits = np.cumsum([_RANDOM_OPENINGS, _SHORT_SIGHTED_OPENINGS])
    kind = np.searchsorted(limits, rng.random((count, 1)))
    styles["random_until"] = (kind == 0) * rng.integers(1, turns - table.turns, (count, 1))
    styles["short_sighted_until"] = (kind == 1) * rng.integers(1, turns, (count, 1))
    styles["foresight"] = rng.integers(*_FORESIGHT, styles.shape)
    picks = turns * PICKS_PER_TURN
    is_steady = rng.random((*styles.shape, picks)) >= _CARELESS_PICKS
    styles["steady"] = is_steady @ (1 << np.arange(picks))
    styles["temperature"] = _CARELESS_TEMPERATURE
    return styles
