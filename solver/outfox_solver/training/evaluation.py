"""The network, compiled: the same features and the same integers, so it gives the same figures."""

import numpy as np

from .. import features
from ..aims import chance
from ..aims.chance import RUNGS
from ..features import ACTIVE_EXTRAS, FIRST_THROW, MOST_ROWS, PASSIVE_EXTRAS
from ..features.area import AreaFeatures
from ..features.dice import DiceFeatures
from ..features.groups import NO_ROW
from ..features.reserves import ReserveFeatures
from ..features.turn import TurnFeatures
from ..network import OUTPUT_SHIFT, SECOND_SHIFT
from ..points import POINT
from ..weights_file import NARROW, OFFSET, WIDTH, Weights
from . import simulator as sim
from .constants import allow_functions_of, allow_objects_of
from .kernels import Array, Struct, aligned_zeros, compiled, second_layer, swap_rows, widened
from .tables import Tables

allow_functions_of(features.dice, chance)
allow_objects_of(features.Features, AreaFeatures, DiceFeatures, ReserveFeatures, TurnFeatures)

_HEAD = np.dtype(
    [
        ("paired", np.int16, (WIDTH // 2, NARROW, 2)),
        ("second_bias", np.int64, NARROW),
        ("third", np.int64, (RUNGS, NARROW)),
    ]
)
SCRATCH = [
    ("sums", np.int16, WIDTH),
    ("units", np.int16, WIDTH),
    ("narrow", np.int32, NARROW),
    *((name, np.int16, MOST_ROWS) for name in ("rows", "summed", "added", "taken")),
    ("summed_network", np.int64),
    ("target", np.int64),
    ("leaning", np.int64, sim.AREAS),
]
"""The fields that `estimate` needs in a thread's own record. A `target` of 0 is none.

`leaning` is what a point in each area counts beyond itself, in `POINT`s. Only training has any.
"""
_TO_COME, _FURTHER = range(2)


def load_networks(game: Tables, *networks: Weights | tuple[Weights, Weights]) -> Array:
    """Each is a network's weights, or a pair of those and its further head's."""
    layout = [
        ("first", np.int16, (game.features.groups.row_count, WIDTH)),
        ("heads", _HEAD, 2),
        ("head_count", np.int64),
        ("number", np.int64),
        ("padding", np.int64, 6),
    ]
    loaded = aligned_zeros((len(networks),), np.dtype(layout))
    loaded["number"] = range(len(networks))
    for network, given in zip(loaded, networks, strict=True):
        heads = [given] if isinstance(given, Weights) else given
        first = signed(heads[0].first).reshape(-1, WIDTH)
        network["first"][: len(first)], network["head_count"] = first, len(heads)
        for head, weights in zip(network["heads"], heads, strict=False):
            head["paired"] = signed(weights.second).reshape(-1, 2, NARROW).transpose(0, 2, 1)
            head["second_bias"] = weights.second_bias
            head["third"].flat[: len(weights.third)] = weights.third
    return loaded


def signed(stored: bytes) -> Array:
    numbers: Array = np.frombuffer(stored, "<u2") - np.uint16(OFFSET)
    return numbers.view(np.int16)


@compiled
def write_rows(game: Tables, seat: Struct, rows: Array) -> int:
    """Writes the seat's features and returns their number."""
    seen, at = game.features, 0
    for area in range(sim.AREAS):
        at = seen.write_area(area, seat.marks[area], seat.points[area], rows, at)
    at = seen.write_foxes(sim.lowest_area(seat), seat.foxes, rows, at)
    at = seen.reserves.write(seat.left, seat.earned, seat.owed, seat.joker_numbers_spent, rows, at)
    stage, marks, dice = seat.stage, seat.marks, seat.dice
    at = seen.write_clock(seat.players, seat.place, seat.moment, stage, seat.choosing, rows, at)
    extras = 1 if seat.left[sim.EXTRAS] else 0
    if seat.picks_watched:
        at = seen.dice.write_watched(marks, dice, seat.hand, seat.platter, extras, rows, at)
        return seen.write_watched(seat.picks_watched, seat.offer, rows, at)
    if stage <= FIRST_THROW:
        return at
    at = seen.dice.write(marks, dice, seat.hand, seat.used, extras, rows, at)
    returnable = seat.platter if stage < ACTIVE_EXTRAS and seat.left[sim.RETURNS] else 0
    crosses, value = seat.crosses, seat.cross_value
    return seen.turn.write(dice, seat.fields, returnable, seat.returning, crosses, value, rows, at)


@compiled
def banked(seat: Struct, scratch: Struct) -> int:
    """What the sheet is worth as it stands, in `POINT`s."""
    worth = sim.total_of(seat) * POINT
    for area in range(sim.AREAS):
        worth += seat.points[area] * scratch.leaning[area]
    return worth


@compiled
def _sum_first_layer(network: Struct, count: int, scratch: Struct) -> None:
    """One position differs from the last in few rows, so only those are exchanged in the sums."""
    if network.number != scratch.summed_network:
        scratch.summed_network = network.number
        scratch.summed[:], scratch.sums[:] = NO_ROW, 0
    changes = 0
    for index in range(MOST_ROWS):
        row, old = scratch.rows[index] if index < count else NO_ROW, scratch.summed[index]
        scratch.added[changes], scratch.taken[changes], scratch.summed[index] = row, old, row
        changes += row != old
    swap_rows(network.first, scratch.added, scratch.taken, changes, scratch.sums)


@compiled
def _output(head: Struct, which: int, scratch: Struct) -> int:
    second_layer(scratch.sums, head.paired, scratch.units, scratch.narrow)
    output = 0
    for unit in range(NARROW):
        level = scratch.narrow[unit] + head.second_bias[unit] >> SECOND_SHIFT
        output += (max(level, 0) if unit else level) * head.third[which, unit]
    return output >> OUTPUT_SHIFT


@compiled
def estimate(game: Tables, seat: Struct, network: Struct, scratch: Struct) -> int:
    """Sets the seat's `mean` and `spread`, and returns the mean.

    A seat with nothing left to do in its turn first moves on to the next.
    """
    if ACTIVE_EXTRAS <= seat.stage <= PASSIVE_EXTRAS and not sim.is_open(seat):
        sim.open_turn(game, seat, seat.moment + 1)
    seat.mean, seat.spread = banked(seat, scratch), 0
    if seat.stage != sim.OVER:
        _sum_first_layer(network, write_rows(game, seat, scratch.rows), scratch)
        seat.mean += _output(network.heads[_TO_COME], widened(0), scratch)
        if network.head_count > _FURTHER and seat.players > 1:
            seat.spread = max(_output(network.heads[_FURTHER], widened(0), scratch), 0)
    if scratch.target:
        seat.lead = _lead_to_target(seat, network.heads[_FURTHER], scratch)
    return int(seat.mean)


@compiled
def _lead_to_target(seat: Struct, ladder: Struct, scratch: Struct) -> float:
    if seat.stage == sim.OVER:
        return chance.final_lead(seat.mean >= scratch.target * POINT)
    rung = chance.rung_below(scratch.target, seat.mean)
    lower, upper = _output(ladder, rung, scratch), _output(ladder, rung + 1, scratch)
    return chance.lead_between(lower, upper, scratch.target, seat.mean)
