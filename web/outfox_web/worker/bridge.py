"""Connects the dispatcher to solver-worker.js."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from outfox_web.language import use_language
from outfox_web.on_demand import NotFetchedError
from outfox_web.worker.context import CpSatError
from outfox_web.worker.dispatcher import Dispatcher


class _CpSatNotFetchedError(CpSatError, NotFetchedError):
    """The network was lost before CP-SAT was stored."""


async def connect(post: Callable[[str], None], cp_sat: Any, language: str) -> Callable[[str], None]:
    """Return the function that takes the page's messages."""

    async def solve(model: bytes, parameters: bytes) -> bytes:
        from ortools.sat.sat_parameters_pb2 import SatParameters

        seconds = SatParameters.FromString(parameters).max_time_in_seconds
        run = cp_sat.solve(to_js(model), to_js(parameters), seconds)
        try:
            outcome = await run.outcome
        finally:
            run.stop()
        if outcome.error == "network":
            raise _CpSatNotFetchedError
        if outcome.error:
            raise CpSatError(outcome.error)
        response: bytes = outcome.response.to_bytes()
        return response

    await use_language(language)
    dispatcher = Dispatcher(lambda message: post(json.dumps(message)), solve)
    return lambda text: dispatcher.receive(json.loads(text))
