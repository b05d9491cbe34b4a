"""What the planner's jobs share.

The planner's questions are imported late, because they need protobuf, which may fail to load.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from outfox_engine import Position
from outfox_solver.adviser import advise_in_steps
from outfox_solver.planner.fallback import best_so_far, searched_moves
from outfox_solver.planner.lines import Limit, Line, Plan, replay, require_decision
from outfox_solver.planner.throws import Throws
from outfox_web.worker.context import Context, CpSatError

if TYPE_CHECKING:
    from ortools.sat.cp_model_pb2 import CpSolverResponse

    from outfox_solver.planner.questions import Question


async def solve(question: Question, seconds: float, context: Context) -> CpSolverResponse:
    """Raises `CpSatError` if CP-SAT cannot be loaded."""
    from ortools.sat.cp_model_pb2 import CpSolverResponse

    parameters = question.parameters(Limit(seconds))
    answer = await context.cp_sat(
        question.model.SerializeToString(), parameters.SerializeToString()
    )
    response: CpSolverResponse = CpSolverResponse.FromString(answer)
    return response


async def best_line(
    position: Position, throws: Throws | None, seconds: float, context: Context
) -> Plan:
    """CP-SAT's proven line or, without a proof, the better of its line and the adviser's."""
    require_decision(position, throws)
    plan = None
    with suppress(ImportError, CpSatError):
        from outfox_solver.planner.questions import BestLine

        question = BestLine(position, throws)
        plan = question.answer(await solve(question, seconds, context))
    if plan and plan.proven:
        return plan
    return best_so_far(position, throws, await advised_line(position, throws), plan)


async def advised_line(position: Position, throws: Throws | None = None) -> Line:
    moves = []
    for move in searched_moves(position, throws):
        moves.append(move)
        await _let_others_run()
    return tuple(moves)


async def expected_after(start: Position, line: Line) -> float:
    """The final total to expect from playing the line and then following the hints."""
    expected = {}
    for advice in advise_in_steps(replay(start, line)[-2]):
        if advice is not None:
            expected = {option.move: option.expected for option in advice.options}
        await _let_others_run()
    return expected[line[-1]]


async def _let_others_run() -> None:
    await asyncio.sleep(0)
