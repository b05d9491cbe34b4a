"""Advice for an aim, compiled. It follows `aims.race` and `aims.ending` step by step."""

import numpy as np

from ..aims import chance
from ..aims.ending import TIE_BREAK_STEPS
from ..features import ACTIVE_EXTRAS, FIRST_THROW, PASSIVE_THROW, THIRD_THROW
from ..points import POINT
from ..tree import ROOT, is_better
from . import player
from . import simulator as sim
from .evaluation import estimate
from .kernels import Array, Struct, compiled, widened
from .tables import NONE, Tables

FOR_POINTS, TO_WIN = 0, -1
"""Any other aim is a solo target."""


@compiled
def watch(
    game: Tables, nodes: Array, at: int, active: Struct, network: Struct, mind: Struct
) -> None:
    """Shows the seat at `at` an unfinished turn, as `Outlook.watching` does."""
    seat, result = nodes[at], nodes[at + 1]
    player.show_dice(seat, active)
    for die in range(sim.DICE):
        seat.dice[die] *= not active.hand >> die & 1
    seat.used = active.hand
    passing = best = 0
    for index in range(sim.legal_moves(game, seat, mind.moves)):
        move = mind.moves[index]
        die, area = game.parts[move, 1], game.parts[move, 2]
        if move != game.passing:
            summed = 1 << area | 1 << game.wild if game.adds_wild[area] else 0
            if not active.platter >> die & 1 or active.hand & summed:
                continue
        nodes[at + 1] = nodes[at]
        sim.play(game, result, move)
        best = max(best, estimate(game, result, network, mind))
        passing = result.mean if move == game.passing else passing
    seat.hand, seat.picks_watched = active.hand, active.stage - FIRST_THROW
    seat.offer = min((best - passing) // POINT, np.iinfo(np.int8).max)


@compiled
def _moves_dice(seat: Struct) -> bool:
    """Whether the seat is about to pick or to return a die."""
    must_mark = seat.choosing or seat.owes or seat.crosses
    return bool(FIRST_THROW <= seat.stage <= THIRD_THROW and not must_mark)


@compiled
def _dice_after(game: Tables, nodes: Array, move: int) -> int:
    """Puts the dice that the others will see after the root's children, and returns where."""
    at = widened(nodes[ROOT].end)
    nodes[at] = nodes[ROOT]
    if _moves_dice(nodes[ROOT]):
        sim.play(game, nodes[at], move)
    return at


@compiled
def _rival_total(
    game: Tables, nodes: Array, at: int, network: Struct, mind: Struct
) -> chance.Total:
    """The dice are at `at`, and the rival follows them."""
    dice, rival, best = nodes[at], nodes[at + 1], at + 1
    if rival.choosing or rival.moment > dice.moment or dice.stage == FIRST_THROW:
        estimate(game, rival, network, mind)
    elif FIRST_THROW < dice.stage < ACTIVE_EXTRAS and dice.hand:
        watch(game, nodes, at + 1, dice, network, mind)
        estimate(game, rival, network, mind)
    else:
        player.show_dice(rival, dice)
        best = at + 2
        for index in range(best, player.add_results(game, nodes, at + 1, best, mind)):
            nodes[index].value = estimate(game, nodes[index], network, mind)
            if is_better(nodes[index], nodes[best]):
                best = index
    return player.total_at(nodes[best], mind)


@compiled
def _bar_after(
    game: Tables, nodes: Array, move: int, seen: Array, network: Struct, mind: Struct
) -> chance.Total:
    at, bar, is_first = _dice_after(game, nodes, move), chance.Total(0.0, 0.0), True
    for place in range(len(seen)):
        if place != nodes[ROOT].place:
            nodes[at + 1] = seen[place]
            total = _rival_total(game, nodes, at, network, mind)
            bar, is_first = total if is_first else chance.higher_of(bar, total), False
    return bar


@compiled
def _set_edges(seat: Struct, mind: Struct) -> None:
    is_passive_pick = seat.stage == PASSIVE_THROW and not (seat.choosing or seat.owes)
    picks_are_made = is_passive_pick or seat.stage >= ACTIVE_EXTRAS
    turns_to_come = sim.turns_in_game(seat.players) - seat.moment - picks_are_made
    for place in range(seat.players):
        mind.edges[place] = chance.edge_of(
            mind, seat.players, place, turns_to_come, place == seat.place
        )


@compiled
def _set_usual_result(nodes: Array, mind: Struct) -> None:
    root, usual = nodes[ROOT], 1
    for index in range(1, root.end):
        node = nodes[index]
        node.value = node.mean
        usual = index if is_better(node, nodes[usual]) else usual
    mind.usual_mean, mind.usual_lead = nodes[usual].mean, nodes[usual].lead
    is_last_round = root.moment >= sim.turns_in_game(root.players) - max(root.players, 2)
    mind.trust_now = mind.trust if is_last_round else 0.0


@compiled
def _set_bars(game: Tables, nodes: Array, seen: Array, network: Struct, mind: Struct) -> None:
    for index in range(1, nodes[ROOT].end):
        move, alike = nodes[index].order, 1
        if _moves_dice(nodes[ROOT]):
            die = game.parts[move, 1]
            while alike < index and (die == NONE or game.parts[nodes[alike].order, 1] != die):
                alike += 1
        if alike < index:
            bar = player.bar_at(nodes[alike], mind)
        else:
            bar = _bar_after(game, nodes, move, seen, network, mind)
        mind.bars[index], mind.bar_variances[index] = bar


@compiled
def _share_of_win(
    game: Tables, nodes: Array, move: int, rank: int, seen: Array, mind: Struct
) -> float:
    """It is below zero if another seat has too many ways to finish."""
    at, winners, is_beaten = _dice_after(game, nodes, move), 1, False
    for place in range(len(seen)):
        if place != nodes[ROOT].place:
            nodes[at + 1] = seen[place]
            player.show_dice(nodes[at + 1], nodes[at])
            mind.moves_met = 0
            rival = player.best_ending(game, nodes, at + 1, at + 2, mind)
            if mind.moves_met > mind.finish_limit:
                return -1.0
            winners, is_beaten = winners + (rival == rank), is_beaten or rival > rank
    return 0.0 if is_beaten else 1 / winners


@compiled
def _settle(game: Tables, nodes: Array, aim: int, seen: Array, mind: Struct) -> bool:
    """Notes the rank and the share of the aim for each settled move, if all can be tried."""
    if not player.rank_endings(game, nodes, mind):
        return False
    for index in range(1, nodes[ROOT].end):
        if player.is_settled(nodes, index, mind):
            rank = mind.ranks[index]
            if aim == TO_WIN:
                mind.shares[index] = _share_of_win(
                    game, nodes, nodes[index].order, rank, seen, mind
                )
            else:
                mind.shares[index] = rank // TIE_BREAK_STEPS >= aim
            if mind.shares[index] < 0:
                return False
    return True


@compiled
def _ranks_higher(nodes: Array, one: int, other: int, mind: Struct) -> bool:
    return bool(
        (mind.chances[one], nodes[one].mean, -nodes[one].order)
        > (mind.chances[other], nodes[other].mean, -nodes[other].order)
    )


@compiled
def advise(game: Tables, nodes: Array, aim: int, seen: Array, network: Struct, mind: Struct) -> int:
    """Like `player.advise`. `seen` holds every seat as the mover knows it."""
    mind.target = 0 if aim == TO_WIN else aim
    end = player.expand(game, nodes, widened(ROOT), widened(1), network, mind)
    if aim == TO_WIN:
        _set_edges(nodes[ROOT], mind)
        _set_bars(game, nodes, seen, network, mind)
    else:
        _set_usual_result(nodes, mind)
    best = 1
    for index in range(2, end):
        if player.lead_at(nodes[index], mind) > player.lead_at(nodes[best], mind):
            best = index
    is_decided = abs(player.lead_at(nodes[best], mind)) >= chance.DECIDED_LEAD
    width = chance.gap_width(player.total_at(nodes[best], mind), player.bar_at(nodes[best], mind))
    width = width if aim == TO_WIN else chance.USUAL_SPREAD
    mind.lead_scale = 0.0 if is_decided else width * POINT
    player.search(game, nodes, network, mind)
    best, all_tried = 1, _settle(game, nodes, aim, seen, mind)
    for index in range(1, end):
        node = nodes[index]
        mind.chances[index] = chance.stated_chance(player.lead_at(node, mind))
        if all_tried and player.is_settled(nodes, index, mind):
            node.mean, node.spread = mind.ranks[index] // TIE_BREAK_STEPS * POINT, 0
            mind.chances[index] = mind.shares[index]
        if _ranks_higher(nodes, index, best, mind):
            best = index
    return best
