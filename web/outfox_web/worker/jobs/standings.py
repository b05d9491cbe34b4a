"""Where every seat is heading, at some points of a record."""

from outfox_engine.views import views
from outfox_solver.adviser import advice_in_steps, standings_from
from outfox_web.jobs.advice import SeatOutlook
from outfox_web.jobs.chances import STANDINGS, Standings, StandingsRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import prepared_aim


@serves(STANDINGS)
async def run(request: StandingsRequest, _context: Context) -> Results[Standings]:
    aim = await prepared_aim(request.aim, request.record.table)
    for event, view in enumerate(views(request.record)):
        if event not in request.events:
            continue
        if view.position.legal_moves():
            # `standings_from` would do this search without a pause, and hold up the hint.
            for advice in advice_in_steps(view, aim):
                if advice:
                    standings, exact = advice.options[0].standings, advice.options[0].exact
                yield None
        else:
            standings, exact = standings_from(view, aim), view.position.over
        yield Standings(event, tuple(SeatOutlook(*each) for each in standings), exact)
