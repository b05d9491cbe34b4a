"""Looks through crosses, returns and extra dice to the next throw, where the network takes over.

The seat that decides is `nodes[ROOT]`, and its moves lead to the nodes from 1 to its `end`.
"""

from ..aims import chance
from ..machine.layouts import NONE
from . import simulator as sim
from .evaluation import estimate
from .tables import Tables
from .tree import NO_NODE, ROOT, is_better, next_to_expand
from .vectors import Array, Struct, compiled, widened

LOWEST = -(1 << 30)


@compiled
def add_results(game: Tables, nodes: Array, at: int, top: int, desk: Struct) -> int:
    """Puts the result of each move from `nodes[at]` at `top` onward, and returns their end."""
    count = sim.legal_moves(game, nodes[at], desk.moves)
    return add_results_of(game, nodes, at, top, desk.moves, count)


@compiled
def add_results_of(game: Tables, nodes: Array, at: int, top: int, moves: Array, count: int) -> int:
    for index in range(count):
        nodes[top + index] = nodes[at]
        nodes[top + index].order = moves[index]
        sim.play(game, nodes[top + index], moves[index])
    return top + count


@compiled
def expand(game: Tables, nodes: Array, at: int, top: int, network: Struct, desk: Struct) -> int:
    """Gives a node its children, with their estimates."""
    end = add_results(game, nodes, at, top, desk)
    nodes[at].first, nodes[at].end = top, end
    for index in range(top, end):
        child = nodes[index]
        estimate(game, child, network, desk)
        child.parent, child.leaf, child.pending, child.twin = at, index, sim.is_open(child), ROOT
        child.branch = index if at == ROOT else child.branch
    return end


@compiled
def stand_still(game: Tables, nodes: Array, network: Struct, desk: Struct) -> None:
    """Gives the root one child, which is the seat as it stands."""
    nodes[1] = nodes[ROOT]
    nodes[ROOT].first, nodes[ROOT].end = 1, 2
    child = nodes[1]
    child.order, child.parent, child.leaf, child.branch = NONE, ROOT, 1, 1
    estimate(game, child, network, desk)


@compiled
def total_at(node: Struct, desk: Struct) -> chance.Total:
    return chance.total_from(node.mean, node.spread, desk.own_luck, desk.edges[node.place])


@compiled
def bar_at(node: Struct, desk: Struct) -> chance.Total:
    return chance.Total(desk.bars[node.branch], desk.bar_variances[node.branch])


@compiled
def lead_at(node: Struct, desk: Struct) -> float:
    if desk.target:
        gain = node.mean - desk.usual_mean
        return chance.blended_lead(node.lead, desk.usual_lead, gain, desk.trust_now)
    return chance.lead_over(total_at(node, desk), bar_at(node, desk))


@compiled
def _value_of(node: Struct, desk: Struct) -> int:
    return int(desk.lead_scale * lead_at(node, desk) if desk.lead_scale else node.mean)


@compiled
def _set_twins_aside(nodes: Array) -> None:
    """Of moves that lead to the same position only one is searched, so all get the same figures."""
    for index in range(2, nodes[ROOT].end):
        child = nodes[index]
        for other in range(1, index):
            if child.pending and nodes[other].pending and nodes[other].key == child.key:
                child.twin, child.pending = other, False


@compiled
def search(game: Tables, nodes: Array, network: Struct, desk: Struct) -> int:
    """Goes on from an expanded root, and returns its best child. Each gets its line's figures."""
    at, top = widened(ROOT), widened(nodes[ROOT].end)
    _set_twins_aside(nodes)
    while at != NO_NODE:
        for index in range(nodes[at].first, top):
            nodes[index].value = LOWEST if nodes[index].twin else _value_of(nodes[index], desk)
        at = next_to_expand(nodes, at, top - 1, desk)
        if at != NO_NODE:
            top = expand(game, nodes, at, top, network, desk)
    best = 1
    for index in range(1, nodes[ROOT].end):
        child = nodes[index]
        if child.twin:
            child.leaf, child.value = nodes[child.twin].leaf, nodes[child.twin].value
        leaf = nodes[child.leaf]
        child.mean, child.spread, child.lead = leaf.mean, leaf.spread, leaf.lead
        best = index if is_better(child, nodes[best]) else best
    return best


@compiled
def left_to_others(game: Tables, nodes: Array, move: int, network: Struct, desk: Struct) -> int:
    """What the others can expect, in all, from the platter as this pick leaves it."""
    top = widened(nodes[ROOT].end)
    nodes[top] = nodes[ROOT]
    after, left = nodes[top], 0
    sim.play(game, after, move)
    for place in range(after.players):
        if place != after.place:
            nodes[top + 1] = desk.seen[place]
            sim.show_dice(nodes[top + 1], after)
            best = LOWEST
            for index in range(top + 2, add_results(game, nodes, top + 1, top + 2, desk)):
                die = game.parts[nodes[index].order, 1]
                # While dice are still in hand, nobody knows yet whether the platter will fit.
                if die == NONE or not after.hand or after.platter >> die & 1:
                    best = max(best, estimate(game, nodes[index], network, desk))
            left += best
    return left
