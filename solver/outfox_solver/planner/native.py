"""The planner on native OR-Tools. Each call raises `ValueError` if nothing can be planned."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from outfox_engine import Position

from .fallback import best_so_far, searched_goal, searched_moves
from .goals import Goal
from .lines import GoalPlan, Limit, Plan, require_decision
from .throws import Throws

if TYPE_CHECKING:
    from ortools.sat.cp_model_pb2 import CpModelProto, CpSolverResponse
    from ortools.sat.sat_parameters_pb2 import SatParameters

_DEFAULT_LIMIT = Limit()


def best_line(
    position: Position, throws: Throws | None = None, limit: Limit = _DEFAULT_LIMIT
) -> Plan:
    """The line that leaves the most points: with the dice as they lie, or with open dice."""
    require_decision(position, throws)
    plan = None
    with suppress(ImportError):
        from .questions import BestLine

        question = BestLine(position, throws)
        plan = question.answer(solve(question.model, question.parameters(limit)))
    if plan and plan.proven:
        return plan
    return best_so_far(position, throws, tuple(searched_moves(position, throws)), plan)


def goal_line(position: Position, goal: Goal, limit: Limit = _DEFAULT_LIMIT) -> GoalPlan:
    """The line that earns the goal with the dice as they lie and the fewest extra dice."""
    require_decision(position)
    try:
        from .questions import GoalLine

        question = GoalLine(position, goal)
        return question.answer(solve(question.model, question.parameters(limit)))
    except ImportError:
        return searched_goal(position, goal, tuple(searched_moves(position)))


def solve(model: CpModelProto, parameters: SatParameters) -> CpSolverResponse:
    """The compiled solver has message classes of its own, and takes ours only as text."""
    from google.protobuf import text_format
    from ortools.sat.cp_model_pb2 import CpSolverResponse
    from ortools.sat.python import cp_model_helper

    native_model = cp_model_helper.CpModelProto()
    native_model.parse_text_format(str(model))
    native_parameters = cp_model_helper.SatParameters()
    native_parameters.parse_text_format(str(parameters))
    # Left to itself, CP-SAT would take Ctrl+C for a request to answer early. Python can act on the
    # signal only while it runs in the main thread, so the solver gets a thread of its own.
    native_parameters.catch_sigint_signal = False
    solver = cp_model_helper.SolveWrapper()
    solver.set_parameters(native_parameters)
    with ThreadPoolExecutor(max_workers=1) as thread:
        try:
            answer = thread.submit(solver.solve, native_model).result()
        finally:
            solver.stop_search()
    response = CpSolverResponse()
    text_format.Parse(str(answer), response)
    return response
