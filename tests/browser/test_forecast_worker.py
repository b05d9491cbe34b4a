"""The forecast's weights reach the worker, and hints do not depend on them."""

import pytest

from outfox_engine import parse_record
from outfox_solver.adviser import advise
from outfox_solver.coach.reasons import explain
from outfox_solver.forecast.forecaster import forecast
from outfox_web.jobs import wire

RECORD = "format: 1\nroll y5 b5 g5 o5 p6 w6"


def test_reasons_are_plain_until_the_forecast_arrives_and_then_as_in_cpython(solver, host, console):
    console.allow("404")
    host.missing = {"forecast"}
    plain = solver.ask("advice", {"record": RECORD})[-1]["reasons"]
    assert len(plain) == 3
    assert all(reason and "foxes" not in reason for reason in plain)
    assert solver.ask("review", {"record": f"{RECORD}\ntake w green", "seat": 0})[-1]["end"]
    with pytest.raises(Exception, match="Not fetched"):
        solver.ask("forecast", {"record": RECORD, "seat": 0})

    host.missing, position = set(), parse_record(RECORD).position
    heading = solver.ask("forecast", {"record": RECORD, "seat": 0})
    assert heading == [wire.encode(forecast(position))]
    reasons = solver.ask("advice", {"record": RECORD})[-1]["reasons"]
    assert plain != reasons == explain(position, advise(position))
