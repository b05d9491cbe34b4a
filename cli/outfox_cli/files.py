"""What the commands that take record files share: arguments, errors and output."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from outfox_engine import GAMES, Record, RecordError, RecordReader
from outfox_engine.errors import quoted
from outfox_engine.games import FIRST_GAME
from outfox_engine.language import all_of
from outfox_engine.reader import MAX_RECORD_BYTES
from outfox_solver.games import NoAdviserError
from outfox_solver.planner.games import NoPlannerError
from outfox_solver.planner.throws import THROWS_KEYS

_MOST_NOTES_LISTED = 10


class RecordFile(NamedTuple):
    record: Record
    event_lines: list[int]
    """The line number of each event."""

    def error(self, reason: str) -> RecordError:
        """For a sound record that does not suit the command; it points at the last event."""
        return RecordError(self.event_lines[-1] if self.event_lines else 1, reason)


Answer = dict[str, object] | str
"""JSON data under `--json`, and text otherwise."""


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record; - is standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def add_game_argument(parser: argparse.ArgumentParser) -> None:
    """For commands that start games of their own. `GAMES[args.game]` gives the rules."""
    default = FIRST_GAME.key
    parser.add_argument("--game", choices=GAMES, default=default, help=f"default: {default}")


def for_each_record(args: argparse.Namespace, handler: Callable[[RecordFile], Answer]) -> int:
    """Prints each file's answer or `RecordError`, and returns the exit status."""
    status = 0
    for name in args.files:
        try:
            answer = _answer(name, handler)
        except RecordError as error:
            status = 1
            print(f"{printable(name)}:{error.line}: {error.reason}", file=sys.stderr)
            if args.json:
                print(json.dumps({"error": error.reason, "line": error.line}), flush=True)
        else:
            if not isinstance(answer, str):
                answer = json.dumps(answer)
            elif len(args.files) > 1:
                answer = f"== {printable(name)} ==\n{answer}\n"
            print(answer, flush=True)
    return status


def printable(text: str) -> str:
    """Someone's text without the control characters that a terminal would obey."""
    return "".join("\ufffd" if c < " " or "\x7f" <= c < "\xa0" else c for c in text)


def whole_number(least: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"needs a whole number of at least {least}")
        return int(text)

    return parse


def _answer(name: str, handler: Callable[[RecordFile], Answer]) -> Answer:
    reader = RecordReader.of(_read(name))
    try:
        answer = handler(RecordFile(reader.record, reader.event_lines))
    except (NoAdviserError, NoPlannerError) as error:
        raise RecordError(1, str(error)) from error
    return answer + _notes(reader) if isinstance(answer, str) else answer


def _notes(reader: RecordReader) -> str:
    """Whoever typed a line that was not read should learn of it."""
    notes = zip(reader.note_lines, reader.record.headers, strict=True)
    lines = [f"line {line} ({quoted(key)})" for line, (key, _) in notes if key not in THROWS_KEYS]
    if len(lines) > _MOST_NOTES_LISTED:
        lines[_MOST_NOTES_LISTED:] = [f"{len(lines) - _MOST_NOTES_LISTED} more"]
    return f"\n\nKept as notes, with no effect on the game: {all_of(lines)}" if lines else ""


def _read(name: str) -> bytes:
    """One byte past the limit is enough to have a record refused as too large."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise RecordError(1, f"Cannot read this file: {error.strerror}") from error
