"""Write a strategy course's figures and drills, and measure what each of its lessons gains."""

import argparse

from outfox_engine import GAMES

from .files import add_game_argument, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_game_argument(parser)
    add("--games", type=whole_number(1), default=100, metavar="N", help="to survey; default: 100")
    add("--trials", type=whole_number(2), metavar="N", help="for each lesson; default: as shipped")
    add(
        "--seed",
        default="lessons",
        help='the games have the seeds SEED-0 onward; default: "lessons"',
    )


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from outfox_solver.course.drills import choose_drills
    from outfox_solver.course.games import study_game
    from outfox_solver.course.material import Material, format_material
    from outfox_solver.course.survey import survey
    from outfox_solver.course.syllabus import syllabus_of
    from outfox_solver.course.trials import sum_up, try_lessons

    def seeds(count: int, work: str) -> "tqdm[str]":
        return tqdm([f"{args.seed}-{n}" for n in range(count)], work, unit="game", disable=None)

    rules = GAMES[args.game]
    count = args.trials or syllabus_of(rules).trials
    trials = sum_up([try_lessons(rules, seed) for seed in seeds(count, "lessons")])
    games = [study_game(rules, seed) for seed in seeds(args.games, "survey")]
    material = Material(args.seed, survey(games), trials, choose_drills(games))
    print(format_material(material), end="")
    return 0
