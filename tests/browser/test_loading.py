"""From the first byte to a playable board, and what shows when that fails."""

import pytest
from playwright.sync_api import expect

from outfox_web.testing import wait_until_ready

NOTE_PROGRESS = """window.shares = [];
new MutationObserver((changes) => {
    for (const { target } of changes) {
        if (target.id === "loading-progress") shares.push(target.position);
    }
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""

ON_A_STACK_OF_ITS_OWN = 'pyodide.runPythonAsync("import pyodide.ffi; pyodide.ffi.can_run_sync()")'

MISSING = ("start-python.js", "core.js", "pyodide.asm.wasm", "python_stdlib.zip", "page.zip")


def test_a_missing_file_is_reported_and_a_retry_starts_the_game(
    context, host, console, assert_accessible
):
    console.allow("404|Failed to fetch")
    page = context.new_page()
    page.add_init_script(NOTE_PROGRESS)
    for name in MISSING:
        host.missing = {name}
        page.goto(host.url)
        expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(page.locator("#loading-failed")).to_contain_text("could not be loaded")
    expect(page.locator("#loading")).to_be_hidden()
    expect(page.locator('[data-key="area-yellow"]')).to_be_visible()
    assert_accessible(page)

    host.missing = set()
    with page.expect_navigation():
        page.locator("#loading-retry").click()
    wait_until_ready(page)
    expect(page.locator("#loading-failed")).to_be_hidden()
    *measured, last = page.evaluate("shares")
    assert measured == sorted(measured)
    assert 0 < measured[0] < measured[-1] < 1
    assert last == -1  # Starting Python is not measured, and the bar does not pretend so.


@pytest.mark.parametrize("body", [b"\0asm", b"<html>Log in to use the train's Wi-Fi</html>"])
def test_a_wrong_file_is_reported(context, host, console, body):
    console.allow("damaged|WebAssembly")
    context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(body=body))
    page = context.new_page()
    page.goto(host.url)
    expect(page.locator("#loading-retry")).to_be_visible()


def test_the_tab_survives_the_browser_sampling_its_allocations(new_context, host):
    page = new_context(service_workers="block").new_page()
    page.goto(f"{host.url}empty.html")
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 2048})
    page.goto(host.url)
    wait_until_ready(page)
    assert page.evaluate(ON_A_STACK_OF_ITS_OWN) is False
