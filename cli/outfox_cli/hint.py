"""Rank the moves that are open at the end of each record."""

import argparse
from textwrap import fill, indent

from outfox_engine import Position, Record
from outfox_solver.adviser import NEAR_TIE, Advice, advise
from outfox_solver.coach.reasons import explain
from outfox_solver.planner.native import best_line

from .files import add_file_arguments, for_each_record
from .sheet_text import game_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return for_each_record(
        args, lambda file: hint_data(file.record.position) if args.json else _text(file.record)
    )


def hint_data(position: Position) -> dict[str, object]:
    advice = advise(position)
    options = [{"move": str(move), "expected": round(total, 2)} for move, total in advice.options]
    return {"options": options, "proven": _is_proven(position, advice)}


def _is_proven(position: Position, advice: Advice) -> bool:
    if not advice.exact or position.unseen:
        return False
    plan = best_line(position)
    return plan.proven and plan.total == advice.options[0].expected


def _text(record: Record) -> str:
    position = record.position
    advice = advise(position)
    lines = [game_text(record, [position.mover]), ""]
    if not advice.options:
        return "\n".join([*lines, "No decision is open."])
    lines.append("  Final total" if advice.exact else "  Expected total")
    best, reasons = advice.options[0].expected, explain(position, advice)
    for rank, (move, total) in enumerate(advice.options):
        gap = best - total
        is_tie = gap == 0 if advice.exact else gap <= NEAR_TIE
        remark = "best" if not rank else "a tie" if is_tie else f"{-gap:.1f}"
        lines.append(f"  {total:5.1f}  {move!s:22}{remark}")
        if rank < len(reasons):
            lines.append(indent(fill(reasons[rank], 70), " " * 9))
    if len(advice.line) > 1 or advice.exact:
        label = "Proven best finish" if _is_proven(position, advice) else "Best line"
        lines += ["", f"{label}: {', '.join(map(str, advice.line))}"]
    return "\n".join(lines)
