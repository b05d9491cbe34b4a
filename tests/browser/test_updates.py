"""A new version arrives in the middle of a game."""

import json

import pytest
from driver import Driver
from playwright.sync_api import expect
from visits import LOOK_FOR_UPDATE, build_with, reload, wait_until_stored

from outfox_web.testing import wait_until_ready

pytestmark = pytest.mark.real_start

STORED_PATHS = """async () => {
    const cache = await caches.open(`outfox ${document.baseURI}`);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
}"""

# With gaps, so that one of the requests meets the old service worker as it is being stopped.
FETCH_AT_A_CLICK = """addEventListener("click", async () => {
    for (let count = 0; count < 60; count++) {
        fetch("index.html").catch(() => {});
        await new Promise((next) => setTimeout(next, 3 + (count % 12)));
    }
}, true)"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """The site with a change to its Python."""
    return build_with({"outfox_web/novelty.txt": b"new"}, tmp_path_factory.mktemp("next") / "site")


def release_of(page):
    return json.loads(page.locator("#release").text_content())


@pytest.fixture
def driver(page):
    """A game under way, on a site that is stored for offline play."""
    driver = Driver(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    driver.play_until(lambda: driver.event_count >= 3)
    return driver


def offer_of(page):
    return page.locator('[data-notice="update"]')


def look_for_update(page):
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(offer_of(page)).to_be_visible()


def take_update(page):
    with page.expect_navigation():
        offer_of(page).get_by_role("button", name="Update").click()
    wait_until_ready(page)


def test_a_deploy_with_a_missing_file_leaves_the_old_version_working(driver, host, next_site):
    page, old = driver.page, release_of(driver.page)
    host.folder, host.missing = next_site, {"page.zip"}
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    reload(page)
    assert release_of(page) == old
    expect(driver.hint().first).to_be_visible()
    expect(offer_of(page)).to_be_hidden()
    host.missing = set()
    look_for_update(page)


def test_an_update_fetches_only_what_changed_and_keeps_the_game(driver, host, next_site):
    page, old, game = driver.page, release_of(driver.page), driver.record()
    host.folder = next_site
    host.requests.clear()
    look_for_update(page)
    fetched = {path.rpartition("/")[2] for path in host.requests}
    assert fetched == {"sw.js", "index.html", "page.zip.bin"}
    take_update(page)
    assert release_of(page)["version"] != old["version"]
    assert driver.record() == game
    expect(driver.hint().first).to_be_visible()
    expect(offer_of(page)).to_be_hidden()


def test_an_update_takes_over_while_the_page_is_still_fetching(page, host, next_site):
    wait_until_stored(page)
    old = release_of(page)
    host.folder = next_site
    look_for_update(page)
    page.evaluate(FETCH_AT_A_CLICK)
    take_update(page)
    assert release_of(page)["version"] != old["version"]


def test_a_tab_that_stays_behind_keeps_its_files_until_it_closes(
    driver, open_page, host, next_site
):
    page, old = driver.page, release_of(driver.page)
    host.folder = next_site
    look_for_update(page)
    other_tab = open_page()
    assert release_of(other_tab) == old
    take_update(page)
    old_archive = f"{old['folders']['page']}/page.zip.bin"
    assert other_tab.evaluate("async (path) => (await fetch(path)).ok", old_archive)

    other_tab.close()
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert not [path for path in page.evaluate(STORED_PATHS) if path.endswith(old_archive)]
