"""What the weaker computer levels average, and how well a player's strength finds that out.

Training's compiled loop plays thousands of games and reviews them by first guesses. It needs the
train extra. `review` shows how far the page's own review lies from that.
"""

import argparse
import random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from first_guesses import ALWAYS, games, play
from strength import figure, parser_for, rules_for, seeds

from outfox_engine import Move, Position, Table, seeded_event
from outfox_engine.rules import Rules
from outfox_solver.adviser import FIRST_GUESS, FULL_EFFORT, advise, expected_total
from outfox_solver.opponents import FORESIGHT, Level, choose
from outfox_solver.points import POINT
from outfox_web.page.model.coach.strength import MOST_GAMES, on_solo_scale, strength_of

LEVELS = [level for level in Level if FORESIGHT[level] < FORESIGHT[Level.FULL]]
HISTORIES = 1000


class Score(NamedTuple):
    plain: int
    without_luck: float


def scores_of(level: Level, table: Table, args: argparse.Namespace) -> list[Score]:
    """Every seat is played by the level. Each level has dice of its own."""
    own_seeds = [f"{args.seed}-{level.value}-{n}" for n in range(args.games // table.players)]
    trace = play(table, own_seeds, foresight=FORESIGHT[level], short_sighted_until=ALWAYS)
    starts, seats = trace[trace["move"] == games.START], trace["game"] * table.players
    lost = np.bincount(seats + trace["place"], trace["best"] - trace["chosen"])
    without_luck = (starts["best"] - lost) / POINT + args.shift
    return list(map(Score, starts["final"].tolist(), without_luck.tolist()))


def _review_less_first_guesses(level: Level, rules: Rules, seed: str) -> float:
    position = Position.start(Table(rules=rules))
    gap = expected_total(position, 0) - expected_total(position, 0, FIRST_GUESS)
    while not position.over:
        moves = position.legal_moves()
        if len(moves) > 1:
            moves = (choose(position, level),)
            gap -= _lost(position, moves[0], FULL_EFFORT) - _lost(position, moves[0], FIRST_GUESS)
        position = position.after(moves[0] if moves else seeded_event(seed, position))
    return gap


def _lost(position: Position, move: Move, effort: float) -> float:
    options = advise(position, effort).options
    return options[0].expected - next(each.expected for each in options if each.move == move)


def report_levels(args: argparse.Namespace, rules: Rules) -> None:
    """Histories are drawn from a level's games, and held to the plain mean of all those games."""
    lucks = []
    for level in args.levels:
        scores = scores_of(level, Table(rules=rules), args)
        plain, without_luck = zip(*scores, strict=True)
        lucks += [score.plain - score.without_luck for score in scores]
        print(f"{level.value}: {figure(plain)} plain, {figure(without_luck)} without luck")
        print("  " + "; ".join(_check(scores, n) for n in (3, 10, MOST_GAMES)), flush=True)
    print(f"Luck over all levels: {figure(lucks, '+')}")


def report_review(args: argparse.Namespace, rules: Rules) -> None:
    for level in args.levels:
        gaps = [_review_less_first_guesses(level, rules, seed) for seed in seeds(args)]
        print(f"{level.value}: the page's review gives {figure(gaps, '+')} more", flush=True)


def _check(scores: list[Score], games: int) -> str:
    """How often the range holds, and the share of games that it takes to match the plain mean."""
    truth, rng = fmean(score.plain for score in scores), random.Random(0)
    held, errors, plain_errors = [], [], []
    for _ in range(HISTORIES):
        history = rng.choices(scores, k=games)
        strength = strength_of([score.without_luck for score in history])
        held.append(abs(strength.points - truth) <= strength.margin)
        errors.append((strength.points - truth) ** 2)
        plain_errors.append((fmean(score.plain for score in history) - truth) ** 2)
    return (
        f"{games} games: holds {fmean(held):.0%}, needs {fmean(errors) / fmean(plain_errors):.2f}"
    )


def report_tables(args: argparse.Namespace, rules: Rules) -> None:
    """The scale is the ratio of the adviser's starts. Each level should keep its solo average."""

    def start(table: Table) -> float:
        return fmean(
            expected_total(Position.start(table), seat, FIRST_GUESS) for seat in table.seats
        )

    for players in args.players:
        table = Table(players, rules=rules)
        print(f"{players} players: the scale is {start(Table(rules=rules)) / start(table):.3f}")
        for level in args.levels:
            scores = scores_of(level, table, args)
            scaled = [on_solo_scale(score.without_luck, rules, players) for score in scores]
            print(f"  {level.value}: {figure(scaled)}", flush=True)


def main() -> None:
    reports = {"levels": report_levels, "review": report_review, "tables": report_tables}
    parser = parser_for(__doc__, reports)
    parser.add_argument("--levels", type=Level, nargs="*", default=LEVELS)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--shift", type=float, default=0, help="is added to scores without luck")
    args = parser.parse_args()
    reports[args.report](args, rules_for(args))


if __name__ == "__main__":
    main()
