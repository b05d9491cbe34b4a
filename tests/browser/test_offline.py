"""After one visit the game and both kinds of hint work with the server stopped."""

import os
import shutil

import pytest
from driver import Driver
from playwright.sync_api import Error, expect

from outfox_web.builder import sources
from outfox_web.builder.precompile import Precompiler
from outfox_web.builder.site import assemble, write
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

WEIGHTS = "outfox_solver/weights/on_demand/fox.bin"
UNUSED = "outfox_solver/weights/on_demand/hare.bin"
SCRIPT = "outfox_web/page/on_demand/fox.js"

USE_FILES_ON_DEMAND = f"""
from outfox_web import on_demand
weights, script = await on_demand.read("{WEIGHTS}"), await on_demand.import_module("{SCRIPT}")
weights.decode() + " " + str(script.legs)
"""

TAKE_THE_UPDATE = "async () => { await pyodide.pyimport('outfox_boot').takeNewest(); }"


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


def test_the_stored_site_says_so_and_can_be_installed(page):
    wait_until_stored(page)
    expect(page.locator('[data-notice="offline"]')).to_contain_text("works offline")
    page.locator("#open-menu").click()
    expect(page.locator("#menu")).to_contain_text("Works offline")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_an_evicted_file_is_stored_again_before_the_page_claims_to_work_offline(page):
    wait_until_stored(page)
    assert page.evaluate(EVICT_THE_SOLVER)
    page.reload()
    wait_until_stored(page)
    assert page.evaluate(EVICT_THE_SOLVER)


def restart_offline(page, host, console):
    console.allow(r"ERR_CONNECTION_REFUSED|fetching the script")  # The look for a new version.
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    wait_until_ready(page)


def test_play_and_hints_need_no_server(page, host, console):
    wait_until_stored(page)
    restart_offline(page, host, console)
    wait_until_stored(page)
    take_both_kinds_of_hint(Driver(page))


def test_later_starts_come_from_a_snapshot_with_new_dice(new_context, open_page):
    page = open_page(context=new_context(same_dice=False))
    (salt, seed), (same_salt, next_seed) = restart(page), restart(page)
    assert salt == same_salt
    assert seed != next_seed


def test_the_snapshot_is_dropped_after_a_start_that_never_ended(page):
    salt, _seed = restart(page)
    page.evaluate("localStorage.setItem('outfox-starting', 'yes')")  # As a crashed tab leaves it.
    assert restart(page)[0] != salt


def test_the_game_outlives_a_damaged_snapshot(page, console):
    console.allow("(?i)fatal|RuntimeError")
    wait_for_snapshot(page)
    page.evaluate(DAMAGE_THE_SNAPSHOT)
    restart(page)
    driver = Driver(page)
    driver.throw()
    expect(driver.hint().first).to_be_visible()


def deploy_with_files_on_demand(host, folder, weights):
    extra = {WEIGHTS: weights, SCRIPT: b"export const legs = 4;", UNUSED: b"Nobody asks for this"}
    _version, files = assemble(Precompiler.find(required=False), sources.shipped() | extra)
    write(files, folder)
    host.folder = folder


def use_files_on_demand(page):
    return page.evaluate("(code) => pyodide.runPythonAsync(code)", USE_FILES_ON_DEMAND)


def test_files_on_demand_work_offline_once_used_even_after_an_update(
    open_page, host, console, tmp_path
):
    deploy_with_files_on_demand(host, tmp_path / "first", b"light")
    page = open_page()
    wait_until_stored(page)
    assert not [path for path in host.requests if "on-demand-" in path]
    assert use_files_on_demand(page) == "light 4"

    deploy_with_files_on_demand(host, tmp_path / "second", b"heavy")
    page.evaluate(TAKE_THE_UPDATE)
    restart_offline(page, host, console)
    assert use_files_on_demand(page) == "heavy 4"
    assert not [path for path in host.requests if UNUSED in path]
    console.allow(UNUSED)
    with pytest.raises(Error, match="NotFetchedError"):
        page.evaluate(f"pyodide.runPythonAsync('await on_demand.read(\"{UNUSED}\")')")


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
