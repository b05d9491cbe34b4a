"""Plays batches of compiled games and keeps a trace of every decision."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from outfox_engine import Table
from outfox_engine.seeds import seeded_tie_order, seeded_values

from ..features import ACTIVE_EXTRAS, FIRST_THROW
from ..network import POINT
from . import player
from . import simulator as sim
from .kernels import Array, Struct, compiled

DICE = np.dtype([("rolls", np.int8, (16, 3, 8, 6)), ("tie_ranks", np.int8, (16, 6))])
"""Every throw that a game could need, by turn, pick and rerolls spent, and the solo tie-breaks."""
STYLE = np.dtype(
    [
        ("network", np.int64),
        ("temperature", np.float64),
        ("free_marks", np.int64),
        ("random_until", np.int64),
        ("foresight", np.int64),
        ("short_sighted_until", np.int64),
    ]
)
"""How a seat plays; all zeros follows the advice. Temperature is in points, `until` in turns."""
DECISION = np.dtype(
    [
        ("rows", np.int16, player.ROWS),
        *((name, np.int32) for name in ("best", "second_best", "chosen", "total", "final", "game")),
        *((name, np.int16) for name in ("place", "moment", "move", "runner_up", "throw")),
        ("is_open", np.bool_),
        ("is_over", np.bool_),
    ]
)
"""The best and the chosen move's values, and the features and total that the chosen one led to.

Each seat starts with an entry for no move (-1). A `done` that is forced has none.
"""
_MOST_DECISIONS_PER_SEAT = 100


class Match(NamedTuple):
    """What a compiled game works on."""

    seats: Array
    nodes: Array
    networks: Array
    styles: Array
    mind: Array
    script: Array
    """Moves that the first decisions of the game must make."""
    trace: Array
    cursor: Array
    """Entries in the trace, decisions in this game, and the last throw's index in `rolls`."""


def random_dice(rng: np.random.Generator, games: int) -> Array:
    dice = np.empty(games, DICE)
    dice["rolls"] = rng.integers(1, 7, dice["rolls"].shape, np.int8)
    dice["tie_ranks"] = rng.random(dice["tie_ranks"].shape).argsort()
    return dice


def seeded_dice(seeds: Sequence[str], table: Table) -> Array:
    """The dice that the engine gives these seeds."""
    dice = np.zeros(len(seeds), DICE)
    for game, seed in zip(dice, seeds, strict=True):
        for moment in range(table.rounds * table.turns):
            when = (seed, moment // table.turns + 1, moment % table.turns)
            game["tie_ranks"][moment] = np.argsort(seeded_tie_order(*when))
            game["rolls"][moment] = [
                [seeded_values(*when, pick, rerolls) for rerolls in range(8)] for pick in range(3)
            ]
    return dice


def play_games(
    networks: Array,
    dice: Array,
    styles: Array,
    *,
    thorough: bool,
    script: Sequence[int] = (),
    seed: int = 0,
) -> Array:
    """The trace of one game for each row of `styles`, which has a column for each seat."""
    match = Match(
        np.zeros(styles.shape[1], sim.SEAT),
        np.zeros(player.NODES, sim.SEAT),
        networks,
        np.zeros(styles.shape[1], STYLE),
        player.new_mind(thorough=thorough),
        np.array(script, np.int64),
        np.empty(styles.size * _MOST_DECISIONS_PER_SEAT, DECISION),
        np.zeros(3, np.int64),
    )
    _play_all(match, dice, styles, np.zeros(1, sim.SEAT), seed)
    return match.trace[: match.cursor[0]]


@compiled
def _play_all(match: Match, dice: Array, styles: Array, blank: Array, seed: int) -> None:
    np.random.seed(seed)
    players = len(match.seats)
    for game in range(len(styles)):
        start, match.cursor[1] = match.cursor[0], 0
        for place in range(players):
            match.seats[place], match.styles[place] = blank[0], styles[game, place]
            _sit_down(match, place)
        for moment in range(sim.turns_in_game(players)):
            _play_turn(match, dice[game], moment)
        for index in range(start, match.cursor[0]):
            entry = match.trace[index]
            entry.game, entry.final = game, sim.total_of(match.seats[entry.place])


@compiled
def _sit_down(match: Match, place: int) -> None:
    seat, style, mind = match.seats[place], match.styles[place], match.mind[0]
    seat.players, seat.place = len(match.seats), place
    sim.open_turn(seat, seat.moment)
    for _ in range(style.free_marks):
        seat.choosing = 1
        while seat.choosing or sim.is_open(seat):
            sim.play(seat, mind.moves[_random_below(sim.legal_moves(seat, mind.moves))])
    seat.move, seat.value = -1, player.outlook(seat, match.networks[style.network], mind)
    _note(match, seat, seat, seat, seat)


@compiled
def _play_turn(match: Match, dice: Struct, moment: int) -> None:
    seats = match.seats
    players = len(seats)
    for place in range(players):
        while seats[place].choosing or sim.is_open(seats[place]):
            _decide(match, place)
    first = moment % players
    active = seats[first]
    if active.stage == FIRST_THROW:
        rerolls = 0
        while active.stage < ACTIVE_EXTRAS:
            _throw(match, active, dice, rerolls)
            rerolls = rerolls + 1 if _decide(match, first) == sim.REROLL_MOVE else 0
            while active.owed_yellow or active.owed_blue:
                _decide(match, first)
    else:
        _throw(match, active, dice, 0)
        _lay_solo_platter(active, dice.tie_ranks[moment])
    platter = active.platter
    for offset in range(players):
        seat = seats[(first + offset) % players]
        seat.platter = platter
        for die in range(6):
            seat.dice[die] = active.dice[die]
        while seat.moment == moment:
            if seat.stage >= ACTIVE_EXTRAS and not sim.is_open(seat):
                sim.play(seat, sim.DONE_MOVE)
            else:
                _decide(match, seat.place)


@compiled
def _throw(match: Match, seat: Struct, dice: Struct, rerolls: int) -> None:
    pick = max(seat.stage - FIRST_THROW, 0)
    match.cursor[2] = (seat.moment * 3 + pick) * 8 + rerolls
    for die in range(6):
        if seat.hand >> die & 1:
            seat.dice[die] = dice.rolls[seat.moment, pick, rerolls, die]


@compiled
def _lay_solo_platter(seat: Struct, ranks: Array) -> None:
    for die in range(6):
        lower = 0
        for other in range(6):
            lower += seat.dice[other] * 6 + ranks[other] < seat.dice[die] * 6 + ranks[die]
        seat.platter |= (lower < 3) << die


@compiled
def _decide(match: Match, place: int) -> int:
    seat, style, nodes, mind = match.seats[place], match.styles[place], match.nodes, match.mind[0]
    match.cursor[1] += 1
    if match.cursor[1] <= len(match.script):
        move: int = match.script[match.cursor[1] - 1]
        sim.play(seat, move)
        return move
    network = match.networks[style.network]
    nodes[0] = match.seats[place]
    end = player.value_moves(nodes, network, mind)
    best = player.stingiest_node(nodes, end, match.seats, network, mind)
    chosen = best
    if seat.moment < style.random_until:
        chosen = 1 + _random_below(end - 1)
    elif seat.moment < style.short_sighted_until:
        chosen = _short_sighted_node(nodes, end, style.foresight)
    elif style.temperature:
        chosen = _softmax_node(nodes, end, style.temperature)
    nodes[0].move, nodes[0].value = -1, 0  # Stands in as the runner-up to an only move.
    second = 0
    for index in range(1, end):
        if index != best and player.is_better(nodes[index], nodes[second]):
            second = index
    _note(match, seat, nodes[chosen], nodes[best], nodes[second])
    sim.play(seat, nodes[chosen].move)
    return int(nodes[chosen].move)


@compiled
def _note(match: Match, seat: Struct, result: Struct, best: Struct, second: Struct) -> None:
    entry = match.trace[match.cursor[0]]
    match.cursor[0] += 1
    entry.place, entry.moment, entry.throw = seat.place, seat.moment, match.cursor[2]
    entry.move, entry.chosen, entry.best = result.move, result.value, best.value
    entry.runner_up, entry.second_best = second.move, second.value
    entry.is_open, entry.is_over = sim.is_open(result), result.stage == sim.OVER
    entry.total = sim.total_of(result) if entry.is_over else player.write_rows(result, entry.rows)


@compiled
def _random_below(count: int) -> int:
    return int(np.random.random() * count)


@compiled
def _softmax_node(nodes: Array, end: int, temperature: float) -> int:
    """The largest value after Gumbel noise is a draw from the softmax."""
    chosen, highest = 1, -1e9
    for index in range(1, end):
        noise = -np.log(1e-12 - np.log(1 - np.random.random()))
        drawn = nodes[index].value / POINT + temperature * noise
        if drawn > highest:
            chosen, highest = index, drawn
    return chosen


@compiled
def _short_sighted_node(nodes: Array, end: int, foresight: int) -> int:
    """`opponents.choose`."""
    chosen, reroll, highest = 0, 0, 0
    for index in range(1, end):
        node = nodes[index]
        appeal = sim.total_of(node) * POINT * (100 - foresight) + node.value * foresight
        if node.move == sim.REROLL_MOVE:
            reroll = index
        elif (
            not chosen
            or appeal > highest
            or (appeal == highest and player.is_better(node, nodes[chosen]))
        ):
            chosen, highest = index, appeal
    return reroll if reroll and player.is_better(nodes[reroll], nodes[chosen]) else chosen
