"""Whether forecasts come true.

Training's compiled loop plays the games by the adviser's first guesses, which is quick enough for
thousands, and the forecasts are fitted to those guesses too. Training throws its dice with NumPy,
so it has seen none of these seeds. Needs the train extra.
"""

import argparse
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

import numpy as np
from first_guesses import play

from outfox_engine import DONE, GAMES, Phase, Position, Table, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules
from outfox_solver.adviser import FIRST_GUESS
from outfox_solver.forecast.forecaster import forecast
from outfox_solver.forecast.quantities import as_forecast
from outfox_solver.forecast.results import Forecast
from outfox_solver.kernel.tables import tables_of
from outfox_solver.kernel.vectors import Array
from outfox_solver.training.forecast_games import as_samples
from outfox_solver.training.forecast_learner import floors_of

KINDS = {
    "solo": ((1,), 0),
    "solo-weak": ((1,), 2),
    "tables": ((2, 3, 4), 0),
    "tables-weak": ((2, 3, 4), 2),
}
"""The table sizes, and the number of opening rounds that are played at random."""
MOMENTS = 2


def replayed(table: Table, seed: str, trace: Array) -> Iterator[Position]:
    """The simulator's game in the engine."""
    position, moves = Position.start(table), iter(trace["move"][trace["move"] >= 0])
    while not position.over:
        yield position
        if position.phase is Phase.EXTRAS and not position.sheet.extras:
            position = position.after(DONE)
        elif position.legal_moves():
            position = position.after(tables_of(table.rules).moves[next(moves)])
        else:
            position = position.after(seeded_event(seed, position))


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
    trace = play(table, [seed], random_until=weak_rounds * table.turns)
    moments = replayed(table, seed, trace)
    rounds = [[*each] for _, each in groupby(moments, attrgetter("round"))]
    for seat in table.seats:
        ending = figures(table.rules, mean_ending(table.rules, trace, seat))
        for number in rng.choice(range(weak_rounds, table.rounds), MOMENTS, replace=False):
            position = rounds[number][rng.integers(len(rounds[number]))]
            yield figures(table.rules, forecast(position, seat, FIRST_GUESS)), ending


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--games", type=int, default=3000, help="counted once for each seat")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--seed", default="forecast")
    report_truth(parser.parse_args())


if __name__ == "__main__":
    main()
