"""How strong the hints are, how true their figures are, and what more search would gain.

Training throws its dice with NumPy and tuning uses `--seed tune`, so neither saw the default seeds.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

from tqdm import trange

from outfox_engine import GAMES, Move, Position, Sheet, Table, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules
from outfox_solver import machine
from outfox_solver.adviser import advise, expected_total, whole_line
from outfox_solver.limits import TO_THE_END
from outfox_solver.odd_sheets import random_sheet
from outfox_solver.points import POINT

FRESH_THROWS = range(96)
UNUSED_DICE = 2
"""The `purpose` of playouts whose dice no search has seen."""


def figure(samples: Sequence[float], sign: str = "") -> str:
    return f"{fmean(samples):{sign}.2f} ± {stdev(samples) / len(samples) ** 0.5:.2f}"


def seeds(args: argparse.Namespace) -> Iterator[str]:
    for number in trange(args.games, unit="game", leave=False, disable=None):
        yield f"{args.seed}-{number}"


def by_the_hints(position: Position, seed: str) -> Iterator[tuple[Position, float]]:
    """Each position with a decision or a throw to come, and last the end, with the luck so far.

    A throw's luck is the first guess after it, less the mean of that over fresh throws. It averages
    to zero whatever the network's errors are, so taking it off a score leaves the mean as it is.
    """
    luck = 0.0
    while not position.over:
        yield position, luck
        if position.legal_moves():
            position = position.after(advise(position).options[0].move)
            continue
        fresh = machine.Playouts(position, 0, 1, purpose=UNUSED_DICE).after((), FRESH_THROWS)
        while not position.legal_moves():
            position = position.after(seeded_event(seed, position))
        luck += (machine.first_guess(position) - fmean(fresh.totals)) / POINT
    yield position, luck


def report_solo(args: argparse.Namespace, rules: Rules) -> None:
    plain, without_luck, surprises = [], [], defaultdict(list)
    for seed in seeds(args):
        *game, (end, all_luck) = by_the_hints(Position.start(Table(rules=rules)), seed)
        plain.append(end.sheet.score().total)
        without_luck.append(plain[-1] - all_luck)
        for position, luck in {each[0].round: each for each in reversed(game)}.values():
            expected = expected_total(position, 0)
            surprises[position.round].append(without_luck[-1] + luck - expected)
    print(f"{args.games} games: {figure(without_luck)} with the luck off, {figure(plain)} plain")
    by_round = ", ".join(figure(each, "+") for _round, each in sorted(surprises.items()))
    print(f"Final less expected total, from the start of each round: {by_round}")


def report_tenfold(args: argparse.Namespace, rules: Rules) -> None:
    """Where ten times the work prefers another move, both are played on with fresh dice.

    The sum of the differences over a game is the gain, to first order. Moves are followed for at
    least twice as many throws as the search looks at, and in the last two rounds to the end.
    """
    gains, changes = [], 0
    for seed in seeds(args):
        gains.append(0.0)
        for position, _luck in by_the_hints(Position.start(Table(rules=rules)), seed):
            options = [advise(position, effort).options[:1] for effort in (1, 10)]
            if options[0] and options[0][0].move != options[1][0].move:
                usual, deeper = (whole_line(position, each[0]) for each in options)
                gains[-1] += mean_after(position, deeper) - mean_after(position, usual)
                changes += 1
    print(f"{args.games} games: ten times the search gains {figure(gains, '+')} a game, ", end="")
    print(f"in {changes / args.games:.1f} changed moves")


def mean_after(position: Position, line: Sequence[Move]) -> float:
    throws, batches = (TO_THE_END, 24) if position.round >= 5 else (4, 8)
    playouts, size = machine.Playouts(position, 0, throws, purpose=UNUSED_DICE), len(FRESH_THROWS)
    starts = range(0, batches * size, size)
    outcomes = (playouts.after(line, range(start, start + size)) for start in starts)
    return fmean(total for each in outcomes for total in each.totals) / POINT


def odd_sheet(rules: Rules, kind: str, round_number: int, rng: random.Random) -> Sheet:
    boxes = sum(len(area.kind.boxes) for area in rules.areas)
    full = round(boxes * rng.uniform(0.68, 0.82))
    tries = {"thin": rng.randint(1, round_number), "full": full, "lopsided": 20}
    weights = rng.sample([1, 1, 0, 0, 0], 5) if kind == "lopsided" else [1] * 5
    return random_sheet(rules, round_number, tries[kind], weights, rng)


def report_odd_sheets(args: argparse.Namespace, rules: Rules) -> None:
    """Each game starts from another copied sheet, at the start of round 4, 5 or 6.

    The luck is taken off its final total.
    """
    for kind in ("thin", "full", "lopsided"):
        surprises, first_surprises = [], []
        for seed in seeds(args):
            rng = random.Random(seed)
            number = rng.randint(4, 6)
            sheet = odd_sheet(rules, kind, number, rng)
            start = Position.at_turn(Table(rules=rules), [sheet], number, 0)
            *_game, (end, luck) = by_the_hints(start, seed)
            final = end.sheet.score().total - luck
            surprises.append(final - expected_total(start, 0))
            first_surprises.append(final - expected_total(start, 0, effort=0))
        print(f"{kind}: final less expected {figure(surprises, '+')}, ", end="")
        print(f"and less the network's first guess {figure(first_surprises, '+')}", flush=True)


def parser_for(description: str | None, reports: dict[str, object]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("report", choices=reports)
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--native", action="store_true", help="quicker: see native.py")
    return parser


def rules_for(args: argparse.Namespace) -> Rules:
    if args.native:
        from native import use_native_code

        use_native_code(GAMES[args.game])
    return GAMES[args.game]


def main() -> None:
    reports = {"solo": report_solo, "tenfold": report_tenfold, "odd-sheets": report_odd_sheets}
    args = parser_for(__doc__, reports).parse_args()
    reports[args.report](args, rules_for(args))


if __name__ == "__main__":
    main()
