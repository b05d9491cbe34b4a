"""Advise another program that runs the dice.

Reads record lines from standard input; a "format:" line starts a new game. The line "go" is
answered with one line of hint JSON and plays nothing. A bad line is answered with its error.
"""

import argparse
import io
import json
import sys
from collections.abc import Iterator

from outfox_engine import RecordError, RecordReader
from outfox_engine.reader import MAX_RECORD_BYTES, split_header
from outfox_engine.record import tidy
from outfox_solver.games import NoAdviserError

from .aims import add_aim_argument
from .hint import hint_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_aim_argument(parser)


def run(args: argparse.Namespace) -> int:
    reader = RecordReader()
    for line in _lines():
        try:
            if tidy(line).lower() == "go":
                print(json.dumps(hint_data(reader.record, args.aim)), flush=True)
            else:
                reader = _after(reader, line)
        except RecordError as error:
            print(json.dumps({"error": error.reason}), flush=True)
        except NoAdviserError as error:
            print(json.dumps({"error": str(error)}), flush=True)
    return 0


def _after(reader: RecordReader, line: str) -> RecordReader:
    if len(line) > MAX_RECORD_BYTES:
        raise RecordError(1, "This line is over 1 MB")
    if any("\udc80" <= character <= "\udcff" for character in line):
        raise RecordError(1, "This line is not UTF-8")
    header = split_header(line)
    if header and header[0] == "format":
        reader = RecordReader()
    reader.read(line)
    return reader


def _lines() -> Iterator[str]:
    """Of a line that is too long, only enough to tell."""
    stream = io.TextIOWrapper(sys.stdin.buffer, "utf-8", errors="surrogateescape")
    while line := stream.readline(MAX_RECORD_BYTES + 1):
        yield line
        while line and not line.endswith("\n"):
            line = stream.readline(MAX_RECORD_BYTES)
