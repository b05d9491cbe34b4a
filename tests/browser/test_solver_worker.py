"""The solver's worker and CP-SAT in the browser."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error
from visits import REMEMBER_WORKERS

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


def test_cp_sat_solves_without_isolation_and_recovers_from_missing_files(solver, host, console):
    console.allow("cp_sat_runtime")
    solver.python(KNAPSACK)
    assert not solver.page.evaluate("crossOriginIsolated")

    host.missing = {"cp_sat_runtime"}
    with pytest.raises(Exception, match="Not fetched"):
        solver.ask("knapsack", {})

    host.missing = set()
    for _ in range(2):
        assert solver.ask("knapsack", {}) == [{"optimal": True, "solution": [2, 1]}]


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


REMEMBER_CP_SAT_WORKERS = """
from js import Worker
from pyodide.ffi import create_proxy

post, workers = Worker.prototype.postMessage, []

def post_and_remember(worker, message):
    workers.append(worker)
    post.call(worker, message)

Worker.prototype.postMessage = create_proxy(post_and_remember, capture_this=True)
"""


def test_cp_sat_comes_back_after_its_worker_is_ended_from_outside(solver):
    solver.python(REMEMBER_CP_SAT_WORKERS + KNAPSACK)
    assert solver.ask("knapsack", {})[0]["optimal"]
    solver.python("workers[-1].terminate()")
    with suppress(Error):  # A solve that starts before the end is noticed fails, but never hangs.
        solver.ask("knapsack", {})
    assert solver.ask("knapsack", {})[0]["optimal"]


# Nobody knows a Golomb ruler with 30 marks to be the shortest, and the solver is given no limit.
ENDLESS = """
import itertools, js
from ortools.sat import cp_model_pb2, sat_parameters_pb2
from pyodide.ffi import to_js

model = cp_model_pb2.CpModelProto()
for _ in range(30):
    model.variables.add(domain=[0, 2000])
distances = model.constraints.add().all_diff.exprs
for low, high in itertools.combinations(range(30), 2):
    distances.add(vars=[len(model.variables)], coeffs=[1])
    parts = {"vars": [high, low, len(model.variables)], "coeffs": [1, -1, -1], "domain": [0, 0]}
    model.constraints.add(linear=parts)
    model.variables.add(domain=[1, 2000])
model.objective.vars.append(29)
model.objective.coeffs.append(1)
parameters = sat_parameters_pb2.SatParameters(num_workers=1)

run = js.cpSat.solve(to_js(model.SerializeToString()), to_js(parameters.SerializeToString()), 0)
(await run.outcome).error
"""


def test_a_solve_that_ignores_its_limit_is_ended(solver):
    assert solver.python(ENDLESS) == "overrun"
    solver.python(KNAPSACK)
    assert solver.ask("knapsack", {})[0]["optimal"]


# It stops in the middle of a heartbeat, so that the test knows when.
GET_STUCK = """
import js
from pyodide.ffi import create_proxy, to_js

post = js.postMessage

def spin(_message):
    post(to_js({"heartbeat": "last"}))
    while True:
        pass

js.postMessage = create_proxy(spin)
"""

NEXT_HEARTBEAT = """(beat) => new Promise((resolve) => {
    workers[0].addEventListener("message", ({ data }) => data.heartbeat === beat && resolve());
})"""


def test_a_stuck_worker_is_ended_but_an_idle_one_is_not(context, host):
    context.add_init_script(REMEMBER_WORKERS)
    page = context.new_page()
    page.clock.install()
    solver = Solver(page, host.url, watchdog=True)
    solver.python("0")
    for _ in range(2):
        page.evaluate(NEXT_HEARTBEAT, True)
        page.clock.run_for(16_000)
    assert page.evaluate("window.ended") is None

    page.evaluate(f"() => {{ window.stuck = ({NEXT_HEARTBEAT})('last'); }}")
    solver.python(GET_STUCK)
    page.evaluate("stuck")
    page.clock.run_for(31_000)
    assert page.evaluate("window.ended") == "overrun"
