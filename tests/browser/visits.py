"""Steps that the tests of offline play share."""

from playwright.sync_api import expect

from outfox_web.builder import sources
from outfox_web.builder.precompile import Precompiler
from outfox_web.builder.site import assemble, write
from outfox_web.testing import PATIENCE_MILLISECONDS, wait_until_ready

REMEMBER_WORKERS = """window.Worker = class extends Worker {
    constructor(...parts) { super(...parts); (window.workers ??= []).push(this); }
};"""

# Settles when the browser has installed or rejected whatever the host now offers.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    if (worker.state === "installing") await new Promise((next) => (worker.onstatechange = next));
    return worker.state;
}"""

_SALT_AND_SEED = """pyodide.runPython(`
from outfox_web.page.model.game import new_seed
hash("salt"), new_seed()`).toJs()"""


def build_with(extra_files, folder):
    """Build the site as if our packages held these files too."""
    write(assemble(Precompiler.find(required=False), sources.shipped() | extra_files)[1], folder)
    return folder


def wait_until_stored(page):
    root = page.locator("html")
    expect(root).to_have_attribute("data-offline", "ready", timeout=PATIENCE_MILLISECONDS)


def wait_for_snapshot(page):
    root = page.locator("html")
    expect(root).to_have_attribute("data-snapshot", "kept", timeout=PATIENCE_MILLISECONDS)


def reload(page):
    page.reload()
    wait_until_ready(page)


def restart(page):
    """Python salts its hashes as it sets itself up, so an equal hash tells of the snapshot."""
    wait_for_snapshot(page)
    reload(page)
    return page.evaluate(_SALT_AND_SEED)


def restart_offline(page, host, console):
    console.allow(r"ERR_CONNECTION_REFUSED|fetching the script")  # The look for a new version.
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)


def take_both_kinds_of_hint(driver):
    driver.throw()
    driver.click(driver.hint().first)
    driver.play_until(lambda: driver.phase == "extras")
    expect(driver.hint().first).to_be_visible()
    expect(driver.page.locator("#proof")).to_have_attribute("data-proven", "true")


def take_the_forecast_and_a_hint_for_a_target(driver):
    page = driver.page
    expect(driver.hint().first).to_be_visible()
    driver.click(page.locator(".hint-forecast"))
    expect(driver.part("sheet")).to_have_attribute("data-forecast", "")
    page.click("#hint-aim")
    page.fill("#aim-target", "300")
    page.click("#aim-set")
    expect(driver.hint().first).to_contain_text("%")
