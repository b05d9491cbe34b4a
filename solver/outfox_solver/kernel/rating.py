"""Rates each move of the root for the desk's aim, by the network or by trying every ending."""

from ..aims import chance
from ..features import ACTIVE_EXTRAS
from ..machine.layouts import FOR_POINTS, TIE_BREAK_STEPS, TO_WIN
from ..points import POINT
from . import endings, racing, search
from . import simulator as sim
from .tables import Tables
from .tree import ROOT
from .vectors import Array, Struct, compiled, widened


@compiled
def rate(game: Tables, nodes: Array, decides: bool, network: Struct, desk: Struct) -> int:
    """Fills in the figures of the root's children and their ratings. Returns the best child.

    Unless the seat `decides`, its only child is itself.
    """
    desk.target, desk.lead_scale = max(desk.aim, 0), 0
    desk.wants_only_means = decides and network.head_count == 1
    if decides:
        search.expand(game, nodes, widened(ROOT), widened(1), network, desk)
    else:
        search.stand_still(game, nodes, network, desk)
    if desk.aim == TO_WIN:
        racing.set_bars(game, nodes, network, desk)
    elif desk.target:
        racing.set_usual_result(nodes, desk)
    if desk.aim != FOR_POINTS:
        desk.lead_scale = racing.lead_scale(nodes, desk)
    search.search(game, nodes, network, desk)
    _note_searched_lines(nodes, desk)
    desk.is_cut_short = not _try_endings(game, nodes, desk)
    best = 1
    for index in range(1, nodes[ROOT].end):
        node, rating = nodes[index], desk.ratings[index - 1]
        rating.is_exact = _is_settled(nodes, index, desk) and not desk.is_cut_short
        rating.lead = search.lead_at(node, desk) if desk.aim != FOR_POINTS else 0
        rating.chance = chance.stated_chance(rating.lead) if desk.aim != FOR_POINTS else 0
        if rating.is_exact:
            node.mean, node.spread = rating.ranks[node.place] // TIE_BREAK_STEPS * POINT, 0
            node.value, rating.chance = node.mean, _final_chance(rating, node, desk)
        if _ranks_higher(nodes, index, best, desk):
            best = index
    return best


@compiled
def _ranks_higher(nodes: Array, one: int, other: int, desk: Struct) -> bool:
    return bool(
        (desk.ratings[one - 1].chance, nodes[one].mean, -nodes[one].order)
        > (desk.ratings[other - 1].chance, nodes[other].mean, -nodes[other].order)
    )


@compiled
def _is_settled(nodes: Array, index: int, desk: Struct) -> bool:
    """Whether no throw remains after this move, and the endings are asked for."""
    is_last_turn = sim.is_last_turn(nodes[ROOT])
    return bool(desk.finish_limit and is_last_turn and nodes[index].stage >= ACTIVE_EXTRAS)


@compiled
def _try_endings(game: Tables, nodes: Array, desk: Struct) -> bool:
    """Notes the ranks that each settled move leads to, and says whether all were found."""
    root, end = nodes[ROOT], widened(nodes[ROOT].end)
    endings.begin(desk)
    for index in range(1, end):
        if not _is_settled(nodes, index, desk):
            continue
        ranks = desk.ratings[index - 1].ranks
        ranks[root.place] = endings.best_ending(game, nodes, index, end, desk)
        at = racing.dice_after(game, nodes, widened(nodes[index].order))
        for place in range(root.players):
            if desk.aim == TO_WIN and place != root.place:
                nodes[at + 1] = desk.seen[place]
                sim.show_dice(nodes[at + 1], nodes[at])
                ranks[place] = endings.best_ending(game, nodes, at + 1, at + 2, desk)
    return not endings.is_cut_short(desk)


@compiled
def _final_chance(rating: Struct, seat: Struct, desk: Struct) -> float:
    """A shared win counts by its share."""
    if desk.aim != TO_WIN:
        return 1.0 if 0 < desk.aim * POINT <= seat.mean else 0.0
    winners = 0
    for place in range(seat.players):
        if rating.ranks[place] > rating.ranks[seat.place]:
            return 0.0
        winners += rating.ranks[place] == rating.ranks[seat.place]
    return 1 / winners


@compiled
def _note_searched_lines(nodes: Array, desk: Struct) -> None:
    """This comes before the endings, which write over the search's nodes."""
    for index in range(1, nodes[ROOT].end):
        child, rating = nodes[index], desk.ratings[index - 1]
        leaf = nodes[child.leaf]
        rating.key, rating.value, rating.banked = leaf.key, child.value, sim.total_of(leaf)
        rating.line_length, at = 0, child.leaf
        while at != ROOT:
            rating.line_length, at = rating.line_length + 1, nodes[at].parent
        at = child.leaf
        for step in range(rating.line_length - 1, 0, -1):
            rating.line[step], at = nodes[at].order, nodes[at].parent
        rating.line[0] = child.order


@compiled
def complete_ratings(game: Tables, nodes: Array, desk: Struct) -> None:
    """Adds what training has no use for: the mover's own figures, and the exact lines."""
    end = widened(nodes[ROOT].end)
    desk.finish_limit = 1 << 62  # An ending that was found may have been forgotten again.
    for index in range(1, end):
        rating = desk.ratings[index - 1]
        racing.note_seat(rating, nodes[index], desk)
        if rating.is_exact:
            endings.note_best_line(game, nodes, index, end, rating, desk)
