"""Play seeded games by the hints and report the mean score."""

import argparse
import json
import os
import signal
import time
from functools import partial
from multiprocessing import Pool
from statistics import fmean, stdev

from tqdm import tqdm

from outfox_engine import GAMES, Move
from outfox_engine.rules import Rules
from outfox_solver.games import require_adviser
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game

from .files import add_game_argument, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=whole_number(2), default=200, metavar="N", help="default: 200")
    add("--players", type=int, choices=range(1, 5), default=1, help="default: 1")
    add_game_argument(parser)
    add("--level", choices=[level.value for level in Level], default="full", help="default: full")
    add("--seed", default="bench", help='the games have the seeds SEED-0 onward; default: "bench"')
    add("--jobs", type=whole_number(1), default=os.cpu_count(), metavar="N", help="default: cores")
    add("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    seeds = (f"{args.seed}-{number}" for number in range(args.games))
    rules = require_adviser(GAMES[args.game]).rules
    play = partial(_play, levels=[Level(args.level)] * args.players, rules=rules)
    # Only this process answers Ctrl+C; leaving the pool ends the others.
    with Pool(args.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        games = tqdm(pool.imap(play, seeds), total=args.games, unit="game", disable=None)
        means, moves, seconds = zip(*games, strict=True)
    figures = {
        "games": args.games,
        "mean": round(fmean(means), 2),
        "standard_error": round(stdev(means) / args.games**0.5, 2),
        "ms_per_move": round(1000 * sum(seconds) / sum(moves), 2),
    }
    text = "{games} games: mean {mean}, standard error {standard_error}, {ms_per_move} ms per move"
    print(json.dumps(figures) if args.json else text.format_map(figures))
    return 0


def _play(seed: str, levels: list[Level], rules: Rules) -> tuple[float, int, float]:
    """Seats share their dice, so a game's mean is one sample. Also its moves and CPU time."""
    start = time.process_time()
    record = play_game(seed, levels, rules)
    return (
        fmean(sheet.score().total for sheet in record.position.sheets),
        sum(isinstance(event, Move) for event in record.events),
        time.process_time() - start,
    )
