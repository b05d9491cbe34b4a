"""The jobs of the planner. Each has one result, which is proven unless CP-SAT could not finish."""

from typing import NamedTuple

from outfox_engine import Record
from outfox_solver.aims.aim import POINTS
from outfox_solver.planner.lines import Line, Plan
from outfox_web.jobs import Job

SOLVE_SECONDS = 15
"""How long CP-SAT may look for a proof."""


class PlanRequest(NamedTuple):
    record: Record
    open_dice: bool = False
    """Plan through the throws in the record's header, to the end of the game."""
    seconds: float = SOLVE_SECONDS


PLAN = Job("plan", PlanRequest, Plan)
"""The line that leaves the most points, from the end of the record."""


class Worth(NamedTuple):
    """What comes of playing a line and then following the hints for the request's aim."""

    expected: float
    chance: float | None = None


class TurnRequest(NamedTuple):
    record: Record
    aim: str = POINTS


class TurnResult(NamedTuple):
    plan: Plan
    worth: Worth


PLAN_TURN = Job("plan_turn", TurnRequest, TurnResult)
"""The line that leaves the most points this turn, and what it is worth in the long run."""


class GoalRequest(NamedTuple):
    record: Record
    goal: str
    """A key of `outfox_solver.planner.goals.goals_of`."""
    aim: str = POINTS


class Way(NamedTuple):
    line: Line
    """It stops as soon as the goal is earned, since the hints know best how to go on."""
    worth: Worth


class GoalResult(NamedTuple):
    way: Way | None
    proven: bool


PLAN_GOAL = Job("plan_goal", GoalRequest, GoalResult)
"""The way to a goal that spends the fewest extra dice."""
