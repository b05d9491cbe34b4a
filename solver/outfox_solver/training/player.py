"""The adviser's search, compiled. It expands the same tree, so it makes the same moves."""

import numpy as np

from outfox_engine.rules import PICKS_PER_TURN, ROUNDS

from .. import tree
from ..aims import chance
from ..aims.ending import TIE_BREAK_STEPS
from ..features import ACTIVE_EXTRAS, PASSIVE_THROW
from ..opponents import STINGY_MARGIN
from ..points import POINT
from ..tree import ADVICE_LIMITS, NO_NODE, ROOT, Limits, is_better, next_to_expand
from . import simulator as sim
from .constants import allow_functions_of
from .evaluation import SCRATCH, estimate
from .kernels import Array, Struct, aligned_zeros, compiled, widened
from .tables import NONE, TAKE, Tables

allow_functions_of(tree)

SELF_PLAY_LIMITS = Limits(root_margin=2 * POINT, inner_margin=POINT // 2, work=150)
"""Self-play searches less than the adviser, as more games teach more than deeper ones."""
MIND = np.dtype(
    [
        *SCRATCH,
        ("moves", np.int64, sim.MOST_MOVES),
        ("ranks", np.int64, sim.MOST_MOVES + 1),
        ("shares", np.float64, sim.MOST_MOVES + 1),
        *((name, np.int64) for name in (*Limits._fields, "thorough", "usual_mean")),
        *((name, np.int64) for name in ("finish_limit", "moves_met")),
        *((name, np.float64, sim.MOST_MOVES + 1) for name in ("bars", "bar_variances", "chances")),
        *(
            (name, np.float64)
            for name in ("lead_scale", "usual_lead", "trust_now", *chance.Odds._fields)
        ),
        ("edges", np.float64, max(ROUNDS)),
    ]
)
"""One thread's scratch space and search settings. `thorough` adds what only advice needs.

The ranks, shares, bars and chances are by first move. With a `lead_scale` of 0, the search is
for points.
"""
NODES = ADVICE_LIMITS.work + 32 * sim.MOST_MOVES

_TIE = round(STINGY_MARGIN * POINT)
_LOWEST = -(1 << 30)


def new_mind(*, thorough: bool, limits: Limits = SELF_PLAY_LIMITS) -> Array:
    """Thorough is the adviser as shipped, with its own limits."""
    mind = aligned_zeros((1,), MIND)
    mind["thorough"] = thorough
    for name, limit in (ADVICE_LIMITS if thorough else limits)._asdict().items():
        mind[name] = limit
    return mind


@compiled
def add_results(game: Tables, nodes: Array, at: int, top: int, mind: Struct) -> int:
    """Puts the result of each move from `nodes[at]` at `top` onward, and returns their end."""
    end = top + sim.legal_moves(game, nodes[at], mind.moves)
    for index in range(top, end):
        nodes[index] = nodes[at]
        nodes[index].order = mind.moves[index - top]
        sim.play(game, nodes[index], nodes[index].order)
    return end


@compiled
def expand(game: Tables, nodes: Array, at: int, top: int, network: Struct, mind: Struct) -> int:
    """Gives a node its children, with their estimates."""
    end = add_results(game, nodes, at, top, mind)
    nodes[at].first, nodes[at].end = top, end
    for index in range(top, end):
        child = nodes[index]
        estimate(game, child, network, mind)
        child.parent, child.leaf, child.pending = at, index, sim.is_open(child)
        child.branch = index if at == ROOT else child.branch
    return end


@compiled
def total_at(node: Struct, mind: Struct) -> chance.Total:
    return chance.total_from(node.mean, node.spread, mind.own_luck, mind.edges[node.place])


@compiled
def bar_at(node: Struct, mind: Struct) -> chance.Total:
    return chance.Total(mind.bars[node.branch], mind.bar_variances[node.branch])


@compiled
def lead_at(node: Struct, mind: Struct) -> float:
    if mind.target:
        gain = node.mean - mind.usual_mean
        return chance.blended_lead(node.lead, mind.usual_lead, gain, mind.trust_now)
    return chance.lead_over(total_at(node, mind), bar_at(node, mind))


@compiled
def search(game: Tables, nodes: Array, network: Struct, mind: Struct) -> None:
    """Goes on from an expanded root. Each of its children gets its best line's figures."""
    at, top = widened(ROOT), widened(nodes[ROOT].end)
    while True:
        for index in range(nodes[at].first, top):
            child, scale = nodes[index], mind.lead_scale
            child.value = int(scale * lead_at(child, mind)) if scale else child.mean
        at = next_to_expand(nodes, at, top - 1, mind)
        if at == NO_NODE:
            break
        top = expand(game, nodes, at, top, network, mind)
    for index in range(1, nodes[ROOT].end):
        child = nodes[index]
        leaf = nodes[child.leaf]
        child.mean, child.spread, child.lead = leaf.mean, leaf.spread, leaf.lead


@compiled
def best_ending(game: Tables, nodes: Array, at: int, top: int, mind: Struct) -> int:
    """The highest rank that the seat can reach with no more throws. See `aims.ending.rank_of`.

    It means nothing once `moves_met` is over the limit.
    """
    seat = nodes[at]
    if not (sim.is_open(seat) or seat.stage == PASSIVE_THROW):
        return int(sim.total_of(seat) * TIE_BREAK_STEPS + sim.best_area(seat))
    best, end = _LOWEST, add_results(game, nodes, at, top, mind)
    mind.moves_met += end - top
    for index in range(top, end):
        if mind.moves_met <= mind.finish_limit:
            best = max(best, best_ending(game, nodes, index, end, mind))
    return best


@compiled
def is_settled(nodes: Array, index: int, mind: Struct) -> bool:
    """Whether the adviser would try every ending after this first move."""
    is_last_turn = nodes[ROOT].moment == sim.turns_in_game(nodes[ROOT].players) - 1
    return bool(mind.thorough and is_last_turn and nodes[index].stage >= ACTIVE_EXTRAS)


@compiled
def rank_endings(game: Tables, nodes: Array, mind: Struct) -> bool:
    """Notes the rank that each settled first move reaches, and says whether all were tried."""
    mind.moves_met, end = 0, widened(nodes[ROOT].end)
    for index in range(1, end):
        if is_settled(nodes, index, mind) and mind.moves_met <= mind.finish_limit:
            mind.ranks[index] = best_ending(game, nodes, index, end, mind)
    return bool(mind.moves_met <= mind.finish_limit)


@compiled
def advise(game: Tables, nodes: Array, network: Struct, mind: Struct) -> int:
    """Values each move from `nodes[0]` for points, in the root's children. Returns the best."""
    mind.lead_scale, mind.target = 0, 0
    best, end = 1, expand(game, nodes, widened(ROOT), widened(1), network, mind)
    search(game, nodes, network, mind)
    all_tried = rank_endings(game, nodes, mind)
    for index in range(1, end):
        if all_tried and is_settled(nodes, index, mind):
            total = mind.ranks[index] // TIE_BREAK_STEPS
            nodes[index].value = nodes[index].mean = total * POINT
        if is_better(nodes[index], nodes[best]):
            best = index
    return best


@compiled
def show_dice(seat: Struct, active: Struct) -> None:
    seat.platter = active.platter
    for die in range(sim.DICE):
        seat.dice[die] = active.dice[die]
    for field in range(PICKS_PER_TURN):
        seat.fields[field] = active.fields[field]


@compiled
def _left_to_others(
    game: Tables, nodes: Array, move: int, seats: Array, network: Struct, mind: Struct
) -> int:
    top = widened(nodes[ROOT].end)
    nodes[top] = nodes[ROOT]
    after, left = nodes[top], 0
    sim.play(game, after, move)
    for place in range(after.players):
        if place != after.place:
            nodes[top + 1] = seats[place]
            show_dice(nodes[top + 1], after)
            best = _LOWEST
            for index in range(top + 2, add_results(game, nodes, top + 1, top + 2, mind)):
                die = game.parts[nodes[index].order, 1]
                if die == NONE or not after.hand or after.platter >> die & 1:
                    best = max(best, estimate(game, nodes[index], network, mind))
            left += best
    return left


@compiled
def stingiest(
    game: Tables, nodes: Array, best: int, seats: Array, network: Struct, mind: Struct
) -> int:
    """The computer's move: the best, or one close to it that leaves the others less."""
    seat = nodes[ROOT]
    is_pick = seat.stage != PASSIVE_THROW and game.parts[nodes[best].order, 0] == TAKE
    if not (mind.thorough and seat.players > 1 and is_pick):
        return best
    is_last_turn = seat.moment == sim.turns_in_game(seat.players) - 1
    least = nodes[best].value - (0 if is_last_turn else _TIE)
    chosen, fewest = best, 1 << 62
    for index in range(1, seat.end):
        node = nodes[index]
        if node.value >= least and game.parts[node.order, 0] == TAKE:
            left = _left_to_others(game, nodes, node.order, seats, network, mind)
            if left < fewest or (left == fewest and is_better(node, nodes[chosen])):
                chosen, fewest = index, left
    nodes[chosen].value = nodes[chosen].mean = nodes[best].value
    return chosen
