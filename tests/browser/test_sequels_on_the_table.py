"""The sequels beside their cardboard games: the score pad, its hints, and real dice."""

from driver import Driver
from layout_checks import SMALL_PHONE, assert_in_view, resize
from pad_driver import PadDriver
from playwright.sync_api import expect

from outfox_engine import GAMES, Phase

TWICE, CUBED = GAMES["twice"], GAMES["cubed"]


def lines(driver):
    return [str(event) for event in driver.record().events]


def play(driver, line):
    driver.move(line, driver.record().position)


def test_twice_from_a_paper_sheet_to_a_return_and_the_next_throw(page):
    resize(page, SMALL_PHONE)
    pad, driver = PadDriver(page), Driver(page)
    pad.start(copying=True, rules=TWICE)
    pad.mark("round-3")
    pad.touch_twice(pad.part("yellow-r1c2"))
    pad.write("blue", 11, 9)
    assert_in_view(page, ".pad-prompt .button", '#pad [data-key="blue-3"]')
    pad.touch("#pad-cancel", "#pad-hint")
    pad.choose("stage", "pick-2")
    pad.touch("#pad-returning")
    pad.show_dice("42")
    pad.move_dice("syy")
    pad.touch("#pad-show-hint")
    position = driver.record().position
    assert (position.phase, position.sheet.score().total) == (Phase.RETURN, 6)
    play(driver, "return y")
    driver.throw()
    page.keyboard.type("12345")
    page.keyboard.press("Enter")  # It must not reach the button that now passes.
    assert lines(driver) == ["return y", "roll y1 b2 g3 p4 w5"]


def test_cubed_from_a_paper_sheet_to_a_joker_on_a_die_from_the_platter(page):
    resize(page, SMALL_PHONE)
    pad, driver = PadDriver(page), Driver(page)
    pad.start(copying=True, rules=CUBED)
    pad.mark("round-3", "brown-1")
    pad.touch("#pad-hint")
    pad.choose("turn", 1)
    pad.show_dice("123456")
    pad.move_dice("wnp")
    pad.touch("#pad-show-hint")
    expect(driver.part("die-y")).to_be_visible()
    assert "".join(die.letter for die in driver.record().position.picks) == "wnp"
    driver.click(page.locator("#hint-aim"))
    expect(page.locator("#aim")).to_contain_text("At least 450 points")
    driver.close()
    play(driver, "take y yellow r2c3 joker 3")
    assert lines(driver)[-1] == "take y yellow r2c3 joker 3"
    expect(driver.part("yellow-r2c3")).to_have_attribute("data-marked", "")
