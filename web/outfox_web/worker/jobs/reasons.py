"""The reasons for any of the moves that are open at the end of a record."""

from outfox_engine.views import view_of
from outfox_solver.adviser import advice_in_steps
from outfox_solver.coach.reasons import reason
from outfox_web.jobs.advice import REASONS, Reason, ReasonsRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import prepared_aim


@serves(REASONS)
async def run(request: ReasonsRequest, _context: Context) -> Results[Reason]:
    record, view = request.record, view_of(request.record)
    for step in advice_in_steps(view, await prepared_aim(request.aim, record.table)):
        if step:
            advice = step
        yield None
    for move in request.moves:
        found = reason(view.position, advice, move, record.players)
        yield Reason(move, found.text, found.pointer)
