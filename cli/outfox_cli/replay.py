"""Check records and show where they stand."""

import argparse

from outfox_engine import Record

from .files import add_file_arguments, for_each_record
from .sheet_text import game_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(args: argparse.Namespace) -> int:
    describe = _data if args.json else _text
    return for_each_record(args, lambda file: describe(file.record))


def _legal(record: Record) -> list[str]:
    return sorted(map(str, record.position.legal_moves()))


def _data(record: Record) -> dict[str, object]:
    position = record.position
    return {
        "over": position.over,
        "to_move": position.to_move,
        "legal": _legal(record),
        "scores": [sheet.score()._asdict() for sheet in position.sheets],
        "winners": position.winners(),
    }


def _text(record: Record) -> str:
    legal = _legal(record)
    return game_text(record) + (f"\n  Moves:   {', '.join(legal)}" if legal else "")
