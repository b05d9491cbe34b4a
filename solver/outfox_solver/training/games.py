"""Plays batches of compiled games and keeps a trace of every decision."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from outfox_engine import Table, Track
from outfox_engine.seeds import game_seed, seeded_field_order, seeded_tie_order, seeded_values

from ..features import ACTIVE_EXTRAS, FIRST_THROW, MOST_ROWS, OVER
from ..games import require_adviser
from ..kernel import playouts, racing
from ..kernel import simulator as sim
from ..kernel.desk import DESK
from ..kernel.evaluation import banked, estimate, write_rows
from ..kernel.rating import rate
from ..kernel.tables import Tables
from ..kernel.tree import ROOT, is_better
from ..kernel.vectors import Array, Struct, aligned_zeros, compiled, widened
from ..limits import SELF_PLAY_LIMITS, Limits
from ..machine.layouts import AREAS
from ..points import POINT

THROWS_PER_PICK = 8
DICE = np.dtype(
    [
        ("rolls", np.int8, (16, 3, THROWS_PER_PICK, 6)),
        ("tie_ranks", np.int8, (16, 6)),
        ("field_order", np.int8, (16, 6)),
    ]
)
"""Every throw that a game could need, by turn, pick and rerolls spent, and how solo dice lie."""
STYLE = np.dtype(
    [
        ("network", np.int64),
        ("aim", np.int64),
        ("watches", np.int64),
        ("temperature", np.float64),
        ("steady", np.int64),
        ("free_marks", np.int64),
        ("looks_ahead", np.int64),
        ("random_until", np.int64),
        ("foresight", np.int64),
        ("short_sighted_until", np.int64),
    ]
)
"""How a seat plays; all zeros is the computer at full strength.

The aims are in `machine.layouts`. Temperature is in points, and `until` in turns. `steady` is a
bit set of the game's picks, three to a turn, at which the temperature does not apply.
With `looks_ahead`, so many samples of each next throw are valued for the trace.
"""
DECISION = np.dtype(
    [
        ("rows", np.int16, MOST_ROWS),
        *((name, np.int32) for name in ("best", "chosen", "spread", "total")),
        *((name, np.int32) for name in ("banked", "ahead")),
        *((name, np.int32) for name in ("final", "best_area", "game")),
        ("chance", np.float32),
        *((name, np.int16) for name in ("place", "moment", "move", "throw")),
        ("marks", np.int64, AREAS),
        ("earned", np.int8, len(Track)),
        ("points", np.int16, AREAS),
        ("foxes", np.int8),
        ("is_open", np.bool_),
        ("is_over", np.bool_),
    ]
)
"""The best and the chosen move's values, and the features and sheet that the chosen one led to.

Each seat starts with an entry whose move is `START`. A seat whose style `watches` also has one with
`WATCHED` after each pick that it sees. A `done` that is forced has none. `ahead` is what looking
ahead made of the chosen move, or 0.
"""
START, WATCHED = -1, -2
_MOST_DECISIONS_PER_SEAT = 256


class Match(NamedTuple):
    """What a compiled game works on."""

    seats: Array
    seen: Array
    """The seats without the choices that they are making at the same time."""
    nodes: Array
    networks: Array
    styles: Array
    desk: Array
    trace: Array
    cursor: Array
    """Entries in the trace, and the last throw's index in `rolls`."""


def random_dice(rng: np.random.Generator, games: int) -> Array:
    dice = np.empty(games, DICE)
    dice["rolls"] = rng.integers(1, 7, dice["rolls"].shape, np.int8)
    dice["tie_ranks"] = rng.random(dice["tie_ranks"].shape).argsort()
    dice["field_order"] = rng.random(dice["field_order"].shape).argsort()
    return dice


def seeded_dice(seeds: Sequence[str], table: Table) -> Array:
    """The dice that the engine gives these seeds."""
    dice = np.zeros(len(seeds), DICE)
    for game, seed in zip(dice, seeds, strict=True):
        for moment in range(table.rounds * table.turns):
            when = (game_seed(seed, table.rules), moment // table.turns + 1, moment % table.turns)
            game["tie_ranks"][moment] = np.argsort(seeded_tie_order(*when))
            game["field_order"][moment] = seeded_field_order(*when)
            game["rolls"][moment] = [
                [seeded_values(*when, pick, rerolls) for rerolls in range(8)] for pick in range(3)
            ]
    return dice


def play_games(
    game: Tables,
    networks: Array,
    dice: Array,
    styles: Array,
    *,
    limits: Limits = SELF_PLAY_LIMITS,
    seed: int = 0,
    leaning: Sequence[float] = (0,) * AREAS,
    starts: Array | None = None,
) -> Array:
    """The trace of one game for each row of `styles`, which has a column for each seat.

    `starts` has the same shape. A seat there that is all zeros begins with an empty sheet.
    """
    desks = aligned_zeros((1,), DESK)
    odds = require_adviser(game.rules).odds[styles.shape[1]]
    for name, value in (odds._asdict() | limits._asdict()).items():
        desks[name] = value
    desks["leaning"] = np.multiply(leaning, POINT)
    match = Match(
        np.zeros(styles.shape[1], sim.SEAT),
        desks["seen"][0],
        desks["nodes"][0],
        networks,
        np.zeros(styles.shape[1], STYLE),
        desks,
        np.zeros(styles.size * _MOST_DECISIONS_PER_SEAT, DECISION),
        np.zeros(2, np.int64),
    )
    starts = np.zeros(styles.shape, sim.SEAT) if starts is None else starts
    _play_all(game, match, dice, styles, starts, seed)
    return match.trace[: match.cursor[0]]


@compiled
def _play_all(
    game: Tables, match: Match, dice: Array, styles: Array, starts: Array, seed: int
) -> None:
    np.random.seed(seed)
    players = len(match.seats)
    for number in range(len(styles)):
        start = match.cursor[0]
        for place in range(players):
            match.seats[place], match.styles[place] = starts[number, place], styles[number, place]
            _sit_down(game, match, place)
        for moment in range(match.seats[0].moment, sim.turns_in_game(players)):
            _play_turn(game, match, dice[number], moment)
        for index in range(start, match.cursor[0]):
            entry = match.trace[index]
            seat = match.seats[entry.place]
            entry.game, entry.final = number, sim.total_of(seat)
            entry.best_area = sim.best_area(seat)


@compiled
def _sit_down(game: Tables, match: Match, place: int) -> None:
    seat, style, desk = match.seats[place], match.styles[place], match.desk[0]
    if not seat.players:
        seat.players, seat.place = len(match.seats), place
        sim.open_turn(game, seat, seat.moment)
    for _ in range(style.free_marks):
        seat.choosing = 1
        while seat.choosing or sim.is_open(seat):
            sim.play(game, seat, desk.moves[_random_below(sim.legal_moves(game, seat, desk.moves))])
    _note_without_move(game, match, seat, START)


@compiled
def _show_all(match: Match) -> None:
    for place in range(len(match.seats)):
        match.seen[place] = match.seats[place]


@compiled
def _play_turn(game: Tables, match: Match, dice: Struct, moment: int) -> None:
    seats = match.seats
    players = len(seats)
    _show_all(match)
    for place in range(players):
        while seats[place].choosing or sim.is_open(seats[place]):
            _decide(game, match, place)
    _show_all(match)
    first = moment % players
    active = seats[first]
    if active.stage == FIRST_THROW:
        rerolls = 0
        while active.stage < ACTIVE_EXTRAS:
            if active.stage > FIRST_THROW and not rerolls:
                _let_others_watch(game, match, active)
            _throw(match, active, dice, rerolls)
            rerolls = rerolls + 1 if _decide(game, match, first) == game.reroll else 0
            while active.stage < ACTIVE_EXTRAS and sim.is_open(active):
                _decide(game, match, first)
    else:
        _throw(match, active, dice, 0)
        sim.lay_solo_dice(active, dice.tie_ranks[moment], dice.field_order[moment])
    for place in range(players):
        sim.show_dice(seats[place], active)
    for offset in range(players):
        seat = seats[(first + offset) % players]
        while seat.moment == moment:
            if seat.stage >= ACTIVE_EXTRAS and not sim.is_open(seat):
                sim.play(game, seat, game.done)
            else:
                _decide(game, match, widened(seat.place))
        match.seen[first] = seats[first]


@compiled
def _let_others_watch(game: Tables, match: Match, active: Struct) -> None:
    for place in range(len(match.seats)):
        if place != active.place and match.styles[place].watches:
            match.nodes[ROOT] = match.seats[place]
            network = match.networks[match.styles[place].network]
            racing.watch(game, match.nodes, widened(ROOT), active, network, match.desk[0])
            _note_without_move(game, match, match.nodes[ROOT], WATCHED)


@compiled
def _throw(match: Match, seat: Struct, dice: Struct, rerolls: int) -> None:
    pick = max(seat.stage - FIRST_THROW, 0)
    match.cursor[1] = (seat.moment * 3 + pick) * THROWS_PER_PICK + rerolls
    for die in range(6):
        if seat.hand >> die & 1:
            seat.dice[die] = dice.rolls[seat.moment, pick, rerolls, die]


@compiled
def _decide(game: Tables, match: Match, place: int) -> int:
    seat, style, nodes, desk = match.seats[place], match.styles[place], match.nodes, match.desk[0]
    network = match.networks[style.network]
    nodes[ROOT], desk.aim, desk.epoch = match.seats[place], style.aim, 1
    best = rate(game, nodes, True, network, desk)
    chosen, end = best, nodes[ROOT].end
    if seat.moment < style.random_until:
        chosen = 1 + _random_below(end - 1)
    elif seat.moment < style.short_sighted_until:
        chosen = _short_sighted_node(game, nodes, end, style.foresight)
    elif style.temperature and not style.steady >> match.cursor[1] // THROWS_PER_PICK & 1:
        chosen = _softmax_node(nodes, end, style.temperature)
    entry = _note(game, match, seat, nodes[chosen])
    entry.best, entry.chance = nodes[best].mean, desk.ratings[chosen - 1].chance
    move = widened(nodes[chosen].order)
    if style.looks_ahead and not (entry.is_open or entry.is_over or nodes[chosen].choosing):
        desk.asked[0] = nodes[chosen]
        entry.ahead = _after_the_next_throw(game, nodes, style.looks_ahead, network, desk)
    sim.play(game, seat, move)
    return move


@compiled
def _after_the_next_throw(
    game: Tables, nodes: Array, samples: int, network: Struct, desk: Struct
) -> int:
    desk.seed, desk.samples, desk.throws = _random_below(widened(1 << 31)), samples, 1
    playouts.play_on(game, nodes, network, desk)
    total = 0
    for sample in range(samples):
        total += desk.outcomes[sample]
    return total // samples


@compiled
def _note_without_move(game: Tables, match: Match, seat: Struct, kind: int) -> None:
    match.desk[0].wants_only_means = False
    estimate(game, seat, match.networks[match.styles[seat.place].network], match.desk[0])
    _note(game, match, seat, seat).move = kind


@compiled
def _note(game: Tables, match: Match, seat: Struct, result: Struct) -> Struct:
    entry = match.trace[match.cursor[0]]
    match.cursor[0] += 1
    entry.place, entry.moment, entry.throw = seat.place, seat.moment, match.cursor[1]
    entry.move, entry.total = result.order, sim.total_of(result)
    entry.chosen, entry.best, entry.spread = result.mean, result.mean, result.spread
    entry.is_open, entry.is_over = sim.is_open(result), result.stage == OVER
    entry.foxes, entry.banked = result.foxes, banked(result, match.desk[0])
    for area in range(AREAS):
        entry.marks[area], entry.points[area] = result.marks[area], result.points[area]
    for track in range(len(entry.earned)):
        entry.earned[track] = result.earned[track]
    if not entry.is_over:
        write_rows(game, result, entry.rows)
    return entry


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
def _short_sighted_node(game: Tables, nodes: Array, end: int, foresight: int) -> int:
    """`opponents.choose`."""
    chosen, reroll, highest = 0, 0, 0
    for index in range(1, end):
        node = nodes[index]
        appeal = sim.total_of(node) * POINT * (100 - foresight) + node.mean * foresight
        if node.order == game.reroll:
            reroll = index
        elif (
            not chosen or appeal > highest or (appeal == highest and is_better(node, nodes[chosen]))
        ):
            chosen, highest = index, appeal
    return reroll if reroll and is_better(nodes[reroll], nodes[chosen]) else chosen
