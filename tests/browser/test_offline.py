"""After one visit the game and both kinds of hint work with the server stopped."""

import os
import shutil

import pytest
from driver import Driver
from playwright.sync_api import expect

from outfox_web.testing import PATIENCE_MILLISECONDS, fix_dice, wait_until_ready

EVICT_THE_SOLVER = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return cache.delete((await cache.keys()).find(({ url }) => url.includes("solver.zip")));
}"""


def wait_until_stored(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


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
    wait_until_stored(page)
    host.stop()
    driver = Driver(page)
    take_both_kinds_of_hint(driver)
    driver.play_to_end()
    assert driver.record().position.over
