"""The forecast for one seat at the end of a record."""

from outfox_engine.views import View
from outfox_solver.adviser import advice_in_steps
from outfox_solver.aims.aim import POINTS
from outfox_solver.forecast.forecaster import forecast
from outfox_solver.forecast.results import Forecast
from outfox_web.jobs.forecast import FORECAST, ForecastRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_forecast


@serves(FORECAST)
async def run(request: ForecastRequest, _context: Context) -> Results[Forecast]:
    await require_forecast(request.record.table)
    if view := request.record.position.seen_from(request.seat):
        # `forecast` would do this search without a pause, and hold up other jobs.
        for _step in advice_in_steps(View(view), POINTS):
            yield None
    yield forecast(request.record.position, request.seat)
