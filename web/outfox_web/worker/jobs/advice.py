"""Advice for the decision at the end of a record."""

from outfox_solver.adviser import NEAR_TIE, advise_in_steps
from outfox_solver.coach.reasons import explain
from outfox_web.jobs.advice import ADVICE, AdviceRequest, AdviceResult, RatedMove
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves


@serves(ADVICE)
async def run(request: AdviceRequest, _context: Context) -> Results[AdviceResult]:
    position = request.record.position
    for advice in advise_in_steps(position):
        if advice is None:
            yield None
            continue
        options = tuple(RatedMove(option.move, option.expected) for option in advice.options)
        result = AdviceResult(options, advice.exact, advice.line, NEAR_TIE)
        yield result
        yield result._replace(reasons=tuple(explain(position, advice)))
