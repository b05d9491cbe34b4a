"""Late starts from odd sheets of every kind, as the compiled games read them."""

from random import Random

import numpy as np

from outfox_engine import Position, Sheet, Table

from ..kernel.simulator import SEAT
from ..kernel.vectors import Array
from ..machine.seats import packed_seat
from ..odd_sheets import random_sheet

_ROUNDS_LEFT = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5)
_THIN_SHARE, _LOPSIDED_SHARE = 0.3, 0.4
_MOST_MARKS = 64
_THIN_MARKS_PER_ROUND = 3


def odd_start(table: Table, rng: Random) -> Array:
    """Every seat at the start of one round. Each has a sheet of its own."""
    number = max(table.rounds - rng.choice(_ROUNDS_LEFT), 1)
    sheets = [_any_sheet(table, number, rng) for _seat in table.seats]
    position = Position.at_turn(table, sheets, number, 0)
    return np.frombuffer(b"".join(packed_seat(position, seat) for seat in table.seats), SEAT)


def _any_sheet(table: Table, round_number: int, rng: Random) -> Sheet:
    is_thin, is_lopsided = rng.random() < _THIN_SHARE, rng.random() < _LOPSIDED_SHARE
    tries = rng.randrange(_THIN_MARKS_PER_ROUND * round_number if is_thin else _MOST_MARKS)
    weights = [rng.random() ** 5 if is_lopsided else 1 for _area in table.rules.areas]
    return random_sheet(table.rules, round_number, tries, weights, rng)
