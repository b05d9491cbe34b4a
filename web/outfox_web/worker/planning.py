"""What the planner's jobs share.

The planner's questions are imported late, because they need protobuf, which may fail to load.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from outfox_engine import Position, Record
from outfox_engine.views import view_of
from outfox_solver.adviser import advice_in_steps
from outfox_solver.planner.fallback import best_so_far, searched_moves
from outfox_solver.planner.lines import Limit, Line, Plan, is_finished, replay, require_decision
from outfox_solver.planner.throws import Throws
from outfox_web.jobs.planning import SOLVE_SECONDS, Worth
from outfox_web.worker.context import Context, CpSatError
from outfox_web.worker.weights import prepared_aim, require_adviser_weights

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
    await require_adviser_weights(position.table)
    moves = []
    for move in searched_moves(position, throws):
        moves.append(move)
        await _let_others_run()
    return tuple(moves)


async def worth_of(record: Record, line: Line, aim: str) -> Worth:
    """The adviser's figures for the line's last move, since that settles the whole line."""
    view = view_of(record.play(*line[:-1]))
    worths = {}
    for advice in advice_in_steps(view, await prepared_aim(aim, record.table)):
        if advice is not None:
            worths = {each.move: Worth(each.expected, each.chance) for each in advice.options}
        await _let_others_run()
    return worths[line[-1]]


async def worth_of_finish(start: Position, line: Line, context: Context) -> Worth:
    """The most that a last turn can end on after the line, which the adviser may only estimate."""
    position = replay(start, line)[-1]
    if is_finished(start, position):
        return Worth(position.sheets[start.mover].score().total)
    return Worth((await best_line(position, None, SOLVE_SECONDS, context)).total)


async def _let_others_run() -> None:
    await asyncio.sleep(0)
