"""The line that leaves the most points this turn, with its worth in the long run."""

from outfox_web.jobs.planning import PLAN_TURN, SOLVE_SECONDS, TurnRequest, TurnResult
from outfox_web.worker.context import Context
from outfox_web.worker.planning import best_line, worth_of
from outfox_web.worker.serving import Results, serves


@serves(PLAN_TURN)
async def run(request: TurnRequest, context: Context) -> Results[TurnResult]:
    plan = await best_line(request.record.position, None, SOLVE_SECONDS, context)
    yield TurnResult(plan, await worth_of(request.record, plan.line, request.aim))
