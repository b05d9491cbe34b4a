"""The forecast for one seat at the end of a record."""

from outfox_solver.forecast.forecaster import forecast
from outfox_solver.forecast.results import Forecast
from outfox_web.jobs.forecast import FORECAST, ForecastRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_forecast


@serves(FORECAST)
async def run(request: ForecastRequest, _context: Context) -> Results[Forecast]:
    await require_forecast(request.record.table)
    yield forecast(request.record.position, request.seat)
