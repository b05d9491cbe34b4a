"""Train the adviser's networks from nothing.

Needs the train extra. Run it again to go on from the last checkpoint.
"""

import argparse
import math
import sys
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from outfox_engine import GAMES
from outfox_solver.games import require_adviser

from .files import add_game_argument, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--checkpoints",
        type=Path,
        default="checkpoints",
        metavar="DIR",
        help="default: checkpoints",
    )
    add("--out", type=Path, metavar="DIR", help="for the weights; default: beside the checkpoints")
    add("--scale", type=_scale, default=1.0, help="a factor on the number of games; default: 1")
    add_game_argument(parser)
    add("--aims", action="store_true", help="only add the aims' networks to those in --out")
    add("--forecast", action="store_true", help="only add the forecast to the networks in --out")
    add("--seed", type=whole_number(0), default=1, help="for the first weights; default: 1")


def run(args: argparse.Namespace) -> int:
    rules = require_adviser(GAMES[args.game]).rules
    try:
        from outfox_solver.training import forecast_recipe, recipe
    except ImportError as error:
        print(f'Training needs {error.name}: in a clone, pip install ".[train]"', file=sys.stderr)
        return 1
    out = args.out or args.checkpoints
    is_whole = not (args.aims or args.forecast)
    for_points, for_aims = (recipe.scaled(each, args.scale) for each in recipe.recipes_for(rules))
    for_points = for_points if is_whole else {}
    for_aims = for_aims if is_whole or args.aims else {}
    for_forecast = forecast_recipe.scaled(args.scale, rules) if is_whole or args.forecast else {}
    reports = chain(
        recipe.follow(rules, for_points, args.checkpoints, out, args.seed),
        recipe.follow_aims(rules, for_aims, args.checkpoints, out, args.seed),
    )
    total = recipe.games_in(for_points) + recipe.games_in(for_aims)
    total += forecast_recipe.work_in(for_forecast)
    try:
        with tqdm(total=total, unit="game", unit_scale=True) as bar:
            for games, mean, expected, _ in reports:
                bar.set_postfix_str(f"mean {mean:.0f}, expected {expected:.1f}", refresh=False)
                bar.update(min(games, total - bar.n))
            if for_forecast:
                bar.set_postfix_str("the forecast")
                steps = forecast_recipe.follow(
                    rules, for_forecast, args.checkpoints, out, args.seed
                )
                for work in steps:
                    bar.update(min(work, total - bar.n))
    except OSError as error:
        print(f"Cannot use {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    print(f"The weights are in {out}.")
    return 0


def _scale(text: str) -> float:
    try:
        if 0 < (scale := float(text)) < math.inf:
            return scale
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("needs a number above 0")
