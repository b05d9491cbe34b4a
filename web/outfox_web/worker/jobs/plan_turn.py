"""The line that leaves the most points this turn, with its worth in the long run."""

from outfox_web.jobs.planning import PLAN_TURN, SOLVE_SECONDS, TurnRequest, TurnResult
from outfox_web.worker.context import Context
from outfox_web.worker.planning import best_line, expected_after
from outfox_web.worker.serving import Results, serves


@serves(PLAN_TURN)
async def run(request: TurnRequest, context: Context) -> Results[TurnResult]:
    position = request.record.position
    plan = await best_line(position, None, SOLVE_SECONDS, context)
    expected = plan.total if position.is_last_turn else await expected_after(position, plan.line)
    yield TurnResult(plan, expected)
