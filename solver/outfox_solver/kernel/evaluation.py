"""The value network, in whole numbers, so that every device gets the same figures."""

import numpy as np

from .. import features
from ..aims import chance
from ..aims.chance import RUNGS
from ..features import ACTIVE_EXTRAS, FIRST_THROW, MOST_ROWS, OVER, PASSIVE_EXTRAS
from ..features.area import AreaFeatures
from ..features.dice import DiceFeatures
from ..features.groups import NO_ROW
from ..features.reserves import ReserveFeatures
from ..features.turn import TurnFeatures
from ..machine.images import network_image
from ..machine.layouts import AREAS
from ..points import POINT
from ..weights_file import NARROW, OUTPUT_SHIFT, SECOND_SHIFT, WIDTH, Weights
from . import memory
from . import simulator as sim
from .constants import allow_functions_of, allow_objects_of
from .tables import Tables
from .vectors import Array, Struct, aligned_zeros, compiled, second_layer, swap_rows, widened

allow_functions_of(features.dice, chance)
allow_objects_of(features.Features, AreaFeatures, DiceFeatures, ReserveFeatures, TurnFeatures)

_HEAD = np.dtype(
    [
        ("paired", np.int16, (WIDTH // 2, NARROW, 2)),
        ("second_bias", np.int64, NARROW),
        ("third", np.int64, (RUNGS, NARROW)),
    ]
)
_TO_COME, _FURTHER = range(2)


def network_type(game: Tables) -> np.dtype[np.void]:
    """As `machine.images` lays it out."""
    return np.dtype(
        [
            ("number", np.int64),
            ("head_count", np.int64),
            ("padding", np.int64, 6),
            ("heads", _HEAD, 2),
            ("first", np.int16, (game.features.groups.row_count, WIDTH)),
        ]
    )


def load_networks(game: Tables, *networks: Weights | tuple[Weights, Weights]) -> Array:
    """Each is a network's weights, or a pair of those and its further head's."""
    loaded = aligned_zeros((len(networks),), network_type(game))
    for number, given in enumerate(networks):
        image = network_image(number, *([given] if isinstance(given, Weights) else given))
        loaded[number : number + 1].view(np.uint8)[: len(image)] = np.frombuffer(image, np.uint8)
    return loaded


@compiled
def write_rows(game: Tables, seat: Struct, rows: Array) -> int:
    """Writes the seat's features and returns their number."""
    seen, at = game.features, 0
    for area in range(AREAS):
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
def banked(seat: Struct, desk: Struct) -> int:
    """What the sheet is worth as it stands, in `POINT`s."""
    worth = sim.total_of(seat) * POINT
    for area in range(AREAS):
        worth += seat.points[area] * desk.leaning[area]
    return worth


@compiled
def _sum_first_layer(network: Struct, count: int, desk: Struct) -> None:
    """One position differs from the last in few rows, so only those are exchanged in the sums."""
    if network.number != desk.summed_network:
        desk.summed_network = network.number
        desk.summed[:], desk.sums[:] = NO_ROW, 0
    changes = 0
    for index in range(MOST_ROWS):
        row, old = desk.rows[index] if index < count else NO_ROW, desk.summed[index]
        desk.added[changes], desk.taken[changes], desk.summed[index] = row, old, row
        changes += row != old
    swap_rows(network.first, desk.added, desk.taken, changes, desk.sums)


@compiled
def _output(head: Struct, which: int, desk: Struct) -> int:
    second_layer(desk.sums, head.paired, desk.units, desk.narrow)
    output = 0
    for unit in range(NARROW):
        level = desk.narrow[unit] + head.second_bias[unit] >> SECOND_SHIFT
        output += (max(level, 0) if unit else level) * head.third[which, unit]
    return output >> OUTPUT_SHIFT


@compiled
def estimate(game: Tables, seat: Struct, network: Struct, desk: Struct) -> int:
    """Sets the seat's `key`, `mean` and `spread`, and returns the mean.

    A seat with nothing left to do in its turn first moves on to the next.
    """
    if ACTIVE_EXTRAS <= seat.stage <= PASSIVE_EXTRAS and not sim.is_open(seat):
        sim.open_turn(game, seat, seat.moment + 1)
    desk.spent += 1
    seat.key, seat.spread = memory.key_of_position(seat), 0
    if seat.stage == OVER:
        seat.mean = banked(seat, desk)
    elif desk.wants_only_means:
        key = memory.mixed(seat.key, network.number)
        seat.mean = memory.recall(desk.means, key, key)
        if seat.mean == memory.UNKNOWN:
            _evaluate(game, seat, network, desk)
            memory.store(desk.means, key, key, widened(seat.mean))
    else:
        _evaluate(game, seat, network, desk)
        if network.head_count > _FURTHER and seat.players > 1:
            seat.spread = max(_output(network.heads[_FURTHER], widened(0), desk), 0)
    if desk.target:
        seat.lead = _lead_to_target(seat, network.heads[_FURTHER], desk)
    return int(seat.mean)


@compiled
def _evaluate(game: Tables, seat: Struct, network: Struct, desk: Struct) -> None:
    _sum_first_layer(network, write_rows(game, seat, desk.rows), desk)
    seat.mean = banked(seat, desk) + _output(network.heads[_TO_COME], widened(0), desk)


@compiled
def _lead_to_target(seat: Struct, ladder: Struct, desk: Struct) -> float:
    if seat.stage == OVER:
        return chance.final_lead(seat.mean >= desk.target * POINT)
    rung = chance.rung_below(desk.target, seat.mean)
    lower, upper = _output(ladder, rung, desk), _output(ladder, rung + 1, desk)
    return chance.lead_between(lower, upper, desk.target, seat.mean)
