"""The home screen: before Python has started, on a return, and as the way to everything."""

from driver import Driver
from keeping import SOLO, expect_events, lean_context, put_games
from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_web.storage import SavedGame
from outfox_web.testing import wait_until_ready

PYTHON = "**/page.zip.bin"


def open_without_python(context, host):
    """Gives the page, and the function that lets Python arrive."""
    page, held = context.new_page(), []
    page.route(PYTHON, lambda route: held.append(route))  # noqa: PLW0108 - it needs a signature
    with page.expect_request(PYTHON):
        page.goto(host.url)

    def let_python_arrive():
        page.unroute(PYTHON)
        wait_until_ready(page)

    return page, let_python_arrive


def test_a_newcomers_choice_is_kept_until_python_arrives(new_context, host, assert_accessible):
    page, let_python_arrive = open_without_python(lean_context(new_context), host)
    expect(page.locator("#home-guide")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 640})
    last, strip = (page.locator(each).bounding_box() for each in ("#home-settings", "#start-up"))
    assert last["y"] + last["height"] <= strip["y"]
    page.get_by_role("radio", name="Twice as Clever").check()
    page.locator("#home-settings").click()
    page.locator("#home-friends").press("Enter")
    expect(page.locator("#loading-wish")).to_be_visible()
    assert_accessible(page)

    let_python_arrive()
    driver = Driver(page)
    driver.click(page.locator("#start-game"))
    driver.throw()
    record = driver.record()
    assert (record.rules.key, record.table.players) == ("twice", 2)
    page.go_back()
    expect(page.locator("#home-cards a").first).to_contain_text("Round 1 of 6")
    expect(page.locator("#home-guide")).to_be_hidden()
    assert_accessible(page)
    page.go_back()
    assert page.url == "about:blank"


def test_the_next_day_shows_what_waits_before_python_arrives(new_context, host, open_page):
    context = lean_context(new_context)
    context.clock.set_system_time("2026-12-25T12:00:00Z")
    begun = parse_record(str(SOLO.until(3)).replace(SOLO.seed, "other"))
    put_games(context, host, SavedGame(SOLO, {"mode": "daily"}), SavedGame(begun))
    page = open_page("", context=context)
    expect(page.locator("#home-cards")).to_contain_text("Today's dice: 66")
    page.close()

    context.clock.set_system_time("2026-12-26T12:00:00Z")
    page, let_python_arrive = open_without_python(context, host)
    expect(page.locator('[href="#open=daily/today"]')).to_have_text("Today's dice 1 day in a row")
    page.get_by_role("link", name="Go on with your game").click()
    let_python_arrive()
    expect(page.locator("#play")).to_be_visible()
    expect_events(page, 3)
