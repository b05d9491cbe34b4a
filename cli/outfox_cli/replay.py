"""Check records and show where they stand."""

import argparse

from .files import Answer, RecordFile, add_file_arguments, for_each_record
from .sheet_text import game_text

add_arguments = add_file_arguments


def run(args: argparse.Namespace) -> int:
    def answer(file: RecordFile) -> Answer:
        position = file.record.position
        legal = sorted(map(str, position.legal_moves()))
        if not args.json:
            return game_text(file.record) + (f"\n  Moves:   {', '.join(legal)}" if legal else "")
        return {
            "over": position.over,
            "to_move": position.to_move,
            "legal": legal,
            "scores": [sheet.score()._asdict() for sheet in position.sheets],
            "winners": position.winners(),
        }

    return for_each_record(args, answer)
