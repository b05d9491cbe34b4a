"""Plays seeded games in training's compiled loop, by the adviser's first guesses.

That is a hundred times as fast as looking ahead, for figures that need thousands of games.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from outfox_engine import Table
from outfox_solver import shipped
from outfox_solver.kernel.evaluation import load_networks
from outfox_solver.kernel.tables import tables_of
from outfox_solver.kernel.vectors import Array
from outfox_solver.limits import THOROUGH_LIMITS
from outfox_solver.training import games

ALWAYS = 99
"""More turns than a game has."""


@cache
def _networks(table: Table, *, has_aim: bool) -> Array:
    name = shipped.network_for_chances(table) if has_aim else shipped.network_for_points(table)
    weights = shipped.shipped_weights(table.rules, name)
    network = (weights, shipped.shipped_head(table.rules, name, weights)) if has_aim else weights
    return load_networks(tables_of(table.rules), network)


def play(table: Table, seeds: Sequence[str], **style: int) -> Array:
    """The trace of a game for each seed. `training.games.STYLE` explains the style."""
    styles = np.zeros((len(seeds), table.players), games.STYLE)
    for name, value in style.items():
        styles[name] = value
    networks, dice = _networks(table, has_aim="aim" in style), games.seeded_dice(seeds, table)
    return games.play_games(tables_of(table.rules), networks, dice, styles, limits=THOROUGH_LIMITS)
