"""The adviser, compiled: the same integers and the same search, so it makes the same moves."""

import inspect

import numpy as np
from numba.extending import register_jitable

from .. import features, search
from ..adviser import STINGY_MARGIN
from ..features import ACTIVE_EXTRAS, FIRST_THROW, PASSIVE_EXTRAS, PASSIVE_THROW
from ..network import OUTPUT_SHIFT, POINT, SECOND_SHIFT
from ..weights_file import NARROW, OFFSET, WIDTH, Weights
from . import simulator as sim
from .kernels import Array, Struct, aligned_zeros, compiled, second_layer, sum_rows

for _, _function in inspect.getmembers(features, inspect.isfunction):
    register_jitable(_nrt=False, error_model="numpy")(_function)

ROWS = features.ROWS_PER_POSITION
NETWORK = np.dtype(
    [
        ("first", np.int16, (features.ROW_COUNT, WIDTH)),
        ("paired", np.int16, (WIDTH // 2, NARROW, 2)),
        ("second_bias", np.int64, NARROW),
        ("third", np.int64, NARROW),
    ]
)
MIND = np.dtype(
    [
        ("hidden", np.int16, WIDTH),
        ("narrow", np.int32, NARROW),
        ("rows", np.int16, 64),
        ("moves", np.int64, 32),
        *((name, np.int64) for name in ("root_margin", "inner_margin", "work_limit", "work")),
        ("thorough", np.int64),
        ("padding", np.int64, 3),
    ]
)
"""One thread's scratch space and search settings. `thorough` adds what only advice needs."""
NODES = 24 * sim.MOST_MOVES
"""Room for a search: each cross and extra die of a turn is one level."""

_TIE = round(STINGY_MARGIN * POINT)
_LOWEST = -(1 << 40)


def load_networks(*all_weights: Weights) -> Array:
    networks = aligned_zeros((len(all_weights),), NETWORK)
    for network, weights in zip(networks, all_weights, strict=True):
        first, second = (np.frombuffer(part, "<u2") - np.uint16(OFFSET) for part in weights[:2])
        network["first"] = first.view(np.int16).reshape(-1, WIDTH)
        network["paired"] = second.view(np.int16).reshape(-1, 2, NARROW).transpose(0, 2, 1)
        network["second_bias"], network["third"] = weights.second_bias, weights.third
    return networks


def new_mind(*, thorough: bool) -> Array:
    """Thorough is the adviser as shipped. Self-play searches less, as games count for more."""
    mind = aligned_zeros((1,), MIND)
    mind["thorough"] = thorough
    mind["root_margin"] = search.ROOT_MARGIN if thorough else 2 * POINT
    mind["inner_margin"] = search.INNER_MARGIN if thorough else POINT // 2
    mind["work_limit"] = search.WORK_LIMIT if thorough else 150
    return mind


@compiled
def write_rows(seat: Struct, rows: Array) -> int:
    """Writes the seat's features and returns its total so far."""
    areas = sim.area_points(seat)
    lowest = min(areas)
    found = (
        features.yellow_rows(seat.yellow)
        + features.blue_rows(seat.blue)
        + features.progress_rows(seat.green, seat.orange, seat.purple, seat.to_beat)
        + features.score_rows(seat.orange_points, seat.purple_points, lowest, seat.foxes)
        + features.reserve_rows(seat.rerolls, seat.extras, seat.owed_yellow, seat.owed_blue)
        + features.clock_rows(seat.players, seat.place, seat.moment, seat.stage, seat.choosing)
    )
    for index, row in enumerate(found):
        rows[index] = row
    dice = features.NO_DICE
    if seat.stage > FIRST_THROW:
        marks = (seat.yellow, seat.blue, seat.green, seat.orange, seat.to_beat)
        dice = features.dice_rows(seat.dice, seat.hand, seat.used, seat.extras, marks)
    for index, row in enumerate(dice):
        rows[len(found) + index] = row
    return int(sum(areas) + seat.foxes * lowest)


@compiled
def outlook(seat: Struct, network: Struct, mind: Struct) -> int:
    """The seat's expected final total in `POINT`s. A seat with nothing left to do moves on."""
    if ACTIVE_EXTRAS <= seat.stage <= PASSIVE_EXTRAS and not sim.is_open(seat):
        sim.open_turn(seat, seat.moment + 1)
    if seat.stage == sim.OVER:
        return sim.total_of(seat) * POINT
    total = write_rows(seat, mind.rows)
    count = ROWS if seat.stage > FIRST_THROW else ROWS - len(features.NO_DICE)
    sum_rows(network.first, mind.rows, count, mind.hidden)
    second_layer(mind.hidden, network.paired, mind.narrow)
    output = 0
    for unit in range(NARROW):
        level = mind.narrow[unit] + network.second_bias[unit] >> SECOND_SHIFT
        output += (max(level, 0) if unit else level) * network.third[unit]
    return total * POINT + (output >> OUTPUT_SHIFT)


@compiled
def _expand(nodes: Array, at: int, top: int, mind: Struct) -> int:
    """Puts the result of each move from `nodes[at]` at `top` onward, and returns their end."""
    count = sim.legal_moves(nodes[at], mind.moves)
    for index in range(count):
        nodes[top + index] = nodes[at]
        result = nodes[top + index]
        result.move, result.searched = mind.moves[index], 0
        sim.play(result, result.move)
    return top + count


@compiled
def is_better(one: Struct, other: Struct) -> bool:
    return bool(one.value > other.value or (one.value == other.value and one.move < other.move))


@compiled
def _search(nodes: Array, at: int, top: int, network: Struct, mind: Struct) -> tuple[int, int]:
    """`Search.lines`: values each result. Returns the best value and the end of the results."""
    end = _expand(nodes, at, top, mind)
    for index in range(top, end):
        nodes[index].value = outlook(nodes[index], network, mind)
    mind.work += end - top
    margin = mind.inner_margin if at else mind.root_margin
    best = _LOWEST
    while True:
        pick = -1
        for index in range(top, end):
            if not nodes[index].searched and (pick < 0 or is_better(nodes[index], nodes[pick])):
                pick = index
        if pick < 0 or nodes[pick].value < best - margin:
            return best, end
        nodes[pick].searched = 1
        if sim.is_open(nodes[pick]) and mind.work < mind.work_limit:
            nodes[pick].value = _search(nodes, pick, end, network, mind)[0]
        best = max(best, nodes[pick].value)


@compiled
def _finish(nodes: Array, at: int, top: int, mind: Struct) -> int:
    """`Finish.best`: the highest final total."""
    if not sim.is_open(nodes[at]):
        return sim.total_of(nodes[at])
    best, end = 0, _expand(nodes, at, top, mind)
    for index in range(top, end):
        best = max(best, _finish(nodes, index, end, mind))
    return best


@compiled
def value_moves(nodes: Array, network: Struct, mind: Struct) -> int:
    """Values each move from `nodes[0]` in `nodes[1:end]`, and returns `end`."""
    mind.work = 0
    end = _search(nodes, 0, 1, network, mind)[1]
    if mind.thorough and nodes[0].moment == sim.turns_in_game(nodes[0].players) - 1:
        for index in range(1, end):
            if nodes[index].stage >= ACTIVE_EXTRAS:
                nodes[index].value = _finish(nodes, index, end, mind) * POINT
    return end


@compiled
def best_node(nodes: Array, end: int) -> int:
    best = 1
    for index in range(2, end):
        if is_better(nodes[index], nodes[best]):
            best = index
    return best


@compiled
def _left_to_others(
    nodes: Array, move: int, top: int, seats: Array, network: Struct, mind: Struct
) -> int:
    nodes[top] = nodes[0]
    after, passive, left = nodes[top], nodes[top + 1], 0
    sim.play(after, move)
    for place in range(after.players):
        if place != after.place:
            nodes[top + 1] = seats[place]
            passive.platter = after.platter
            for die in range(6):
                passive.dice[die] = after.dice[die]
            best = _LOWEST
            for index in range(top + 2, _expand(nodes, top + 1, top + 2, mind)):
                die = sim.PARTS[nodes[index].move, 1]
                if die < 0 or not after.hand or after.platter >> die & 1:
                    best = max(best, outlook(nodes[index], network, mind))
            left += best
    return left


@compiled
def stingiest_node(nodes: Array, end: int, seats: Array, network: Struct, mind: Struct) -> int:
    """The advised move: the best, or one tied with it that leaves the others less."""
    seat, best = nodes[0], best_node(nodes, end)
    is_pick = seat.stage != PASSIVE_THROW and sim.PARTS[nodes[best].move, 0] == sim.TAKE
    if not (mind.thorough and seat.players > 1 and is_pick):
        return best
    is_last_turn = seat.moment == sim.turns_in_game(seat.players) - 1
    least = nodes[best].value - (0 if is_last_turn else _TIE)
    chosen, fewest = best, -_LOWEST
    for index in range(1, end):
        node = nodes[index]
        if node.value >= least and sim.PARTS[node.move, 0] == sim.TAKE:
            left = _left_to_others(nodes, node.move, end, seats, network, mind)
            if left < fewest or (left == fewest and is_better(node, nodes[chosen])):
                chosen, fewest = index, left
    nodes[chosen].value = nodes[best].value
    return chosen
