"""The answer when CP-SAT cannot load or runs out of time. It is never called proven."""

from collections.abc import Iterator

from outfox_engine import REROLL, Move, Position

from ..adviser import FIRST_GUESS, advise
from .games import OPEN_DICE_GAMES
from .goals import Goal
from .lines import GoalPlan, Line, Plan, is_finished, sheet_after
from .shapes import best_shapes
from .stages import Stages
from .throws import Throws


def searched_moves(start: Position, throws: Throws | None = None) -> Iterator[Move]:
    """The line that the adviser's first guesses give. They take no notice of open dice."""
    position = throws.thrown(start) if throws else start
    while not is_finished(start, position, throws):
        moves = (option.move for option in advise(position, FIRST_GUESS).options)
        move = next(move for move in moves if throws or move != REROLL)
        yield move
        position = position.play(move)
        position = throws.thrown(position) if throws else position


def best_so_far(start: Position, throws: Throws | None, searched: Line, found: Plan | None) -> Plan:
    """The better of the adviser's line and CP-SAT's, with the lowest bound that is known.

    Without `shapes` there is none: CP-SAT's own is then often several times the best total.
    """
    total = sheet_after(start, searched, throws).score().total
    bounds = []
    if start.rules in OPEN_DICE_GAMES:
        bounds += [found.bound] if found and found.bound is not None else []
        stages = Stages.of(throws.thrown(start) if throws else start, throws)
        bounds += [shape.ceiling for shape in best_shapes(start.sheet, stages.budget, 1)]
    bound = min(bounds, default=None)
    if found and found.total > total:
        return found._replace(bound=bound)
    return Plan(searched, total, bound, proven=False)


def searched_goal(start: Position, goal: Goal, searched: Line) -> GoalPlan:
    """The adviser's line, if that happens to earn the goal."""
    earns = goal.is_earned(start.sheet, sheet_after(start, searched))
    return GoalPlan(searched if earns else None, 0, proven=False)
