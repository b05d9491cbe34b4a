"""Find and prove the best line for the dice as they lie, with OR-Tools."""

import argparse
import math

from outfox_engine import GAMES, Position, Record, Roll
from outfox_engine.words import bonus_name, game_name
from outfox_solver.planner.games import require_open_dice, require_planner
from outfox_solver.planner.goals import Goal, goals_of
from outfox_solver.planner.lines import (
    Limit,
    Line,
    extras_in,
    format_line,
    replay,
    require_decision,
    throw_remains,
)
from outfox_solver.planner.native import best_line, goal_line
from outfox_solver.planner.throws import Throws, last_round_start, seeded_last_round

from .files import Answer, RecordFile, add_file_arguments, for_each_record
from .sheet_text import game_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    question = parser.add_mutually_exclusive_group()
    question.add_argument(
        "--goal",
        choices=dict.fromkeys(name for rules in GAMES.values() for name in goals_of(rules)),
        metavar="GOAL",
        help="earn this with the fewest extra dice: fox, an action such as reroll or extra-die, "
        "or what is printed at one place, such as yellow-row-2, yellow-column-1 or green-7",
    )
    question.add_argument(
        "--open-dice",
        action="store_true",
        help="plan the last round of a solo game with the throws in its header or of its seed; "
        "for a finished game, from the start of that round (not in the sequels)",
    )
    parser.add_argument(
        "--limit",
        type=_seconds,
        default=Limit().seconds,
        metavar="SECONDS",
        help="give the best line so far, unproven, after this long (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    return for_each_record(args, lambda file: _answer(file, args))


def _answer(file: RecordFile, args: argparse.Namespace) -> Answer:
    require_planner(file.record.rules)
    try:
        record, throws = _open_dice(file.record) if args.open_dice else (file.record, None)
        require_decision(record.position, throws)
        goal = _goal_named(args.goal, record) if args.goal else None
    except ValueError as error:
        raise file.error(str(error)) from error
    if goal:
        return _goal(record, goal, args)
    plan = best_line(record.position, throws, Limit(args.limit))
    if args.json:
        return plan._asdict() | {"line": format_line(plan.line)}
    bound = "" if plan.bound is None else f"; no line beats {plan.bound}"
    verdict = "proven the most" if plan.proven else f"not proven{bound}"
    return _text(record, f"Total {plan.total} ({verdict})", plan.line, throws)


def _goal_named(name: str, record: Record) -> Goal:
    if name not in (goals := goals_of(record.rules)):
        game = game_name(record.rules)
        raise ValueError(f"{game} has no goal {name}. Its goals are {', '.join(goals)}")
    return goals[name]


def _goal(record: Record, goal: Goal, args: argparse.Namespace) -> Answer:
    position = record.position
    plan = goal_line(position, goal, Limit(args.limit))
    if args.json:
        return {"line": format_line(plan.line), "proven": plan.proven}
    if plan.line is not None:
        proof = "proven the fewest" if plan.proven else f"not proven; at least {plan.bound}"
        verdict = f"extra dice needed: {extras_in(position, plan.line)} ({proof})"
    elif not plan.proven:
        verdict = "no line found (not proven)"
    else:
        when = "before the next throw" if throw_remains(position) else "this turn"
        verdict = f"proven out of reach {when}"
    return _text(record, f"Goal {goal.name}: {verdict}", plan.line or (), None)


def _open_dice(record: Record) -> tuple[Record, Throws]:
    """The record to plan from, and its throws."""
    require_open_dice(record.rules)
    throws = Throws.noted_in(record)
    if throws is None and (seeded := seeded_last_round(record)):
        throws = Throws.noted_in(seeded)
    if throws is None:
        raise ValueError(
            "Open dice need a solo game that has reached its last round, "
            "with the throws in its header or the seed that its dice came from"
        )
    start = last_round_start(record) if record.position.over else None
    return record if start is None else record.until(start), throws


def _text(record: Record, verdict: str, line: Line, throws: Throws | None) -> str:
    position = record.position
    steps = _steps(replay(position, line, throws), line, show_dice=throws is not None)
    return "\n".join([game_text(record, [position.mover]), "", verdict, *steps])


def _steps(positions: list[Position], line: Line, *, show_dice: bool) -> list[str]:
    steps, dice = [], None
    width = max([22, *(len(str(move)) + 2 for move in line)])
    for position, move in zip(positions, line, strict=False):
        if show_dice and all(position.dice) and position.dice != dice:
            dice = position.dice
            steps.append(f"  ({str(Roll(dice, position.rules)).replace('roll', 'dice:')})")
        chain = [
            bonus_name(step.prize.bonus) + " (lost)" * step.lost
            for step in position.marks(move)
            if step.prize
        ]
        steps.append(f"  {move!s:{width}}{' > '.join(chain)}".rstrip())
    return steps


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError("needs a number of seconds, 0 or more")
    return seconds
