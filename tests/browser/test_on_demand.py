"""Files that are fetched when they are needed, and work offline from then on."""

import pytest
from playwright.sync_api import Error
from visits import build_with, restart_offline, wait_until_stored

from outfox_web.testing import Solver

WEIGHTS = "outfox_solver/weights/on_demand/fox.bin"
UNUSED = "outfox_solver/weights/on_demand/hare.bin"
SCRIPT = "outfox_web/page/on_demand/fox.js"
FILES = {WEIGHTS: b"light", SCRIPT: b"export const legs = 4;", UNUSED: b"Nobody asks for this"}

WEIGHING_JOB = """
import sys, types
from outfox_web import on_demand

async def run(request, context):
    yield {"content": (await on_demand.read(request["name"])).decode()}

sys.modules["outfox_web.worker.jobs.weigh"] = types.SimpleNamespace(run=run, __spec__=None)
"""

USE_BOTH = f"""
from outfox_web import on_demand
weights, script = await on_demand.read("{WEIGHTS}"), await on_demand.import_module("{SCRIPT}")
weights.decode() + " " + str(script.legs)
"""

TAKE_THE_UPDATE = "async () => { await pyodide.pyimport('outfox_boot').takeNewest(); }"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_with(FILES, tmp_path_factory.mktemp("on-demand") / "site")


@pytest.fixture
def weigh(context, host):
    """Has a job in the worker read a file. No service worker helps it."""
    solver = Solver(context.new_page(), host.url)
    solver.python(WEIGHING_JOB)
    return lambda name: solver.ask("weigh", {"name": name})[0]["content"]


def test_the_worker_needs_the_network_only_until_it_has_the_file(weigh, host, console):
    console.allow("ERR_")
    host.is_cut_off = True
    with pytest.raises(Error, match="Not fetched"):
        weigh(WEIGHTS)
    host.is_cut_off = False
    assert weigh(WEIGHTS) == "light"
    host.is_cut_off = True
    assert weigh(WEIGHTS) == "light"
    with pytest.raises(Error, match="FileNotFoundError"):
        weigh("outfox_solver/weights/on_demand/wolf.bin")


def test_a_damaged_file_is_neither_used_nor_kept(weigh, context, console):
    console.allow("integrity|Fetch API cannot load")
    context.route("**/fox.bin", lambda route: route.fulfill(body=b"might"), times=1)
    with pytest.raises(Error, match="Not fetched"):
        weigh(WEIGHTS)
    assert weigh(WEIGHTS) == "light"


@pytest.mark.real_start
def test_an_update_brings_the_files_in_use_and_no_others(page, host, console, tmp_path):
    def use_both():
        return page.evaluate("(code) => pyodide.runPythonAsync(code)", USE_BOTH)

    wait_until_stored(page)
    assert not [path for path in host.requests if "on-demand-" in path]
    assert use_both() == "light 4"

    host.folder = build_with(FILES | {WEIGHTS: b"heavy"}, tmp_path / "next")
    page.evaluate(TAKE_THE_UPDATE)
    restart_offline(page, host, console)
    assert use_both() == "heavy 4"
    assert not [path for path in host.requests if UNUSED in path]
