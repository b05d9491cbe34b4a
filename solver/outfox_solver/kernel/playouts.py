"""Plays a seat on for some throws, by the network's first guess, on made-up dice.

A die's face depends only on the seed, the sample and which throw it is, so different moves meet
the same dice. Within each six samples, every die of every throw shows each face once. That takes
much of the luck out of their mean.
"""

from itertools import permutations

import numpy as np

from outfox_engine.rules import PICKS_PER_TURN

from ..features import ACTIVE_EXTRAS, FIRST_THROW, OVER, PASSIVE_THROW
from ..machine.layouts import DICE, TIE_BREAK_STEPS
from ..points import POINT
from . import endings, search
from . import simulator as sim
from .memory import mixed
from .tables import Tables
from .tree import ROOT
from .vectors import Array, Struct, compiled, widened

_ORDERS = np.array(list(permutations(range(DICE))), np.int8)
_MOVES_PER_VALUE = 8
"""About so many moves of an ending take as long as valuing one position."""


@compiled
def play_on(game: Tables, nodes: Array, network: Struct, desk: Struct) -> None:
    """Notes the outcome of each of the question's samples, in `POINT`s."""
    desk.target, desk.lead_scale, desk.wants_only_means = 0, 0, True
    for index in range(desk.samples):
        nodes[ROOT] = desk.asked[0]
        for step in range(desk.line_length):
            sim.play(game, nodes[ROOT], widened(desk.line[step]))
        desk.outcomes[index] = _outcome(game, nodes, desk.first_sample + index, network, desk)


@compiled
def _outcome(game: Tables, nodes: Array, sample: int, network: Struct, desk: Struct) -> int:
    seat, throws, rerolls = nodes[ROOT], 0, 0
    while seat.stage != OVER:
        if not (seat.choosing or sim.is_open(seat)):
            if seat.stage >= ACTIVE_EXTRAS:
                sim.play(game, seat, widened(game.done))
                continue
            _throw(seat, mixed(desk.seed, seat.moment << 8 | rerolls), sample)
            throws += 1
        if desk.finish_limit and sim.is_last_turn(seat) and not _has_picks_left(seat):
            desk.attempts += 1
            desk.epoch = -desk.attempts
            endings.begin(desk)
            rank = endings.best_ending(game, nodes, widened(ROOT), widened(1), desk)
            desk.spent += desk.moves_met // _MOVES_PER_VALUE
            if not endings.is_cut_short(desk):
                return rank // TIE_BREAK_STEPS * POINT
        search.expand(game, nodes, widened(ROOT), widened(1), network, desk)
        best = nodes[search.search(game, nodes, network, desk)]
        if throws >= desk.throws:
            return int(best.mean)
        rerolls = rerolls + 1 if best.order == game.reroll else 0
        nodes[ROOT] = nodes[best.leaf]
    return sim.total_of(seat) * POINT


@compiled
def _has_picks_left(seat: Struct) -> bool:
    return bool(FIRST_THROW <= seat.stage < ACTIVE_EXTRAS)


@compiled
def _shuffle(seed: int, number: int) -> int:
    """One of `_ORDERS`, as if by chance."""
    return (mixed(mixed(seed, number), seed) & 0xFFFFFFFF) * len(_ORDERS) >> 32


@compiled
def _roll(seat: Struct, seed: int, pick: int, sample: int) -> None:
    for die in range(DICE):
        if seat.hand >> die & 1:
            faces = _shuffle(seed, sample // DICE << 8 | pick << 4 | die)
            seat.dice[die] = 1 + _ORDERS[faces, sample % DICE]


@compiled
def _throw(seat: Struct, seed: int, sample: int) -> None:
    if seat.stage != PASSIVE_THROW:
        _roll(seat, seed, widened(seat.stage - FIRST_THROW), sample)
        return
    seat.hand, seat.platter, seat.used = sim.ALL_DICE, 0, 0
    if seat.players == 1:
        _roll(seat, seed, widened(0), sample)
        ties, fields = _shuffle(seed, -2 * sample - 1), _shuffle(seed, -2 * sample - 2)
        sim.lay_solo_dice(seat, _ORDERS[ties], _ORDERS[fields])
        return
    for pick in range(PICKS_PER_TURN):
        _roll(seat, seed, pick, sample)
        _pick_for_another(seat, pick, _ORDERS[_shuffle(seed, -PICKS_PER_TURN * sample - pick - 1)])
    seat.hand, seat.platter = 0, seat.platter | seat.hand


@compiled
def _pick_for_another(seat: Struct, pick: int, order: Array) -> None:
    """Another player's sheet may be unknown, so their picks are made by a rule of thumb.

    They take the lowest of three dice at first, then the lower of two, and at last any.
    """
    chosen, looked_at = -1, 0
    for die in order:
        if seat.hand >> die & 1 and looked_at < PICKS_PER_TURN - pick:
            looked_at += 1
            chosen = die if chosen < 0 or seat.dice[die] < seat.dice[chosen] else chosen
    seat.fields[pick] = chosen
    if chosen >= 0:
        for die in range(DICE):
            seat.platter |= (seat.dice[die] < seat.dice[chosen]) << die & seat.hand
        seat.hand &= ~(seat.platter | 1 << chosen)
