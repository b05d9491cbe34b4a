"""Whether forecasts come true, whether reasons name the real difference, and how fast both are.

The compiled simulator plays the games, and the shipped code makes the forecasts and the reasons.
Training throws its dice with NumPy, so it has seen none of these seeds. Needs the train extra.
"""

import argparse
import statistics
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import trange

from outfox_engine import DONE, GAMES, Move, Phase, Position, Roll, Table, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import PICKS_PER_TURN, Rules
from outfox_solver.adviser import advise
from outfox_solver.coach.differences import deciding_fox, largest_difference
from outfox_solver.coach.phrases import within
from outfox_solver.coach.reasons import why_better
from outfox_solver.forecast.forecaster import forecast, forecast_after, line_from
from outfox_solver.forecast.quantities import as_forecast
from outfox_solver.forecast.results import Forecast
from outfox_solver.opponents import FORESIGHT, Level
from outfox_solver.selfplay import play_game
from outfox_solver.shipped import SOLO, TABLE, shipped_weights
from outfox_solver.training import games
from outfox_solver.training.evaluation import load_networks
from outfox_solver.training.forecast_games import as_samples
from outfox_solver.training.forecast_learner import floors_of
from outfox_solver.training.kernels import Array
from outfox_solver.training.tables import tables_of

ALWAYS = 99
KINDS = {
    "solo": ((1,), 0),
    "solo-weak": ((1,), 2),
    "tables": ((2, 3, 4), 0),
    "tables-weak": ((2, 3, 4), 2),
}
"""The table sizes, and the number of opening rounds that are played at random."""
MOMENTS = 2
LEAST_GAP = 5
TABLE_SIZES = (1, 2, 1, 3, 1, 4, 1)
LEVELS = (Level.BEGINNER, Level.GOOD, Level.FULL)


class Moment(NamedTuple):
    position: Position
    decisions: int
    """How many the simulator has made before."""
    throw: int
    """The last throw's index in the simulator's dice."""


@cache
def networks_of(rules: Rules) -> Array:
    weights = (shipped_weights(rules, name) for name in (SOLO, TABLE))
    return load_networks(tables_of(rules), *weights)


def play(table: Table, dice: Array, script: tuple[int, ...] = (), **style: int) -> Array:
    """Playouts, which have a script, use the quick search. Whole games use the page's."""
    styles = np.zeros((len(dice), table.players), games.STYLE)
    for name, value in {"network": not table.is_solo, **style}.items():
        styles[name] = value
    game, networks = tables_of(table.rules), networks_of(table.rules)
    return games.play_games(game, networks, dice, styles, thorough=not script, script=script)


def replayed(table: Table, seed: str, moves: Array) -> Iterator[Moment]:
    """The simulator's game in the engine."""
    position, decisions, throw = Position.start(table), 0, -1
    while not position.over:
        yield Moment(position, decisions, throw)
        if position.phase is Phase.EXTRAS and not position.sheet.extras:
            event = DONE
        elif position.legal_moves():
            event, decisions = tables_of(table.rules).moves[moves[decisions]], decisions + 1
        elif isinstance(event := seeded_event(seed, position), Roll):
            turn = (position.round - 1) * table.turns + position.turn
            pick = turn * PICKS_PER_TURN + len(position.picks)
            throw = pick * games.THROWS_PER_PICK + position.rerolls_on_pick
        position = position.after(event)


def moves_in(trace: Array) -> Array:
    return trace["move"][trace["move"] >= 0]


def mean_ending(rules: Rules, trace: Array, seat: int) -> Forecast:
    ends = as_samples(rules, trace[trace["is_over"] & (trace["place"] == seat)])
    return as_forecast(rules, floors_of(rules, ends).mean(axis=0), exact=False)


def figures(rules: Rules, each: Forecast) -> list[float]:
    """The points, and after them the chances of the boxes and the foxes."""
    boxes = (chance for area in rules.areas for chance in each.box_chances(area).values())
    return [*each.parts, *boxes, *each.fox_chances(rules).values()]


def forecasts_and_endings(
    table: Table, seed: str, weak_rounds: int, rng: np.random.Generator
) -> Iterator[tuple[list[float], list[float]]]:
    """For each seat of one game, at random moments after its weak opening."""
    trace = play(table, games.seeded_dice([seed], table), random_until=weak_rounds * table.turns)
    moments = replayed(table, seed, moves_in(trace))
    rounds = [[*each] for _, each in groupby((m.position for m in moments), attrgetter("round"))]
    for seat in table.seats:
        ending = figures(table.rules, mean_ending(table.rules, trace, seat))
        for number in rng.choice(range(weak_rounds, table.rounds), MOMENTS, replace=False):
            position = rounds[number][rng.integers(len(rounds[number]))]
            yield figures(table.rules, forecast(position, seat)), ending


def report_truth(args: argparse.Namespace) -> None:
    rules = GAMES[args.game]
    rng, areas = np.random.default_rng(0), len(rules.areas)
    for name in args.kinds:
        sizes, weak_rounds = KINDS[name]
        pairs = [
            pair
            for size in sizes
            for number in range(args.games // len(sizes) // size)
            for pair in forecasts_and_endings(
                Table(size, rules=rules), f"{args.seed}-{number}", weak_rounds, rng
            )
        ]
        said, came = np.array(pairs).transpose(1, 0, 2)
        errors = np.abs((came - said).mean(axis=0))
        chances, misses = (each[:, areas + 1 :].ravel() for each in (said, came - said))
        tenths = np.minimum(chances * 10, 9).astype(int)
        by_tenth = np.bincount(tenths, misses) / np.bincount(tenths)
        print(
            f"{name}: the largest mean error of an area is {errors[:areas].max():.2f} points, "
            f"of the fox points {errors[areas]:.2f},\n  of a box or fox "
            f"{100 * errors[areas + 1 :].max():.1f} percentage points, "
            f"and by tenth of the range {np.round(100 * by_tenth, 1)}",
            flush=True,
        )


def played_out(moment: Moment, dice: Array, before: Array, move: Move, count: int) -> Forecast:
    """The move's real ending. Every move from one moment meets the same `count` sets of dice."""
    futures = games.random_dice(np.random.default_rng(moment.decisions), count)
    is_thrown = np.arange(dice["rolls"][0, ..., 0].size) <= moment.throw
    is_thrown = is_thrown.reshape(dice["rolls"].shape[1:-1])
    futures["rolls"][:, is_thrown] = dice["rolls"][:, is_thrown]
    for name in ("tie_ranks", "field_order"):
        futures[name][:, is_thrown[:, 0, 0]] = dice[name][:, is_thrown[:, 0, 0]]
    table, seat = moment.position.table, moment.position.mover
    script = (*before[: moment.decisions], tables_of(table.rules).moves.index(move))
    return mean_ending(table.rules, play(table, futures, script), seat)


def report_headlines(args: argparse.Namespace) -> None:
    """One decision from each game: the hint against the best move that is over 5 points worse."""
    rules = GAMES[args.game]
    rng, right, in_full, foxes, errors = np.random.default_rng(0), 0, 0, 0, []
    for number in (bar := trange(args.decisions, leave=False, mininterval=5)):
        table = Table(TABLE_SIZES[number % len(TABLE_SIZES)], rules=rules)
        seed = f"{args.seed}-{number}"
        dice, foresight = games.seeded_dice([seed], table), FORESIGHT[LEVELS[number % len(LEVELS)]]
        moves = moves_in(play(table, dice, foresight=foresight, short_sighted_until=ALWAYS))
        moments = list(replayed(table, seed, moves))
        for moment in (moments[index] for index in rng.permutation(len(moments))):
            advice = advise(moment.position)
            worse = [
                o for o in advice.options if o.expected < advice.options[0].expected - LEAST_GAP
            ]
            if worse and not advice.exact:
                break
        pair = [advice.options[0].move, worse[0].move]
        said = [forecast_after(moment.position, line_from(moment.position, move)) for move in pair]
        real = [
            each if each.exact else played_out(moment, dice, moves, move, args.playouts)
            for move, each in zip(pair, said, strict=True)
        ]
        largest = largest_difference(rules, *real).area
        is_named = f" more {within(largest)} than " in why_better(moment.position, advice, pair[1])
        is_same_fox = deciding_fox(rules, *real) == deciding_fox(rules, *said)
        right += is_named
        in_full += is_named and (largest is not None or is_same_fox)
        foxes += largest is None
        bar.set_postfix(right=right, in_full=in_full, foxes=foxes, refresh=False)
        area, lead = largest_difference(rules, *said)
        part = -1 if area is None else area
        errors.append(abs(lead - real[0].parts[part] + real[1].parts[part]))
    print(
        f"Of {args.decisions} headlines, {right} name the largest real difference, which is in "
        f"the fox points {foxes} times.\n{in_full} also name the right fox, or rightly the foxes' "
        f"worth. The stated points are off by {statistics.median(errors):.1f} (median)."
    )


def report_speed(args: argparse.Namespace) -> None:
    """In the page's worker, at every position of a solo game and of a game of three."""
    from playwright.sync_api import sync_playwright

    from outfox_web.testing import Host, Solver, launch_chromium

    records = [
        str(play_game(args.seed, levels, GAMES[args.game])) for levels in ([Level.GOOD], LEVELS)
    ]
    timing = f"""
from time import perf_counter
from outfox_engine import parse_record
from outfox_solver.forecast.forecaster import forecast
def timed(position):
    start = perf_counter()
    forecast(position)
    return bool(position.legal_moves()), 1000 * (perf_counter() - start)
[timed(position) for text in {records!r} for position in parse_record(text).positions()]
"""
    with sync_playwright() as playwright, Host(args.site) as host:
        solver = Solver(launch_chromium(playwright).new_page(), host.url)
        for record in records:
            solver.ask("forecast", {"record": record.partition("take")[0], "seat": 0})
        times = solver.python(timing)
    for label, is_decision in (("Before a throw", False), ("With a hint's search", True)):
        each = [milliseconds for searched, milliseconds in times if searched == is_decision]
        print(f"{label}: median {statistics.median(each):.1f} ms, slowest {max(each):.1f} ms")


def main() -> None:
    reports = {"truth": report_truth, "headlines": report_headlines, "speed": report_speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", choices=reports)
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--games", type=int, default=3000, help="counted once for each seat")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--decisions", type=int, default=100)
    parser.add_argument("--playouts", type=int, default=1000)
    parser.add_argument("--seed", default="forecast")
    parser.add_argument("--site", type=Path, default=Path("dist"))
    args = parser.parse_args()
    for name in args.reports:
        reports[name](args)


if __name__ == "__main__":
    main()
