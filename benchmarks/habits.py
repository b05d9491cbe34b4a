"""Measures the coach, with the adviser's first guesses as the judge.

causes   How much of the points lost has a cause, and what is left of an error without its cause.
planted  How often a bad habit that is planted in strong play comes first in the review.
"""

import argparse
import json
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from outfox_engine import GAMES, Move, parse_record
from outfox_solver import machine
from outfox_solver.adviser import FIRST_GUESS, NEAR_TIE, advise
from outfox_solver.coach.causes import MOST, causes, trials
from outfox_solver.coach.grades import INACCURACY
from outfox_solver.coach.tally import findings
from outfox_solver.machine import Playouts
from outfox_solver.opponents import Level
from outfox_solver.points import POINT
from outfox_solver.selfplay import play_game

sys.path.append(str(Path(__file__).parents[1] / "tests" / "solver"))
from planted_habits import PLANTS, game_with, verdicts_of

WEAK_LEVELS = [level for level in Level if level not in {Level.FULL, Level.WIN}]
ERRORS = 200
THROWS, SAMPLES = 3, 24


def losses(records):
    """Each move that loses points, as its position, the advice, the move and the gap."""
    for record in records:
        for position, move in zip(record.positions(), record.events, strict=False):
            if isinstance(move, Move) and len(position.legal_moves()) > 1:
                advice = advise(position, FIRST_GUESS)
                expected = {option.move: option.expected for option in advice.options}
                if gap := advice.options[0].expected - expected[move]:
                    yield position, advice, move, gap


def explained(name, errors):
    """Prints the share of the points lost by the cause that is told."""
    lost = Counter()
    for position, advice, move, gap in errors:
        found = causes(position, advice, move) if advice.exact or gap >= NEAR_TIE else []
        lost[found[0].cause.habit if found else None] += gap
    total, unexplained = lost.total(), lost.pop(None, 0)
    shares = ", ".join(f"{key} {points / total:.0%}" for key, points in lost.most_common(5))
    print(f"  {name}: {1 - unexplained / total:.0%} of {total:.0f} points have a cause ({shares})")


def played_on(position):
    """A second opinion: the mean after some more throws, on dice that the coach never saw."""
    if position.over:
        return position.sheet.score().total
    line = advise(position, FIRST_GUESS).line if position.legal_moves() else ()
    return fmean(Playouts(position, 0, THROWS).after(line, range(SAMPLES)).totals) / POINT


def removed_when_played_on(trial):
    cause, pair = trial.cause, trial.pair
    better = played_on(pair.better.after) - played_on(cause.better) if cause.better else 0
    worse = played_on(cause.worse) - played_on(pair.worse.after) if cause.worse else 0
    return cause.points + better + worse


def taken_away(errors):
    real = [error for error in errors if error[-1] >= INACCURACY]
    sample, counts = random.Random(0).sample(real, min(ERRORS, len(real))), Counter()
    passing = ({each.cause.habit for each in causes(*error[:3])} for error in sample)
    [(commonest, _count)] = Counter(key for keys in passing for key in keys).most_common(1)
    for position, advice, move, gap in sample:
        told = causes(position, advice, move)[:1]
        usual = [each for each in trials(position, advice, move) if each.cause.habit == commonest]
        for name, named in (("the coach", told), (f"always {commonest}", usual[:1])):
            counts[name, "first guess"] += any(each.removed > MOST * gap for each in named)
            again = (removed_when_played_on(each) for each in named)
            counts[name, "played on"] += any(removed > MOST * gap for removed in again)
    for (name, judge), count in counts.items():
        print(f"  {name}, {judge}: most of the gap goes in {count} of {len(sample)} errors")


def measure_causes(rules, args):
    levels = (WEAK_LEVELS[number % len(WEAK_LEVELS)] for number in range(args.games))
    games = (play_game(f"causes-{n}", [level], rules) for n, level in enumerate(levels))
    errors = list(losses(games))
    explained("computer levels", errors)
    for path in args.records:
        records = (
            parse_record(json.loads(line)["record"]) for line in path.read_text().splitlines()
        )
        if others := list(losses(record for record in records if record.rules is rules)):
            explained(path.name, others)
    taken_away(errors)


def measure_plants(rules, args):
    def first_habits(allows):
        for number in range(args.games):
            verdicts = verdicts_of(game_with(allows, f"{args.seed}-{number}", rules))
            habits = findings(verdicts, rules)
            yield habits[0].habit.key if habits else None

    for plant in PLANTS[args.first_plant :]:
        if rules.key in plant.games:
            firsts = Counter(first_habits(plant.allows))
            hits = sum(firsts.pop(key, 0) for key in plant.keys)
            print(f"  {plant.name}: first in {hits} of {args.games} games, else {dict(firsts)}")
    invented = sum(map(bool, first_habits(lambda _position, moves: moves)))
    print(f"  best moves: a habit in {invented} of {args.games} games")


def main():
    measures = {"causes": measure_causes, "planted": measure_plants}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=28)
    parser.add_argument("--seed", default="planted")
    parser.add_argument("--first-plant", type=int, default=0, help="skip so many of the plants")
    parser.add_argument(
        "--records", type=Path, nargs="*", default=[], help='more solo games, as {"record"} lines'
    )
    args = parser.parse_args()
    # With hoarded extra dice, trying every ending of a sequel would take most of the time.
    machine.WIDEST_FINISH = machine.FINISH_SLICE = 100_000
    for key in args.game or GAMES:
        print(key, flush=True)
        measures[args.measure](GAMES[key], args)


if __name__ == "__main__":
    main()
