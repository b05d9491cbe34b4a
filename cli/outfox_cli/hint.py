"""Rank the moves that are open at the end of each record."""

import argparse
from textwrap import fill, indent

from outfox_engine import Position, Record
from outfox_solver.adviser import NEAR_TIE
from outfox_solver.aims.advice import AimedAdvice, AimedOption, advise_for
from outfox_solver.aims.aim import POINTS, Aim
from outfox_solver.coach.reasons import explain
from outfox_solver.coach.review import CHANCE_DIGITS
from outfox_solver.planner.games import NoPlannerError
from outfox_solver.planner.native import best_line

from .aims import add_aim_argument, aim_data, why_not_followed
from .files import add_file_arguments, for_each_record, printable
from .sheet_text import game_text, move_width


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    add_aim_argument(parser)


def run(args: argparse.Namespace) -> int:
    answer = hint_data if args.json else _text
    return for_each_record(args, lambda file: answer(file.record, args.aim))


def hint_data(record: Record, aim: Aim) -> dict[str, object]:
    advice = advise_for(record, aim)
    options = [_option_data(option) for option in advice.options]
    proven = _is_proven(record.position, advice)
    return {"options": options, "proven": proven} | aim_data(record.table, aim)


def _option_data(option: AimedOption) -> dict[str, object]:
    data: dict[str, object] = {"move": str(option.move), "expected": round(option.expected, 2)}
    if option.chance is not None:
        data["chance"] = round(option.chance, CHANCE_DIGITS)
    return data


def _is_proven(position: Position, advice: AimedAdvice) -> bool:
    """OR-Tools proves the most points. That is the best move unless a pick can deny the others."""
    if not advice.exact or position.unseen:
        return False
    best = advice.options[0]
    if len(best.standings) > 1 and best.chance != 1:
        return False
    try:
        plan = best_line(position)
    except NoPlannerError:
        return False
    return plan.proven and plan.total == best.expected


def _text(record: Record, aim: Aim) -> str:
    position = record.position
    advice = advise_for(record, aim)
    lines = [game_text(record, [position.mover]), ""]
    if not advice.options:
        return "\n".join([*lines, "No decision is open."])
    if note := why_not_followed(record.table, aim):
        lines += [note, ""]
    total = "Final total" if advice.exact else "Expected total"
    lines.append(f"  {total}" if advice.aim == POINTS else f"  Chance, {total.lower()}")
    reasons = explain(position, advice, names=[*map(printable, record.players)])
    width = move_width(option.move for option in advice.options)
    for rank, option in enumerate(advice.options):
        chance = "" if option.chance is None else f"{option.chance:6.1%}  "
        remark = _remark(advice, option) if rank else "best"
        lines.append(f"  {chance}{option.expected:5.1f}  {option.move!s:{width}}{remark}".rstrip())
        if rank < len(reasons):
            lines.append(indent(fill(reasons[rank], 70), " " * (9 + len(chance))))
    if len(advice.line) > 1 or advice.exact:
        label = "Proven best finish" if _is_proven(position, advice) else "Best line"
        lines += ["", f"{label}: {', '.join(map(str, advice.line))}"]
    return "\n".join(lines)


def _remark(advice: AimedAdvice, option: AimedOption) -> str:
    if option.chance is not None:
        return ""
    gap = advice.options[0].expected - option.expected
    is_tie = gap == 0 if advice.exact else gap <= NEAR_TIE
    return "a tie" if is_tie else f"{-gap:.1f}"
