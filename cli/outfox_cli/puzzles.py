"""Make a pack of "find the best finish" puzzles from games that the computer plays out."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from outfox_engine import GAMES

from .files import add_game_argument, printable, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count", type=whole_number(1), default=180, help="puzzles in all (default: %(default)s)"
    )
    add_game_argument(parser)
    parser.add_argument("--seed", default="puzzles", help="the same seed gives the same pack")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: standard output")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from outfox_solver.puzzles.maker import in_pack_order, make_puzzles
    from outfox_solver.puzzles.pack import format_puzzle

    try:
        import_module("ortools.sat.python.cp_model_helper")
    except ImportError:
        return _fail("puzzles need proofs, and OR-Tools cannot be loaded")
    if args.out and (args.out.is_dir() or not args.out.parent.is_dir()):
        return _fail(f"cannot write {printable(str(args.out))}: name a file in an existing folder")
    puzzles = make_puzzles(GAMES[args.game], args.seed, args.count)
    found = tqdm(puzzles, total=args.count, unit="puzzle", disable=None)
    pack = "".join(f"{format_puzzle(puzzle)}\n" for puzzle in in_pack_order(found))
    if args.out is None:
        print(pack, end="")
        return 0
    try:
        args.out.write_text(pack, encoding="utf-8")
    except OSError as error:
        return _fail(f"cannot write {printable(str(args.out))}: {error.strerror}")
    return 0


def _fail(reason: str) -> int:
    print(f"outfox: {reason}", file=sys.stderr)
    return 1
