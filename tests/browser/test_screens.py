"""What all screens and dialogs share: Back, the freeing of listeners, and the guard on touches."""

from driver import Driver
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_web.testing import wait_until_ready

visit, page, driver = SHARED_PAGE

OPEN_A_DIALOG = """() => void pyodide.runPython(`
from outfox_web.page.kit.overlays import dialog
dialog("Second", key="second")`)"""


def expect_open(page, *keys):
    """Wait until just these are open, and the history has an entry for each and the board."""
    expect(page.locator("dialog[open]")).to_have_count(len(keys))
    for key in keys:
        expect(page.locator(f"#{key}")).to_be_attached()
    for _attempt in range(300):
        if page.evaluate("history.state ?? 0") == len(keys) + page.locator("#play").is_visible():
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"The history does not match {keys}")


def open_two(driver):
    driver.menu("new-game")
    driver.page.locator("#start-game:enabled").wait_for()
    driver.page.evaluate(OPEN_A_DIALOG)
    expect_open(driver.page, "new-game", "second")


def test_back_closes_the_top_screen_and_leaves_the_site_only_from_home(open_page):
    page = open_page()
    open_two(Driver(page))
    page.go_back()
    expect_open(page, "new-game")
    page.evaluate("new Promise((arrived) => { onpopstate = () => arrived(); history.forward(); })")
    expect_open(page, "new-game")
    page.keyboard.press("Escape")
    expect_open(page)
    page.go_back()
    expect(page.locator("#home")).to_be_visible()
    page.go_back()
    assert page.url == "about:blank"


def test_a_reload_or_a_link_leaves_no_screen_behind_in_the_history(page, driver):
    open_two(driver)
    page.reload()
    wait_until_ready(page)
    expect_open(page)
    open_two(driver)
    page.evaluate("location.hash = 'elsewhere'")
    expect_open(page)
    driver.menu("rules")
    expect_open(page, "help")
    page.go_back()
    expect_open(page)
    expect(page.locator("#play")).to_be_visible()


def test_a_closed_dialog_is_freed_and_a_double_touch_does_not_reach_into_one(page, driver):
    count = (
        "import gc; gc.collect(); sum(type(x).__name__ == 'SeatsForm' for x in gc.get_objects())"
    )
    driver.go("play/friends")
    page.locator("#start-game:enabled").wait_for()
    assert page.evaluate("(code) => pyodide.runPython(code)", count) == 1
    driver.close()
    # The form is held until the store has answered what the dialog asked of it.
    page.wait_for_function("(code) => pyodide.runPython(code) === 0", arg=count, polling=200)

    page.locator("#open-menu").click()
    page.evaluate("document.body.onclick = () => (window.clicks = (window.clicks ?? 0) + 1); 0")
    driver.touch_twice(page.locator("#menu-settings"))
    assert page.evaluate("clicks") == 1
    page.get_by_text("The dice fall by themselves a moment after each move.").click()
    expect(page.locator("#switch-automatic_throws")).to_be_checked()


def test_the_rules_scroll_by_keys_and_the_settings_link_the_licences(page, module_console):
    page.locator(".welcome button").first.click()
    page.keyboard.press("End")
    expect(page.locator("dialog[open] .overlay-body")).not_to_have_js_property("scrollTop", 0)

    page.keyboard.press("Escape")
    module_console.allow("favicon.ico")  # A text file cannot name an icon.
    Driver(page).go("settings")
    with page.context.expect_page() as opened:
        page.locator("#licences").click()
    expect(opened.value.locator("body")).to_contain_text("Pyodide")
    opened.value.close()
