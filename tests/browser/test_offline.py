"""After one visit the game and both kinds of hint work with the server stopped."""

import pytest
from driver import Driver
from playwright.sync_api import expect
from visits import (
    reload,
    restart,
    restart_offline,
    take_both_kinds_of_hint,
    take_the_forecast_and_a_hint_for_a_target,
    wait_for_snapshot,
    wait_until_stored,
)

from outfox_web.server import SiteHandler

pytestmark = pytest.mark.real_start

EVICT = """async (name) => {
    const cache = await caches.open(`outfox ${document.baseURI}`);
    return cache.delete((await cache.keys()).find(({ url }) => url.includes(name)));
}"""

BREAK_THE_READING_WORKER = """window.Worker = class extends Worker {
    constructor(address, options) {
        super(String(address).replace("reading-worker", "missing"), options);
    }
};"""

DAMAGE_THE_SNAPSHOT = """async () => {
    const cache = await caches.open(`outfox snapshot ${document.baseURI}`);
    const [key] = await cache.keys();
    const memory = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    await cache.put(key, new Response(memory.fill(255, 1_000_000)));
}"""


@pytest.mark.whole_browser
def test_the_stored_site_says_so_and_can_be_installed(page):
    wait_until_stored(page)
    expect(page.locator('[data-notice="offline"]')).to_contain_text("works offline")
    Driver(page).go("settings")
    expect(page.locator("#offline-note")).to_contain_text("Works offline")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_an_evicted_file_is_stored_again_before_the_page_claims_to_work_offline(page):
    wait_until_stored(page)
    assert page.evaluate(EVICT, "solver.zip")
    page.reload()
    wait_until_stored(page)
    assert page.evaluate(EVICT, "solver.zip")


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "page.zip"])
def test_a_return_fetches_an_evicted_part_of_the_runtime(page, name):
    wait_for_snapshot(page)
    assert page.evaluate(EVICT, name)
    reload(page)
    expect(Driver(page).part("sheet")).to_be_visible()


def test_an_offline_return_does_without_the_reading_worker(page, host, console):
    wait_for_snapshot(page)
    page.add_init_script(BREAK_THE_READING_WORKER)
    console.allow("missing.js|ERR_FAILED")
    restart_offline(page, host, console)
    expect(Driver(page).part("sheet")).to_be_visible()


def test_play_and_hints_need_no_server(open_page, host, console, monkeypatch):
    # Not every host knows WebAssembly's type.
    monkeypatch.setitem(SiteHandler.extensions_map, ".wasm", "application/octet-stream")
    page = open_page()
    wait_until_stored(page)
    restart_offline(page, host, console)
    wait_until_stored(page)
    driver = Driver(page)
    take_both_kinds_of_hint(driver)
    driver.new_game()
    driver.throw()
    take_the_forecast_and_a_hint_for_a_target(driver)


def test_starts_come_from_a_snapshot_with_new_dice_until_one_never_ends(new_context, open_page):
    page = open_page(context=new_context(same_dice=False))
    (salt, seed), (same_salt, next_seed) = restart(page), restart(page)
    assert salt == same_salt
    assert seed != next_seed
    page.evaluate("localStorage.setItem('outfox-starting', 'yes')")  # As a crashed tab leaves it.
    assert restart(page)[0] != salt


@pytest.mark.whole_browser  # Such memory crashes the frugal one.
def test_the_game_outlives_a_damaged_snapshot(page, console):
    console.allow("(?i)fatal|RuntimeError")
    wait_for_snapshot(page)
    page.evaluate(DAMAGE_THE_SNAPSHOT)
    restart(page)
    driver = Driver(page)
    driver.throw()
    expect(driver.hint().first).to_be_visible()
