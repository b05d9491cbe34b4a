"""The line to give when CP-SAT cannot load or finds none in time. It is never called proven."""

from outfox_engine import REROLL, Move, Position

from ..adviser import advise
from .goals import Goal
from .lines import GoalPlan, Plan, is_finished, sheet_after
from .throws import Throws


def searched_plan(start: Position, throws: Throws | None = None) -> Plan:
    """Follow the adviser's search, which does not look ahead at open dice."""
    line: list[Move] = []
    position = throws.thrown(start) if throws else start
    while not is_finished(start, position, throws):
        moves = (option.move for option in advise(position).options)
        line.append(next(move for move in moves if throws or move != REROLL))
        position = position.play(line[-1])
        position = throws.thrown(position) if throws else position
    return Plan(tuple(line), position.sheets[start.mover].score().total, None, proven=False)


def searched_goal(start: Position, goal: Goal) -> GoalPlan:
    """The adviser's line, if that happens to earn the goal."""
    line = searched_plan(start).line
    earns = goal.is_earned(start.sheet, sheet_after(start, line))
    return GoalPlan(line if earns else None, 0, proven=False)
