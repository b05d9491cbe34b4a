"""The planner on native OR-Tools. Each call raises `ValueError` if no decision is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outfox_engine import Position

from .goals import Goal
from .lines import GoalPlan, Limit, Plan, require_decision
from .throws import Throws

if TYPE_CHECKING:
    from ortools.sat.cp_model_pb2 import CpSolverResponse

    from .questions import Question

_DEFAULT_LIMIT = Limit()


def best_line(
    position: Position, throws: Throws | None = None, limit: Limit = _DEFAULT_LIMIT
) -> Plan:
    """The line that leaves the most points: with the dice as they lie, or with open dice."""
    require_decision(position, throws)
    try:
        from .questions import BestLine

        question = BestLine(position, throws)
        if plan := question.answer(solve(question, limit)):
            return plan
    except ImportError:
        pass
    from .fallback import searched_plan

    return searched_plan(position, throws)


def goal_line(position: Position, goal: Goal, limit: Limit = _DEFAULT_LIMIT) -> GoalPlan:
    """The line that earns the goal with the dice as they lie and the fewest extra dice."""
    require_decision(position)
    try:
        from .questions import GoalLine

        question = GoalLine(position, goal)
        return question.answer(solve(question, limit))
    except ImportError:
        from .fallback import searched_goal

        return searched_goal(position, goal)


def solve(question: Question, limit: Limit) -> CpSolverResponse:
    """The compiled solver has message classes of its own, and takes ours only as text."""
    from google.protobuf import text_format
    from ortools.sat.cp_model_pb2 import CpSolverResponse
    from ortools.sat.python import cp_model_helper

    model, parameters = cp_model_helper.CpModelProto(), cp_model_helper.SatParameters()
    model.parse_text_format(str(question.model))
    parameters.parse_text_format(str(question.parameters(limit)))
    solver = cp_model_helper.SolveWrapper()
    solver.set_parameters(parameters)
    response = CpSolverResponse()
    text_format.Parse(str(solver.solve(model)), response)  # type: ignore[no-untyped-call]
    return response
