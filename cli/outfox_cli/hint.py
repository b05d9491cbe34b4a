"""Rank the moves that are open at the end of each record."""

import argparse
from textwrap import fill, indent
from typing import NamedTuple

from outfox_engine import Position, Record
from outfox_solver.adviser import NEAR_TIE, Advice, Option
from outfox_solver.aims.advice import advise_for
from outfox_solver.aims.aim import POINTS, Aim
from outfox_solver.coach.reasons import explain
from outfox_solver.coach.review import CHANCE_DIGITS
from outfox_solver.finish import is_exact
from outfox_solver.planner.games import PLANNED_GAMES
from outfox_solver.planner.lines import Limit, Plan
from outfox_solver.planner.native import best_line

from .aims import add_aim_argument, aim_data, why_not_followed
from .files import add_file_arguments, for_each_record, printable
from .sheet_text import game_text, move_width

_PLANNER_LIMIT = Limit(seconds=10)


class _Hint(NamedTuple):
    advice: Advice
    proven: bool = False
    """OR-Tools proved that the first option is the best."""
    is_planned: bool = False
    """The planner's line leads. The other moves have only estimates, so no gaps and no reasons."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    add_aim_argument(parser)


def run(args: argparse.Namespace) -> int:
    answer = hint_data if args.json else _text
    return for_each_record(args, lambda file: answer(file.record, args.aim))


def hint_data(record: Record, aim: Aim) -> dict[str, object]:
    hint = _hint(record, aim)
    options = [_option_data(option) for option in hint.advice.options]
    return {"options": options, "proven": hint.proven} | aim_data(record.table, aim)


def _option_data(option: Option) -> dict[str, object]:
    data: dict[str, object] = {"move": str(option.move), "expected": round(option.expected, 2)}
    if option.chance is not None:
        data["chance"] = round(option.chance, CHANCE_DIGITS)
    return data


def _hint(record: Record, aim: Aim) -> _Hint:
    position, advice = record.position, advise_for(record, aim)
    if not _can_be_proven(position, advice):
        return _Hint(advice)
    plan, advised = best_line(position, limit=_PLANNER_LIMIT), advice.options[0].expected
    if not advice.exact and (plan.proven or plan.total > advised):
        return _Hint(_led_by(plan, advice), plan.proven, is_planned=True)
    return _Hint(advice, plan.proven and plan.total == advised)


def _can_be_proven(position: Position, advice: Advice) -> bool:
    """OR-Tools proves the most points. That is the best move unless a pick can deny the others."""
    if not advice.options or position.unseen or position.rules not in PLANNED_GAMES:
        return False
    if not advice.exact:
        return advice.aim == POINTS and is_exact(position)
    best = advice.options[0]
    return len(best.standings) <= 1 or best.chance == 1


def _led_by(plan: Plan, advice: Advice) -> Advice:
    """For a last turn with more finishes than the adviser tries. No estimate may beat the plan."""
    first = Option(plan.line[0], float(plan.total), chance=None, exact=True)
    others = (
        option._replace(expected=min(option.expected, first.expected))
        for option in advice.options
        if option.move != first.move
    )
    return advice._replace(options=(first, *others), line=plan.line)


def _text(record: Record, aim: Aim) -> str:
    position = record.position
    hint = _hint(record, aim)
    advice, is_final = hint.advice, hint.advice.exact or hint.is_planned
    lines = [game_text(record, [position.mover]), ""]
    if not advice.options:
        return "\n".join([*lines, "No decision is open."])
    if note := why_not_followed(record.table, aim):
        lines += [note, ""]
    total = "Final total" if is_final else "Expected total"
    lines.append(f"  {total}" if advice.aim == POINTS else f"  Chance, {total.lower()}")
    names = [*map(printable, record.players)]
    reasons = [] if hint.is_planned else explain(position, advice, names=names)
    width = move_width(option.move for option in advice.options)
    for rank, option in enumerate(advice.options):
        chance = "" if option.chance is None else f"{option.chance:6.1%}  "
        remark = _remark(hint, option) if rank else "best"
        lines.append(f"  {chance}{option.expected:5.1f}  {option.move!s:{width}}{remark}".rstrip())
        if rank < len(reasons):
            lines.append(indent(fill(reasons[rank], 70), " " * (9 + len(chance))))
    if len(advice.line) > 1 or is_final:
        label = "Proven best finish" if hint.proven else "Best line"
        lines += ["", f"{label}: {', '.join(map(str, advice.line))}"]
    return "\n".join(lines)


def _remark(hint: _Hint, option: Option) -> str:
    if option.chance is not None:
        return ""
    if hint.is_planned:
        return "an estimate"
    advice = hint.advice
    gap = advice.options[0].expected - option.expected
    is_tie = gap == 0 if advice.exact else gap <= NEAR_TIE
    return "a tie" if is_tie else f"{-gap:.1f}"
