"""One seat's race to an aim: the bar that each move leaves, and the lead over it."""

import numpy as np

from ..aims import chance
from ..features import ACTIVE_EXTRAS, FIRST_THROW, PASSIVE_THROW, THIRD_THROW
from ..machine.layouts import DICE, NONE
from ..points import POINT
from . import search
from . import simulator as sim
from .evaluation import estimate
from .tables import Tables
from .tree import ROOT, is_better
from .vectors import Array, Struct, compiled, widened

_HIGHEST_OFFER = np.iinfo(np.int8).max


@compiled
def watch(
    game: Tables, nodes: Array, at: int, active: Struct, network: Struct, desk: Struct
) -> None:
    """Shows the seat at `at` another's unfinished turn, and what the platter so far offers it."""
    seat, result = nodes[at], nodes[at + 1]
    sim.show_dice(seat, active)
    for die in range(DICE):
        seat.dice[die] *= not active.hand >> die & 1
    seat.used = active.hand
    passing = best = 0
    for index in range(sim.legal_moves(game, seat, desk.moves)):
        move = desk.moves[index]
        die, area = game.parts[move, 1], game.parts[move, 2]
        if move != game.passing:
            summed = 1 << area | 1 << game.wild if game.adds_wild[area] else 0
            if not active.platter >> die & 1 or active.hand & summed:
                continue
        nodes[at + 1] = nodes[at]
        sim.play(game, result, move)
        best = max(best, estimate(game, result, network, desk))
        passing = result.mean if move == game.passing else passing
    seat.hand, seat.picks_watched = active.hand, active.stage - FIRST_THROW
    seat.offer = min((best - passing) // POINT, _HIGHEST_OFFER)


@compiled
def _moves_dice(seat: Struct) -> bool:
    """Whether the seat is about to pick or to return a die."""
    must_mark = seat.choosing or seat.owes or seat.crosses
    return bool(FIRST_THROW <= seat.stage <= THIRD_THROW and not must_mark)


@compiled
def dice_after(game: Tables, nodes: Array, move: int) -> int:
    """Puts the dice that the others will see after the root's children, and returns where."""
    at = widened(nodes[ROOT].end)
    nodes[at] = nodes[ROOT]
    if move != NONE and _moves_dice(nodes[ROOT]):
        sim.play(game, nodes[at], move)
    return at


@compiled
def _value_rival(game: Tables, nodes: Array, at: int, network: Struct, desk: Struct) -> int:
    """The dice are at `at`, and the rival follows them. Returns the node with its estimate."""
    dice, rival, best = nodes[at], nodes[at + 1], at + 1
    is_before_picks = dice.stage <= FIRST_THROW and dice.hand
    if rival.choosing or rival.moment > dice.moment or is_before_picks:
        estimate(game, rival, network, desk)
    elif dice.stage < ACTIVE_EXTRAS and dice.hand:
        watch(game, nodes, at + 1, dice, network, desk)
        estimate(game, rival, network, desk)
    else:
        sim.show_dice(rival, dice)
        best = at + 2
        for index in range(best, search.add_results(game, nodes, at + 1, best, desk)):
            nodes[index].value = estimate(game, nodes[index], network, desk)
            if is_better(nodes[index], nodes[best]):
                best = index
    return best


@compiled
def note_seat(rating: Struct, seat: Struct, desk: Struct) -> None:
    rating.means[seat.place] = seat.mean
    rating.centres[seat.place], rating.variances[seat.place] = search.total_at(seat, desk)


@compiled
def _set_edges(seat: Struct, desk: Struct) -> None:
    is_passive_pick = seat.stage == PASSIVE_THROW and not (seat.choosing or seat.owes)
    picks_are_made = is_passive_pick or seat.stage >= ACTIVE_EXTRAS
    turns_to_come = sim.turns_in_game(seat.players) - seat.moment - picks_are_made
    for place in range(seat.players):
        desk.edges[place] = chance.edge_of(
            desk, seat.players, place, turns_to_come, place == seat.place
        )


@compiled
def _first_with_the_same_dice(game: Tables, nodes: Array, index: int) -> int:
    """What the others get depends on the die that is picked, and not on where it goes."""
    alike, die = 1, game.parts[nodes[index].order, 1]
    while alike < index and _moves_dice(nodes[ROOT]):
        if die != NONE and game.parts[nodes[alike].order, 1] == die:
            break
        alike += 1
    return alike


@compiled
def set_bars(game: Tables, nodes: Array, network: Struct, desk: Struct) -> None:
    """Notes the other seats' figures after each move. The bar is the highest of their totals."""
    root = nodes[ROOT]
    _set_edges(root, desk)
    for index in range(1, root.end):
        rating, alike = desk.ratings[index - 1], _first_with_the_same_dice(game, nodes, index)
        at = dice_after(game, nodes, widened(nodes[index].order))
        desk.ratings[index - 1] = desk.ratings[alike - 1]
        bar, is_first = chance.Total(0.0, 0.0), True
        for place in range(root.players):
            if place == root.place:
                continue
            if alike == index:
                nodes[at + 1] = desk.seen[place]
                note_seat(rating, nodes[_value_rival(game, nodes, at, network, desk)], desk)
            total = chance.Total(rating.centres[place], rating.variances[place])
            bar, is_first = total if is_first else chance.higher_of(bar, total), False
        desk.bars[index], desk.bar_variances[index] = bar


@compiled
def set_usual_result(nodes: Array, desk: Struct) -> None:
    """A solo target sets each move against the one that makes the most points."""
    root, usual = nodes[ROOT], 1
    for index in range(1, root.end):
        node = nodes[index]
        node.value = node.mean
        usual = index if is_better(node, nodes[usual]) else usual
    desk.usual_mean, desk.usual_lead = nodes[usual].mean, nodes[usual].lead
    is_last_round = root.moment >= sim.turns_in_game(root.players) - max(root.players, 2)
    desk.trust_now = desk.trust if is_last_round else 0.0


@compiled
def lead_scale(nodes: Array, desk: Struct) -> float:
    """What turns a lead into `POINT`s. It is 0 in a decided game, which is played for points."""
    best = nodes[1]
    for index in range(2, nodes[ROOT].end):
        if search.lead_at(nodes[index], desk) > search.lead_at(best, desk):
            best = nodes[index]
    if abs(search.lead_at(best, desk)) >= chance.DECIDED_LEAD:
        return 0.0
    if desk.target:
        return chance.USUAL_SPREAD * POINT
    return chance.gap_width(search.total_at(best, desk), search.bar_at(best, desk)) * POINT
