"""Take the figures and drills of the strategy course from the adviser's own games."""

import argparse

from .files import whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=whole_number(1), default=300, metavar="N", help="default: %(default)s")
    add(
        "--seed", default="course", help='the games have the seeds SEED-0 onward; default: "course"'
    )


def run(args: argparse.Namespace) -> int:
    from tqdm import trange

    from outfox_solver.course.games import study_game
    from outfox_solver.course.material import format_material
    from outfox_solver.course.survey import survey

    numbers = trange(args.games, unit="game", disable=None)
    games = [study_game(f"{args.seed}-{number}") for number in numbers]
    print(format_material(survey(games, args.seed)), end="")
    return 0
