"""Advice for the decision at the end of a record."""

from outfox_engine.views import view_of
from outfox_solver.adviser import NEAR_TIE, Advice, advice_in_steps
from outfox_solver.coach.reasons import is_tie, reason
from outfox_web.jobs.advice import (
    ADVICE,
    REASONS_GIVEN,
    AdviceRequest,
    AdviceResult,
    RatedMove,
    SeatOutlook,
)
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import aim_at_hand


@serves(ADVICE)
async def run(request: AdviceRequest, _context: Context) -> Results[AdviceResult]:
    record, view = request.record, view_of(request.record)
    for step in advice_in_steps(view, await aim_at_hand(request.aim, record.table)):
        if step:
            advice = step
        yield step and _result(step)
    reasons = []
    for option in advice.options[:REASONS_GIVEN]:
        reasons.append(reason(view.position, advice, option.move, record.players))
        yield None
    texts, pointers = tuple(each.text for each in reasons), tuple(each.pointer for each in reasons)
    yield _result(advice)._replace(reasons=texts, pointers=pointers)


def _result(advice: Advice) -> AdviceResult:
    options = tuple(
        RatedMove(
            option.move,
            option.expected,
            option.chance,
            tuple(SeatOutlook(*standing) for standing in option.standings),
            tied=is_tie(option, advice.options[0], exact=advice.exact),
        )
        for option in advice.options
    )
    return AdviceResult(
        options, advice.exact, advice.line, NEAR_TIE, aim=str(advice.aim), final=advice.final
    )
