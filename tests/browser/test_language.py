"""German follows the browser, from the loading page to the adviser's reasons, and has a switch."""

import re

from driver import Driver
from playwright.sync_api import expect

from outfox_web.testing import wait_until_ready

ENGLISH = re.compile(r"\b(the|to|of|for|is|it|and|points?|dice)\b", re.IGNORECASE)

FORBID_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_a_page_that_fails_to_load_says_so_in_german(new_context, host, console):
    console.allow("404")
    page = new_context(locale="de-AT").new_page()
    host.missing = {"page.zip"}
    page.goto(host.url)
    expect(page.locator("#loading-failed")).to_contain_text("konnte nicht geladen werden")
    expect(page.locator("#loading-retry")).to_be_visible()
    assert not ENGLISH.search(page.locator("body").inner_text())


def test_the_page_follows_the_browser_until_it_is_switched(
    new_context, open_page, assert_accessible
):
    page = open_page(context=new_context(locale="de-AT"))
    expect(page.locator("html")).to_have_attribute("lang", "de")
    driver = Driver(page)
    driver.throw()
    expect(driver.hint().first).to_be_visible()
    expect(page.locator(".hint-reason").first).not_to_be_empty()
    assert not ENGLISH.search(page.locator("#play").aria_snapshot())
    game = driver.record()

    driver.menu("settings")
    assert_accessible(page)
    with page.expect_navigation():
        page.get_by_role("button", name="English").click()
    wait_until_ready(page)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#hint")).to_have_text("Hint")
    assert driver.record() == game


def test_without_storage_the_switch_warns_first_and_still_works(new_context, open_page):
    context = new_context()
    context.add_init_script(FORBID_STORAGE)
    page = open_page(context=context)
    driver = Driver(page)
    driver.throw()
    driver.menu("settings")
    page.get_by_role("button", name="Deutsch").click()
    expect(page.locator("#unsafe-reload")).to_contain_text("not saving")
    with page.expect_navigation(url="**/?lang=de"):
        page.get_by_role("button", name="Reload anyway").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
