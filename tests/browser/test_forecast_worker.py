"""The forecast's weights reach the worker, and hints do not depend on them."""

import pytest

from outfox_engine import parse_record
from outfox_solver.adviser import advise
from outfox_solver.coach.reasons import explain
from outfox_solver.forecast.forecaster import forecast
from outfox_web.jobs import wire

RECORD = "format: 1\nroll y5 b5 g5 o5 p6 w6"


def test_reasons_need_no_forecast_and_both_are_as_in_cpython(solver, host, console):
    console.allow("404")
    host.missing = {"forecast"}
    position = parse_record(RECORD).position
    reasons = solver.ask("advice", {"record": RECORD})[-1]["reasons"]
    assert reasons == explain(position, advise(position))
    assert solver.ask("review", {"record": f"{RECORD}\ntake w green", "seat": 0})[-1]["end"]
    with pytest.raises(Exception, match="Not fetched"):
        solver.ask("forecast", {"record": RECORD, "seat": 0})

    host.missing = set()
    heading = solver.ask("forecast", {"record": RECORD, "seat": 0})
    assert heading == [wire.encode(forecast(position))]
