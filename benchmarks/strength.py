"""How strong the adviser is and how true its figures are, counted with its compiled twin.

The twin makes the shipped adviser's moves (tests/training). Training throws its dice with NumPy,
so no seed that is played here had a part in it. Needs the train extra.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from calibration_plot import Panel, plot

from outfox_engine import GAMES, Table
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import ROUNDS, Rules
from outfox_solver.opponents import FORESIGHT, Level
from outfox_solver.points import POINT
from outfox_solver.shipped import shipped_weights
from outfox_solver.training import games
from outfox_solver.training.evaluation import load_networks
from outfox_solver.training.kernels import Array
from outfox_solver.training.tables import tables_of

SOLO, TABLE = range(2)
ALWAYS = 99
SHARE = 250


@cache
def networks_for_points(rules: Rules) -> Array:
    return load_networks(
        tables_of(rules), *(shipped_weights(rules, name) for name in ("solo", "table"))
    )


@cache
def dice_for(seed: str, count: int, table: Table) -> Array:
    return games.seeded_dice([f"{seed}-{number}" for number in range(count)], table)


def play(dice: Array, table: Table, networks: Array | None = None, **style: object) -> Array:
    game, styles = tables_of(table.rules), np.zeros((len(dice), table.players), games.STYLE)
    networks = networks_for_points(table.rules) if networks is None else networks
    for name, value in {"network": SOLO if table.is_solo else TABLE, **style}.items():
        styles[name] = value

    def share(start: int) -> Array:
        part = slice(start, start + SHARE)
        trace = games.play_games(
            game, networks, dice[part], styles[part], thorough=True, seed=start
        )
        trace["game"] += start
        return trace.copy()

    with ThreadPoolExecutor() as pool:
        return np.concatenate(list(pool.map(share, range(0, len(dice), SHARE))))


def figure(samples: Array, sign: str = "") -> str:
    return f"{samples.mean():{sign}.2f} ± {samples.std(ddof=1) / len(samples) ** 0.5:.2f}"


def finals(trace: Array, players: int) -> Array:
    return trace["final"][trace["move"] == games.START].reshape(-1, players)


def surprises(trace: Array, players: int, rounds_played: int) -> Array:
    """By game: the final total less what was expected once these rounds had been played."""
    early = trace[(trace["moment"] < rounds_played * Table(players).turns) | (trace["move"] < 0)]
    by_seat = np.zeros((trace["game"][-1] + 1, players))
    # Where an index repeats, NumPy keeps the last value: the seat's latest decision.
    by_seat[early["game"], early["place"]] = early["final"] - early["chosen"] / POINT
    return by_seat.mean(axis=1)


def report_tables(args: argparse.Namespace) -> None:
    curves = {}
    for players in args.players:
        table = Table(players, rules=GAMES[args.game])
        trace = play(dice_for(args.seed, args.games // players, table), table)
        totals = finals(trace, players)
        print(f"{players} at the table, {len(totals)} games: {figure(totals.mean(axis=1))}")
        ends = trace[trace["is_over"]]
        areas = zip(table.rules.areas, ends["points"].mean(axis=0), strict=True)
        sheet = ", ".join(f"{area.key} {points:.0f}" for area, points in areas)
        print(f"  {sheet}, {ends['foxes'].mean():.1f} foxes")
        by_round = [surprises(trace, players, n) for n in range(table.rounds)]
        curves["Solo" if players == 1 else f"{players} players"] = [s.mean() for s in by_round]
        print(f"  final less expected, by round: {', '.join(figure(s, '+') for s in by_round)}")
    if args.plot:
        title, axis = "Final total less expected total, in points", "Expected at the start of round"
        args.plot.write_text(plot(Panel(title, axis, range(1, 7), curves)), encoding="utf-8")


def report_openings(args: argparse.Namespace) -> None:
    for players in args.players:
        table = Table(players, rules=GAMES[args.game])
        dice = dice_for(args.seed, args.games // players, table)
        surprise = surprises(play(dice, table, random_until=2 * table.turns), players, 2)
        print(f"{players} at the table, after two random rounds: {figure(surprise, '+')}")


def report_levels(args: argparse.Namespace) -> None:
    table = Table(rules=GAMES[args.game])
    for level in (Level.BEGINNER, Level.GOOD):
        dice = dice_for(args.seed, args.games, table)
        trace = play(dice, table, foresight=FORESIGHT[level], short_sighted_until=ALWAYS)
        lost = np.bincount(trace["game"], (trace["best"] - trace["chosen"]) / POINT)
        luck = surprises(trace, 1, 0) + lost
        print(f"{level.value}: {figure(finals(trace, 1))}, luck {figure(luck, '+')}")


def report_gaps(args: argparse.Namespace) -> None:
    """Plays the two best moves of close calls out on the same dice, many times."""
    rng, table = np.random.default_rng(0), Table(rules=GAMES[args.game])
    game, networks = tables_of(table.rules), networks_for_points(table.rules)
    errors, noises = [], []
    for dice in dice_for(args.seed, args.positions, table).reshape(-1, 1):
        trace = play(dice, table)[1:]
        gaps = (trace["best"] - trace["second_best"]) / POINT
        index = rng.choice(np.flatnonzero((gaps < 3) & (trace["moment"] < 11)))
        futures = games.random_dice(rng, args.rollouts)
        past = slice(trace["throw"][index] + 1)
        futures["rolls"].reshape(args.rollouts, -1, 6)[:, past] = dice["rolls"].reshape(-1, 6)[past]
        thrown = slice(trace["throw"][index] // 24 + 1)
        for order in ("tie_ranks", "field_order"):
            futures[order][:, thrown] = dice[order][:, thrown]
        scripts = [[*trace["move"][:index], trace[which][index]] for which in ("move", "runner_up")]
        styles = np.zeros((args.rollouts, 1), games.STYLE)
        with ThreadPoolExecutor() as pool:
            runs = [
                pool.submit(
                    games.play_games, game, networks, futures, styles, thorough=True, script=moves
                )
                for moves in scripts
            ]
        differences = finals(runs[0].result(), 1) - finals(runs[1].result(), 1)
        errors.append(differences.mean() - gaps[index])
        noises.append(differences.var(ddof=1) / args.rollouts)
    own = np.sqrt(max(np.mean(np.square(errors)) - np.mean(noises), 0))
    print(
        f"{args.positions} close calls, {args.rollouts} rollouts a move: the gap is off by "
        f"{own:.2f} (root mean square), once the rollouts' own {np.mean(noises) ** 0.5:.2f} is out"
    )


def main() -> None:
    reports = {
        "tables": report_tables,
        "openings": report_openings,
        "levels": report_levels,
        "gaps": report_gaps,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", choices=reports)
    parser.add_argument("--games", type=int, default=10_000, help="counted once for each seat")
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--players", type=int, nargs="+", choices=ROUNDS, default=ROUNDS)
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--plot", type=Path, help="where tables writes the calibration as SVG")
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--rollouts", type=int, default=1000)
    args = parser.parse_args()
    for name in args.reports:
        reports[name](args)


if __name__ == "__main__":
    main()
