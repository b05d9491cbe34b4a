"""What the planner's jobs share. It is not a job itself."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any

from outfox_engine import Position
from outfox_solver.adviser import advise_in_steps
from outfox_solver.planner.lines import Limit, Line, replay
from outfox_web.worker.context import Context

if TYPE_CHECKING:
    from ortools.sat.cp_model_pb2 import CpSolverResponse

    from outfox_solver.planner.questions import Question

_SECONDS = 15


async def solve(question: Question, request: dict[str, Any], context: Context) -> CpSolverResponse:
    """Raises `CpSatError` if CP-SAT cannot be loaded. The request may set a limit in `seconds`."""
    from ortools.sat.cp_model_pb2 import CpSolverResponse

    parameters = question.parameters(Limit(request.get("seconds", _SECONDS)))
    answer = await context.cp_sat(
        question.model.SerializeToString(), parameters.SerializeToString()
    )
    response: CpSolverResponse = CpSolverResponse.FromString(answer)
    return response


async def with_expectation(
    result: dict[str, Any], start: Position, line: Line
) -> AsyncIterator[dict[str, Any] | None]:
    """Ends on the result, with the final total to expect from the line and the hints after it."""
    for advice in advise_in_steps(replay(start, line)[-2]):
        if advice is not None:
            result["expected"] = dict(advice.options)[line[-1]]
        yield None
    yield result
