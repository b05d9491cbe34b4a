"""Write a strategy course's figures and drills, and measure what each of its lessons gains."""

import argparse

from outfox_engine import GAMES

from .files import add_game_argument, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_game_argument(parser)
    add(
        "--games",
        type=whole_number(1),
        default=200,
        metavar="N",
        help="the adviser's games to survey; default: %(default)s",
    )
    add(
        "--trials",
        type=whole_number(2),
        default=200,
        metavar="N",
        help="a weak computer's games with each lesson; default: %(default)s",
    )
    add(
        "--seed", default="course", help='the games have the seeds SEED-0 onward; default: "course"'
    )


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from outfox_solver.course.games import study_game
    from outfox_solver.course.material import format_material
    from outfox_solver.course.survey import survey
    from outfox_solver.course.trials import sum_up, try_lessons

    def seeds(count: int, work: str) -> "tqdm[str]":
        return tqdm([f"{args.seed}-{n}" for n in range(count)], work, unit="game", disable=None)

    rules = GAMES[args.game]
    trials = sum_up([try_lessons(rules, seed) for seed in seeds(args.trials, "lessons")])
    games = [study_game(rules, seed) for seed in seeds(args.games, "survey")]
    print(format_material(survey(games, args.seed, trials)), end="")
    return 0
