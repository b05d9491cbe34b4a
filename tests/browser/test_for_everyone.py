"""Keyboard, screen reader, themes and motion."""

import pytest
from driver import Driver
from layout_checks import DESKTOP, PHONE, resize
from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_web.sharing.links import format_link

BEFORE_A_CHAIN = """format: 1
roll y6 b1 g6 o6 p6 w1
take b blue
roll y6 g6 o6 p1 w2
take p purple
roll y6 g6 o6 w2
take w blue
done
roll y6 b6 g6 o2 p2 w2
platter o p w
take p purple
done
roll y6 b6 g6 o6 p6 w3
take w purple
roll y6 b6 g6 o6 p6
take g green
roll y6 b6 o6 p4
"""

_FOCUS_IS_ON_THE_NEXT_CHOICE = "[data-lit]:focus, [data-usable]:focus, [data-key=primary]:focus"
_WATCH_ANIMATIONS = """() => {
  window.animations = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...frames) {
    window.animations += 1;
    return animate.apply(this, frames);
  };
}"""


def tab_to(page, selector):
    for _press in range(40):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus").count():
            return
    pytest.fail(f"Tab never reaches {selector}")


def test_a_whole_game_by_keyboard_and_then_every_screen(page):
    driver = Driver(page)
    page.evaluate(_WATCH_ANIMATIONS)
    play_by_keyboard(page, driver)
    assert page.evaluate("() => animations + document.getAnimations().length") == 0
    follow_a_chain(page, driver)
    check_every_screen(page, driver)


def play_by_keyboard(page, driver):
    keyboard = page.keyboard
    announcer = page.locator("#announcer")
    tab_to(page, "[data-key=primary]")
    keyboard.press("Enter")
    expect(announcer).to_contain_text("Thrown: yellow")
    expect(driver.part("die-y")).to_be_focused()
    keyboard.press("ArrowLeft")
    keyboard.press("Space")
    expect(driver.part("die-w")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[data-lit]").first).to_be_focused()
    keyboard.press("Escape")
    expect(page.locator("[data-lit]")).to_have_count(0)

    tab_to(page, "#hint")
    keyboard.press("Enter")
    expect(announcer).to_contain_text("Hint: ")
    tab_to(page, ".hint-move")
    while driver.phase != "over":
        keyboard.press("Enter")
        if driver.phase != "over":
            assert page.locator(_FOCUS_IS_ON_THE_NEXT_CHOICE).count() == 1
    expect(announcer).to_contain_text("Total: ")
    expect(page.locator("#result h2")).to_be_focused()
    keyboard.press("Escape")
    expect(page.locator("#result")).to_have_count(0)
    expect(driver.part("primary")).to_have_text("Final score")


def follow_a_chain(page, driver):
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("(link) => { location.hash = link; }", format_link(parse_record(BEFORE_A_CHAIN)))
    page.locator("#offer-open").click()
    expect(driver.part("purple-3")).to_have_attribute("data-written", "3")
    driver.move("take p purple")
    expect(driver.status).to_have_text("Bonus! Cross any free blue box.")
    driver.move("bonus blue 4")
    expect(driver.part("blue-4")).to_have_attribute("data-fresh", "0")
    expect(driver.part("orange-1")).to_have_attribute("data-fresh", "1")
    expect(page.locator(".feed li").first).to_contain_text("orange 5")
    expect(page.locator("#announcer")).to_contain_text("Crossed the blue 4. Bonus: orange 5.")
    assert page.evaluate("() => animations") > 0
    page.emulate_media(reduced_motion="reduce")
    assert driver.phase == "extras", "a +1 could still be used"


def check_every_screen(page, driver):
    def check_both_themes():
        backgrounds = set()
        for theme, size in ("dark", DESKTOP), ("light", PHONE):
            page.emulate_media(color_scheme=theme)
            resize(page, size)
            driver.assert_accessible()
            backgrounds.add(page.evaluate("() => getComputedStyle(document.body).backgroundColor"))
        assert len(backgrounds) == 2

    driver.new_game(["Ada", "Bo"])
    driver.play_until(lambda: driver.event_count > 2 and driver.phase in {"pick", "passive_pick"})
    driver.hint()
    check_both_themes()

    page.locator("#open-menu").click()
    driver.assert_accessible()
    driver.close()
    for screen, theme in ("new-game", "dark"), ("settings", "light"), ("help", "dark"):
        page.emulate_media(color_scheme=theme)
        driver.menu(screen)
        driver.assert_accessible()
        driver.close()
