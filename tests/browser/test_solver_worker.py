"""The solver's worker and CP-SAT in the browser."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

from outfox_web.testing import Solver

# Maximise 3x + 2y with 2x + 3y <= 7 and x <= 2, which gives 8.
KNAPSACK = """
import sys, types
from ortools.sat import cp_model_pb2, sat_parameters_pb2

async def run(request, context):
    model = cp_model_pb2.CpModelProto()
    model.variables.add(domain=[0, 2])
    model.variables.add(domain=[0, 9])
    model.constraints.add(linear={"vars": [0, 1], "coeffs": [2, 3], "domain": [0, 7]})
    model.objective.vars.extend([0, 1])
    model.objective.coeffs.extend([-3, -2])
    parameters = sat_parameters_pb2.SatParameters(num_workers=1)
    answer = await context.cp_sat(model.SerializeToString(), parameters.SerializeToString())
    response = cp_model_pb2.CpSolverResponse.FromString(answer)
    yield {"optimal": response.status == cp_model_pb2.OPTIMAL, "solution": list(response.solution)}

sys.modules["outfox_web.worker.jobs.knapsack"] = types.SimpleNamespace(run=run, __spec__=None)
"""


@pytest.mark.parametrize("jspi", [True, False], ids=["jspi", "asyncify"])
def test_cp_sat_solves_without_isolation_and_recovers_from_missing_files(
    context, host, console, jspi
):
    console.allow("cp_sat_runtime")
    solver = Solver(context.new_page(), host.url, jspi=jspi)
    solver.python(KNAPSACK)
    assert not solver.page.evaluate("crossOriginIsolated")

    host.missing = {"cp_sat_runtime"}
    with pytest.raises(Exception, match="CpSatError"):
        solver.ask("knapsack", {})

    host.missing = set()
    for _ in range(2):
        assert solver.ask("knapsack", {}) == [{"optimal": True, "solution": [2, 1]}]
    (fetched,) = (path for path in host.requests if "cp_sat" in path and path.endswith(".wasm"))
    assert ("asyncify" in fetched) != jspi


STOP_SOLVES = """
import asyncio, gc, sys, types

def futures():
    gc.collect()
    return sum(issubclass(type(thing), asyncio.Future) for thing in gc.get_objects())

async def stop_solves(request, context):
    before = futures()
    for _ in range(10):
        solve = asyncio.ensure_future(context.cp_sat(b"", b""))
        await asyncio.sleep(0)
        solve.cancel()
        await asyncio.wait([solve])
    yield {"left": futures() - before}

sys.modules["outfox_web.worker.jobs.stop"] = types.SimpleNamespace(run=stop_solves, __spec__=None)
"""


def test_stopped_solves_leave_nothing_behind(solver):
    solver.python(STOP_SOLVES + KNAPSACK)
    (result,) = solver.ask("stop", {})
    assert result["left"] < 5
    assert solver.ask("knapsack", {})[0]["optimal"]


REMEMBER_WORKERS = """
from js import Worker
from pyodide.ffi import create_proxy

post, workers = Worker.prototype.postMessage, []

def post_and_remember(worker, message):
    workers.append(worker)
    post.call(worker, message)

Worker.prototype.postMessage = create_proxy(post_and_remember, capture_this=True)
"""


def test_cp_sat_comes_back_after_its_worker_is_ended_from_outside(solver):
    solver.python(REMEMBER_WORKERS + KNAPSACK)
    assert solver.ask("knapsack", {})[0]["optimal"]
    solver.python("workers[-1].terminate()")
    with suppress(Error):  # A solve that starts before the end is noticed fails, but never hangs.
        solver.ask("knapsack", {})
    assert solver.ask("knapsack", {})[0]["optimal"]
