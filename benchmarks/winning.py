"""How often advice for an aim gets there, and whether its chances come true.

The compiled adviser plays the games. Tests hold it to the shipped one, move for move and chance
for chance. Training throws its dice with NumPy, so it never saw these. Needs the train extra.
"""

import argparse
from pathlib import Path

import numpy as np
from calibration_plot import Panel, plot
from strength import dice_for, figure, finals, play

from outfox_engine import GAMES, Table
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules
from outfox_solver.aims.ending import TIE_BREAK_STEPS
from outfox_solver.points import POINT
from outfox_solver.shipped import RIVALS, SOLO, TABLE, shipped_head, shipped_weights
from outfox_solver.training import games, racing
from outfox_solver.training.evaluation import load_networks
from outfox_solver.training.kernels import Array
from outfox_solver.training.tables import tables_of

TABLES = (2, 3, 4)
TARGETS = (280, 300, 320)
FOR_POINTS, TO_WIN, FOR_A_TARGET = range(3)


def networks_of(rules: Rules) -> Array:
    def with_further_head(name: str) -> tuple:
        weights = shipped_weights(rules, name)
        return weights, shipped_head(rules, name, weights)

    for_points = shipped_weights(rules, TABLE)
    return load_networks(tables_of(rules), for_points, *map(with_further_head, (RIVALS, SOLO)))


def shares_of_the_win(trace: Array, players: int) -> Array:
    """By game and seat."""
    seats = trace[trace["move"] == games.START]
    ranks = (seats["final"] * TIE_BREAK_STEPS + seats["best_area"]).reshape(-1, players)
    is_winner = ranks == ranks.max(axis=1, keepdims=True)
    return is_winner / is_winner.sum(axis=1, keepdims=True)


def report_wins(args: argparse.Namespace) -> None:
    """One seat plays to win, a different one in each game. The rest play at full strength."""
    for players in args.players:
        is_ours = np.arange(args.games)[:, None] % players == np.arange(players)
        network = np.where(is_ours, TO_WIN, FOR_POINTS)
        aim = np.where(is_ours, racing.TO_WIN, racing.FOR_POINTS)
        table = Table(players, rules=GAMES[args.game])
        dice = dice_for(args.seed, args.games, table)
        trace = play(dice, table, networks_of(table.rules), network=network, aim=aim)
        wins, totals = 100 * shares_of_the_win(trace, players)[is_ours], finals(trace, players)
        print(f"{players} players: wins {figure(wins)} %, ", end="")
        print(f"{totals[is_ours].mean():.1f} points to {totals[~is_ours].mean():.1f}")


def report_chances(args: argparse.Namespace) -> None:
    """Every seat plays to win, as the chances assume. Each decision's chance is one sample."""
    by_tenth, by_round = {}, {}
    for players in args.players:
        table, name = Table(players, rules=GAMES[args.game]), f"{players} players"
        dice = dice_for(args.seed, args.games, table)
        trace = play(dice, table, networks_of(table.rules), network=TO_WIN, aim=racing.TO_WIN)
        moves = trace[trace["move"] >= 0]
        won = shares_of_the_win(trace, players)[moves["game"], moves["place"]]
        stated, rounds = moves["chance"], moves["moment"] // table.turns
        tenths = np.minimum(stated * 10, 9).astype(int)
        by_tenth[name], by_round[name] = (errors(won - stated, by) for by in (tenths, rounds))
        surprise = errors((moves["final"] - moves["chosen"] / POINT) / 100, rounds)
        print(f"{name}, wins less stated chance in percentage points")
        print(f"  by tenth: {listed(by_tenth[name])}\n  by round: {listed(by_round[name])}")
        for number in range(table.rounds) if args.verbose else ():
            now = rounds == number
            cells = errors((won - stated)[now], tenths[now])
            counts = np.bincount(moves["game"][now] * 10 + tenths[now]) > 0
            seen = np.bincount(np.flatnonzero(counts) % 10, minlength=10)
            print(f"  round {number + 1} by tenth: {listed(np.where(seen >= 1000, cells, np.nan))}")
        print(f"  final less expected total by round, in points: {listed(surprise)}")
    if args.plot:
        title = "Games won less the stated chance, in percentage points"
        tenths = Panel(title, "Stated chance in per cent", range(5, 100, 10), by_tenth)
        rounds = Panel(title, "Round", range(1, 7), by_round)
        args.plot.write_text(plot(tenths, rounds), encoding="utf-8")


def errors(differences: Array, groups: Array) -> Array:
    return 100 * np.bincount(groups, differences) / np.maximum(np.bincount(groups), 1)


def listed(values: Array) -> str:
    return " ".join("    -" if np.isnan(value) else f"{value:+5.1f}" for value in values)


def report_targets(args: argparse.Namespace) -> None:
    """The same solo dice are played for points and for each target."""
    table = Table(rules=GAMES[args.game])
    dice = dice_for(args.seed, args.games, table)
    for_points = finals(play(dice, table), 1)
    for target in args.targets:
        trace = play(dice, table, networks_of(table.rules), network=FOR_A_TARGET, aim=target)
        aimed, plain = 100 * (finals(trace, 1) >= target), 100 * (for_points >= target)
        moves = trace[trace["move"] >= 0]
        missed = errors((moves["final"] >= target) - moves["chance"], moves["moment"] // 2)
        print(f"At least {target}: {aimed.mean():.1f} % against {plain.mean():.1f} %, ", end="")
        print(f"a gain of {figure(aimed - plain, '+')}; less stated, by round: {listed(missed)}")


def main() -> None:
    reports = {"wins": report_wins, "chances": report_chances, "targets": report_targets}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", choices=reports)
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--players", type=int, nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--targets", type=int, nargs="+", default=TARGETS)
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--plot", type=Path, help="where chances writes its figures as SVG")
    parser.add_argument("--verbose", action="store_true", help="each round's tenths too")
    args = parser.parse_args()
    for name in args.reports:
        reports[name](args)


if __name__ == "__main__":
    main()
