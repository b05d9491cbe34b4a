"""Keyboard, screen reader, themes and motion."""

import pytest
from driver import Driver
from layout_checks import DESKTOP, PHONE, resize
from playwright.sync_api import expect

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


def test_a_whole_game_by_keyboard_is_announced(page):
    driver, keyboard = Driver(page), page.keyboard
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


def test_every_screen_is_accessible_in_both_themes_and_motion_follows_the_system(page):
    driver = Driver(page)

    def check_both_themes():
        backgrounds = set()
        for theme, size in ("dark", DESKTOP), ("light", PHONE):
            page.emulate_media(color_scheme=theme)
            resize(page, size)
            driver.assert_accessible()
            backgrounds.add(page.evaluate("() => getComputedStyle(document.body).backgroundColor"))
        assert len(backgrounds) == 2

    page.evaluate(_WATCH_ANIMATIONS)
    driver.set_pace("swift")
    driver.new_game(["Ada", "Bo"])
    driver.play_until(lambda: driver.event_count > 10 and driver.phase == "pick")
    driver.hint()
    check_both_themes()
    assert page.evaluate("() => animations + document.getAnimations().length") == 0

    page.locator("#open-menu").click()
    driver.assert_accessible()
    driver.close()
    for screen, theme in ("new-game", "dark"), ("settings", "light"), ("help", "dark"):
        page.emulate_media(color_scheme=theme)
        driver.menu(screen)
        driver.assert_accessible()
        driver.close()

    page.emulate_media(reduced_motion="no-preference")
    driver.play_until(lambda: driver.phase == "throw")
    driver.throw()
    assert page.evaluate("() => animations") > 0
