"""The jobs that look ahead to the finished sheet: the forecast, and the reasons made from it."""

from typing import NamedTuple

from outfox_engine import Move, Record
from outfox_solver.aims.aim import POINTS
from outfox_solver.forecast.results import Forecast
from outfox_web.jobs import Job


class ForecastRequest(NamedTuple):
    record: Record
    seat: int


FORECAST = Job("forecast", ForecastRequest, Forecast)
"""Where a seat's sheet is heading from the end of the record. Its weights must be fetched."""


class ReasonsRequest(NamedTuple):
    record: Record
    moves: tuple[Move, ...]
    """Any moves that are legal at the end of the record."""
    aim: str = POINTS


class Reason(NamedTuple):
    move: Move
    text: str


REASONS = Job("reasons", ReasonsRequest, Reason)
"""One result for each move, in the order asked. They are the texts that a hint would show."""
