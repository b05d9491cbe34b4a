"""The line that leaves the most points at the end of `record`: one result.

With `open_dice`, the line runs through the throws in the record's header to the end of the game.
The result is a `Plan`; for a line that leaves the game unfinished it also has `expected`.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from outfox_engine import parse_record
from outfox_solver.planner.fallback import best_so_far, searched_moves
from outfox_solver.planner.lines import format_line, require_decision
from outfox_solver.planner.throws import Throws
from outfox_web.worker.context import Context, CpSatError
from outfox_web.worker.jobs.planning import solve, with_expectation


async def run(request: dict[str, Any], context: Context) -> AsyncIterator[dict[str, Any] | None]:
    record = parse_record(request["record"])
    position = record.position
    throws = Throws.noted_in(record) if request.get("open_dice") else None
    require_decision(position, throws)
    plan = None
    with suppress(ImportError, CpSatError):
        from outfox_solver.planner.questions import BestLine

        question = BestLine(position, throws)
        plan = question.answer(await solve(question, request, context))
    if not (plan and plan.proven):
        searched = []
        for move in searched_moves(position, throws):
            searched.append(move)
            yield None
        plan = best_so_far(position, throws, tuple(searched), plan)

    result = plan._asdict() | {"line": format_line(plan.line)}
    if throws or position.is_last_turn:
        yield result
    else:
        async for step in with_expectation(result, position, plan.line):
            yield step
