"""From the first byte to a playable board, and what shows when that fails."""

import re

import pytest
from playwright.sync_api import expect

from outfox_web.builder import sizes
from outfox_web.testing import Line, wait_until_ready

NOTE_PROGRESS = """window.shares = [];
new MutationObserver((changes) => {
    for (const { target } of changes) {
        if (target.id === "loading-progress") shares.push(target.position);
    }
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""

ON_A_STACK_OF_ITS_OWN = 'pyodide.runPythonAsync("import pyodide.ffi; pyodide.ffi.can_run_sync()")'

FETCHED = """performance.getEntriesByType("resource")
    .filter(({ name }) => name.startsWith(document.baseURI))
    .map(({ name }) => name.slice(document.baseURI.length))"""

IMPORT_ALL = """
import importlib, zipfile
paths = [path for path in zipfile.ZipFile("/page.zip").namelist() if path.startswith("outfox_")]
modules = [path.rpartition(".")[0] for path in paths if path.endswith((".py", ".pyc"))]
len([importlib.import_module(m.removesuffix("/__init__").replace("/", ".")) for m in modules])
"""

NEEDED = ("outfox.css", "start-python.js", "core.js", "pyodide.asm.wasm", "page.zip")
SLOW = 8e6
LEFT_TO_READ = "(body) => body.scrollHeight - body.scrollTop"


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-state", state)


def start_loading(context, host):
    page = context.new_page()
    page.goto(host.url, wait_until="commit")
    return page


@pytest.mark.real_start
def test_the_board_needs_no_file_that_its_size_leaves_out(page):
    fetched = page.evaluate(FETCHED)
    assert any(path.endswith(".wasm") for path in fetched)
    assert all(map(sizes.is_needed_for_the_board, fetched)), fetched


def test_the_trimmed_archives_serve_every_module_of_the_page(page):
    assert page.evaluate("(code) => pyodide.runPython(code)", IMPORT_ALL) > 100


@pytest.mark.parametrize("name", NEEDED)
def test_a_missing_file_is_reported(context, host, console, name):
    console.allow("404|Failed to fetch|could not be loaded|Refused to apply")
    host.missing = {name}
    page = start_loading(context, host)
    expect_state(page, "failed")
    expect(page.locator("#loading-retry")).to_be_visible()


@pytest.mark.parametrize("name", ["boot.js", "python_stdlib.zip"])
def test_a_retry_starts_the_game(context, host, console, assert_accessible, name):
    console.allow("404|could not be loaded")
    host.missing = {name}
    page = start_loading(context, host)
    expect(page.locator("#loading-failed")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()
    assert_accessible(page)
    host.missing = set()
    with page.expect_navigation():
        page.locator("#loading-retry").click()
    wait_until_ready(page)
    expect(page.locator("#loading-failed")).to_be_hidden()


def test_a_slow_download_shows_megabytes_and_time_left(context, host):
    host.line = Line(SLOW)
    context.add_init_script(NOTE_PROGRESS)
    page = start_loading(context, host)
    status = page.locator("#loading .loading-status")
    expect(status).to_have_text(re.compile(r"^\d\.\d of \d\.\d MB · about \d+ \w+ left$"))
    host.line = None
    wait_until_ready(page)
    *measured, last = page.evaluate("shares")
    assert measured == sorted(measured)
    assert 0 < measured[0] < measured[-1] <= 1
    assert last == -1  # Starting Python is not measured, and the bar does not pretend so.


def test_the_rules_can_be_read_while_it_loads_and_on_from_the_same_place(
    new_context, host, assert_accessible
):
    host.line = Line(SLOW / 4)
    page = start_loading(new_context(locale="de-DE"), host)
    page.locator("#loading-read").click()
    early = page.locator("#loading-rules .overlay-body")
    expect(early).to_contain_text("Silbertablett")
    expect(page.locator("meta[name=description]")).to_have_attribute("content", re.compile("Würf"))
    assert_accessible(page)
    text = early.inner_text()
    early.evaluate("(body) => { body.scrollTop = 200; }")
    left_to_read = early.evaluate(LEFT_TO_READ)
    host.line = None
    wait_until_ready(page)
    later = page.locator("#help .overlay-body")
    assert later.inner_text().endswith(text)  # The tabs of the games now stand above it.
    assert later.evaluate(LEFT_TO_READ) == pytest.approx(left_to_read, abs=1)


def test_a_download_goes_on_by_itself_after_a_tunnel(context, host, console):
    console.allow("ERR_")
    host.line = Line(SLOW * 2)
    page = start_loading(context, host)
    page.wait_for_function("() => document.querySelector('#loading-progress')?.position > 0.6")
    host.is_cut_off = True
    expect(page.locator("#loading")).to_contain_text("No network")
    host.line, host.is_cut_off = None, False
    host.requests.clear()
    wait_until_ready(page)
    assert "" not in host.requests  # The page was not reloaded.


def test_a_script_lost_in_a_tunnel_is_fetched_once_the_network_is_back(context, host, console):
    console.allow("ERR_|Failed to fetch")
    lost = re.compile(r"/(boot\.js|pyodide\.asm\.mjs)$")

    def cut_off(route):
        is_script = route.request.url.endswith(".mjs")
        route.abort() if is_script or route.request.method == "HEAD" else route.continue_()

    context.route(lost, cut_off)
    with context.expect_event("requestfailed", lambda request: request.method == "HEAD"):
        page = start_loading(context, host)
    expect(page.locator("#loading-failed")).to_contain_text("No network")
    context.unroute(lost)
    expect_state(page, "ready")


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_an_old_browser_is_told_so(new_context, host, lack):
    context = new_context(locale="de-DE")
    context.add_init_script(lack)
    page = start_loading(context, host)
    expect(page.get_by_role("alert")).to_have_text(re.compile(r"zu alt.*Safari 16\.4"))
    expect_state(page, "failed")


@pytest.mark.parametrize("body", [b"\0asm", b"<html>Log in to use the train's Wi-Fi</html>"])
def test_a_wrong_file_is_reported(context, host, console, body):
    console.allow("damaged|WebAssembly")
    context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(body=body))
    page = context.new_page()
    page.goto(host.url)
    expect(page.locator("#loading-retry")).to_be_visible()


@pytest.mark.real_start
@pytest.mark.whole_browser
def test_the_tab_survives_the_browser_sampling_its_allocations(new_context, host):
    page = new_context(service_workers="block").new_page()
    page.goto(f"{host.url}empty.html")
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 2048})
    page.goto(host.url)
    wait_until_ready(page)
    assert page.evaluate(ON_A_STACK_OF_ITS_OWN) is False
