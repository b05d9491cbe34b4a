"""Ganz schön clever and its sequels: replay games, get advice, and serve the page."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from outfox_solver.games import NoAdviserError
from outfox_solver.weights_file import WeightsError
from outfox_web import __version__

from .files import printable

COMMANDS = (
    "serve",
    "relay",
    "replay",
    "hint",
    "playout",
    "solve",
    "review",
    "forecast",
    "bot",
    "bench",
    "puzzles",
    "course",
    "train",
)
"""Each is a module here, with `add_arguments(parser)` and `run(args)`."""
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            args = _parser().parse_args(argv)
            status: int = args.run(args)
        finally:
            sys.stdout.flush()
    except (NoAdviserError, WeightsError) as error:
        print(f"outfox: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        _give_up(error)
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="outfox", description=__doc__)
    parser.add_argument("--version", action="version", version=f"outfox {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"{__package__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _prepare_streams() -> None:
    """Python has None for a standard stream that the caller closed.

    Input and output get a stream that is open the wrong way round, so that using one fails as any
    other read or write can. Messages for a closed standard error are dropped.
    """
    sys.stdin = sys.stdin or os.fdopen(os.open(os.devnull, os.O_WRONLY))
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal has every character.


def _give_up(error: OSError) -> None:
    """Reports a failure such as a full disk. A reader that has left, as `head` does, is none."""
    if not isinstance(error, BrokenPipeError):
        what = "read or write " + printable(str(error.filename or "a standard stream"))
        with suppress(OSError):
            print(f"outfox: cannot {what}: {error.strerror}", file=sys.stderr, flush=True)
    # Python flushes once more as it exits, and would complain about what is still unwritten.
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
