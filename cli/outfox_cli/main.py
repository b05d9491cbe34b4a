"""Ganz schön clever: replay games, get advice, and serve the page."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from outfox_solver.weights_file import WeightsError

COMMANDS = ("serve", "replay", "hint", "solve", "review", "bot", "bench", "puzzles", "train")
"""Each is a module here, with `add_arguments(parser)` and `run(args)`."""
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="outfox", description=__doc__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"{__package__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal has every character.
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except WeightsError as error:
        print(f"outfox: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
