"""Files that are fetched when they are needed, and work offline from then on."""

import pytest
from playwright.sync_api import Error
from visits import LOOK_FOR_UPDATE, build_with, reload, restart_offline, wait_until_stored

from outfox_web.testing import Solver

WEIGHTS = "outfox_solver/weights/on_demand/twice-fox.bin"
ADDED = "outfox_solver/weights/on_demand/twice-hare.wasm"
SCRIPT = "outfox_web/page/on_demand/fox.js"
FILES = {WEIGHTS: b"light", SCRIPT: b"export const legs = 4;"}

WEIGHING_JOB = """
import sys, types
from outfox_web import on_demand

async def run(request, context):
    yield {"content": (await on_demand.read(request["name"])).decode()}

sys.modules["outfox_web.worker.jobs.weigh"] = types.SimpleNamespace(run=run, __spec__=None)
"""

USE_THE_FILES = f"""
import outfox_files
from outfox_web import on_demand
names = filter(outfox_files.has, ("{WEIGHTS}", "{ADDED}"))
contents = [(await on_demand.read(name)).decode() for name in names]
" ".join([*contents, str((await on_demand.import_module("{SCRIPT}")).legs)])
"""

TAKE_THE_UPDATE = "async () => { await pyodide.pyimport('outfox_boot').takeNewest(); }"

STORE_THE_SEQUEL = """
from outfox_engine import GAMES
from outfox_web import on_demand
await on_demand.store_all_of(GAMES["twice"])
"""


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
    context.route("**/twice-fox.bin", lambda route: route.fulfill(body=b"might"), times=1)
    with pytest.raises(Error, match="Not fetched"):
        weigh(WEIGHTS)
    assert weigh(WEIGHTS) == "light"


def python(page, code):
    return page.evaluate("(code) => pyodide.runPythonAsync(code)", code)


@pytest.mark.real_start
def test_a_sequel_chosen_while_an_update_waits_works_offline_throughout(
    page, host, console, tmp_path
):
    console.allow("ERR_|fetching the script")
    wait_until_stored(page)
    changes = {ADDED: b"swift", SCRIPT: b"export const legs = 3;"}
    host.folder = build_with(FILES | changes, tmp_path / "next")
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not [path for path in host.requests if "twice-" in path]
    assert python(page, STORE_THE_SEQUEL)

    host.is_cut_off = True
    page.evaluate(TAKE_THE_UPDATE)
    reload(page)
    assert python(page, USE_THE_FILES) == "light 4"

    host.is_cut_off = False
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_stored(page)
    restart_offline(page, host, console)
    assert python(page, USE_THE_FILES) == "light swift 3"
    assert not [path for path in host.requests if "cubed-" in path]
