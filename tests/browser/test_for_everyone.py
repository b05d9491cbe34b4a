"""Keyboard, screen reader, themes and motion."""

import pytest
from driver import Driver
from layout_checks import DESKTOP, PHONE, resize
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine import parse_record
from outfox_web.sharing.links import format_link

visit, page, driver = SHARED_PAGE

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
_RINGS = """(nodes) => nodes.map((node) => getComputedStyle(node))
  .map((style) => `${style.outlineStyle} ${style.outlineWidth} ${style.outlineColor}`)"""
_RING_OF_A_STOP = """(node) => {
  const style = getComputedStyle(node.matches("input") ? node.nextElementSibling : node);
  return `${style.outlineStyle} ${style.outlineWidth}`;
}"""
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


def test_a_whole_game_by_keyboard_and_without_motion(page, driver):
    page.evaluate(_WATCH_ANIMATIONS)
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
    assert page.evaluate("() => animations + document.getAnimations().length") == 0


def test_the_focus_looks_like_nothing_else_on_the_board(page):
    Driver(page).throw()
    tab_to(page, "[data-key=die-w]")
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        for key, peers in ("Enter", ".die"), ("Escape", "[data-lit]"):
            page.locator(peers).last.focus()
            rings = page.locator(peers).evaluate_all(_RINGS)
            assert rings[-1] == "solid 4px rgb(61, 240, 255)"
            assert all(ring.startswith("none") for ring in rings[:-1])
            page.keyboard.press(key)


def test_a_greyed_button_gives_its_own_reason(driver):
    driver.throw()
    driver.click(driver.part("green-1"))
    expect(driver.status).to_have_text("Touch a die first, then its box")
    driver.click(driver.part("primary"))
    expect(driver.status).to_contain_text("Take one of the thrown dice first")


def test_a_chain_is_shown_and_spoken(page, driver):
    page.evaluate(_WATCH_ANIMATIONS)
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
    assert driver.phase == "extras", "an extra die could still be used"


def test_the_board_and_the_main_screens_are_accessible_in_both_themes(page, driver):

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
    for screen, theme in ("new-game", "dark"), ("settings", "light"), ("train", "dark"):
        page.emulate_media(color_scheme=theme)
        driver.menu(screen)
        driver.assert_accessible()
        driver.close()


def test_home_by_keyboard(page, driver):
    press = page.keyboard.press
    page.locator("#go-home").press("Enter")
    page.locator("#home[data-new] #home-solo").press("Enter")
    page.locator("#start-game").press("Enter")
    driver.throw()
    page.locator("#go-home").press("Enter")
    expect(page.locator("#home-cards a").first).to_contain_text("Go on with your game")
    for stop in page.locator("#home :is(a, input:checked):visible").all():
        press("Tab")
        expect(stop).to_be_focused()
        assert stop.evaluate(_RING_OF_A_STOP).startswith("solid 3px")

    for place, leave in ("settings", lambda: press("Escape")), ("computer", page.go_back):
        page.locator(f"#home-{place}").press("Enter")
        expect(page.locator("dialog[open] h2")).to_be_focused()
        driver.wait_for_history()
        leave()
        expect(page.locator(f"#home-{place}")).to_be_focused()
    page.locator("#home-cards a").first.press("Enter")
    expect(page.locator("[data-usable]").first).to_be_focused()
