"""The line that leaves the most points, with or without open dice."""

from outfox_solver.planner.lines import Plan
from outfox_solver.planner.throws import Throws
from outfox_web.jobs.planning import PLAN, PlanRequest
from outfox_web.worker.context import Context
from outfox_web.worker.planning import best_line
from outfox_web.worker.serving import Results, serves


@serves(PLAN)
async def run(request: PlanRequest, context: Context) -> Results[Plan]:
    throws = Throws.noted_in(request.record) if request.open_dice else None
    yield await best_line(request.record.position, throws, request.seconds, context)
