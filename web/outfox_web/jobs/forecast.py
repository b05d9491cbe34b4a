"""The job that looks ahead to the finished sheet."""

from typing import NamedTuple

from outfox_engine import Record
from outfox_solver.forecast.results import Forecast
from outfox_web.jobs import Job


class ForecastRequest(NamedTuple):
    record: Record
    seat: int


FORECAST = Job("forecast", ForecastRequest, Forecast)
"""Where a seat's sheet is heading from the end of the record. Its weights must be fetched."""
