"""The way to `goal` from the end of `record`: one result.

It is a `GoalPlan` whose line stops as soon as the goal is earned, as the hints know best how to go
on from there. With a line comes `expected`.
"""

from collections.abc import AsyncIterator
from typing import Any

from outfox_engine import parse_record
from outfox_solver.planner.fallback import searched_goal, searched_moves
from outfox_solver.planner.goals import GOALS
from outfox_solver.planner.lines import format_line, replay, require_decision
from outfox_web.worker.context import Context, CpSatError
from outfox_web.worker.jobs.planning import solve, with_expectation


async def run(request: dict[str, Any], context: Context) -> AsyncIterator[dict[str, Any] | None]:
    position, goal = parse_record(request["record"]).position, GOALS[request["goal"]]
    require_decision(position)
    try:
        from outfox_solver.planner.questions import GoalLine

        question = GoalLine(position, goal)
        plan = question.answer(await solve(question, request, context))
    except (ImportError, CpSatError):
        plan = searched_goal(position, goal, tuple(searched_moves(position)))
    if plan.line is None:
        yield plan._asdict()
        return

    sheets = [each.sheets[position.mover] for each in replay(position, plan.line)]
    line = plan.line[: [goal.is_earned(position.sheet, sheet) for sheet in sheets].index(True)]
    async for step in with_expectation(
        plan._asdict() | {"line": format_line(line)}, position, line
    ):
        yield step
