"""The jobs that serve an aim other than points. Both fail if its weights cannot be fetched."""

from typing import NamedTuple

from outfox_engine import Record
from outfox_web.jobs import Job
from outfox_web.jobs.advice import AdviceRequest, SeatOutlook

FETCH_AIM = Job("fetch_aim", AdviceRequest, str)
"""Gives the aim that applies, once its weights are at hand and stored for offline use."""


class StandingsRequest(NamedTuple):
    record: Record
    aim: str
    events: tuple[int, ...]
    """The points of the game to look at, each as the number of events before it."""


class Standings(NamedTuple):
    event: int
    seats: tuple[SeatOutlook, ...]
    exact: bool
    """No throw remains, so the figures hold if everyone finishes their best."""


STANDINGS = Job("standings", StandingsRequest, Standings)
"""Every seat's expected total and chance: one result for each point, in the record's order."""
