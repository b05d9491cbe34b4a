"""After one visit the game and both kinds of hint work with the server stopped."""

import os
import shutil

import pytest
from driver import Driver
from playwright.sync_api import expect

from outfox_web.testing import PATIENCE_MILLISECONDS, fix_dice, wait_until_ready

EVICT_THE_SOLVER = """async () => {
    const cache = await caches.open(`outfox ${document.baseURI}`);
    return cache.delete((await cache.keys()).find(({ url }) => url.includes("solver.zip")));
}"""

DAMAGE_THE_SNAPSHOT = """async () => {
    const cache = await caches.open(`outfox snapshot ${document.baseURI}`);
    const [key] = await cache.keys();
    const memory = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    await cache.put(key, new Response(memory.fill(255, 1_000_000)));
}"""

SALT_AND_SEED = """pyodide.runPython(`
from outfox_web.page.game import new_seed
hash("salt"), new_seed()`).toJs()"""


def wait_until_stored(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def wait_for_snapshot(page):
    expect(page.locator("html")).to_have_attribute("data-snapshot", "kept")


def restart(page):
    """Python salts its hashes as it sets itself up, so an equal hash tells of the snapshot."""
    wait_for_snapshot(page)
    page.reload()
    wait_until_ready(page)
    return page.evaluate(SALT_AND_SEED)


def take_both_kinds_of_hint(driver):
    driver.throw()
    driver.click(driver.hint().first)
    driver.play_until(lambda: driver.phase == "extras")
    expect(driver.hint().first).to_be_visible()
    expect(driver.page.locator("#proof")).to_have_attribute("data-proven", "true")


def test_play_and_hints_need_no_server(page, host, console):
    console.allow(r"ERR_CONNECTION_REFUSED|fetching the script")  # The look for a new version.
    wait_until_stored(page)
    expect(page.locator('[data-notice="offline"]')).to_contain_text("works offline")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert not [path for path in host.requests if "asyncify" in path]
    wait_for_snapshot(page)

    # What the browser evicts is stored again before the page claims to work offline.
    assert page.evaluate(EVICT_THE_SOLVER)
    page.reload()
    wait_until_stored(page)

    host.stop()
    devtools.send("Network.clearBrowserCache")
    page.reload()
    wait_until_ready(page)
    wait_until_stored(page)
    take_both_kinds_of_hint(Driver(page))
    page.locator("#open-menu").click()
    expect(page.locator("#menu")).to_contain_text("Works offline")


def test_later_starts_come_from_a_snapshot_with_new_dice_and_outlive_a_bad_one(
    new_context, open_page, console
):
    page = open_page(context=new_context(same_dice=False))
    (salt, seed), (same_salt, next_seed) = restart(page), restart(page)
    assert salt == same_salt
    assert seed != next_seed

    page.evaluate("localStorage.setItem('outfox-starting', 'yes')")  # As a crashed tab leaves it.
    assert restart(page)[0] != salt

    console.allow("(?i)fatal|RuntimeError")
    wait_for_snapshot(page)
    page.evaluate(DAMAGE_THE_SNAPSHOT)
    restart(page)
    driver = Driver(page)
    driver.throw()
    expect(driver.hint().first).to_be_visible()


@pytest.fixture
def firefox(playwright):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is not installed")
    with playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=path,
        firefox_user_prefs={"ui.prefersReducedMotion": 1, "browser.cache.disk.enable": False},
    ) as browser:
        yield browser


def test_a_whole_game_with_both_kinds_of_hint_in_firefox(firefox, host, console):
    context = firefox.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    fix_dice(context)
    console.watch(context)
    page = context.new_page()
    page.goto(host.url)
    wait_until_ready(page)
    wait_for_snapshot(page)
    host.stop()
    (salt, _), (same_salt, _) = restart(page), restart(page)
    assert salt == same_salt
    driver = Driver(page)
    take_both_kinds_of_hint(driver)
    driver.play_to_end()
    assert driver.record().position.over
