"""The sequels on the playing screen, and beside their cardboard games."""

import pytest
from driver import Driver
from keeping import follow_link, open_record
from layout_checks import SMALL_PHONE, assert_fits, assert_in_view, faults_by_size, resize
from pad_driver import PadDriver
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine import GAMES, Phase, parse_record
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.sharing.links import format_link

visit, page, driver = SHARED_PAGE

WITH_A_JOKER = """format: 2
game: cubed
start: round 3 turn 1
sheet: pink half 1, jokers three

roll y2 t3 b4 n1 p5 w3
"""


@pytest.mark.parametrize("game", ["twice", "cubed"])
def test_a_game_is_begun_and_ended_by_touch(page, driver, game):
    driver.new_game(game=game)
    driver.play_until(lambda: driver.event_count > 3)
    assert driver.record().rules.key == game
    played = play_game("touch", [Level.BEGINNER], GAMES[game])
    stages = [(each.round, each.phase) for each in played.positions()]
    open_record(page, played.until(stages.index((5, Phase.PICK))))
    assert faults_by_size(page) == {}
    assert_fits(page)
    driver.play_to_end()
    record = driver.record()
    expect(page.locator("#result .big-number")).to_have_text(
        str(record.position.sheet.score().total)
    )


def test_keys_spend_a_joker_and_choose_a_way_and_the_game_stays_chosen(page, driver):
    follow_link(page, format_link(parse_record(WITH_A_JOKER)))
    page.locator("#offer input[type=checkbox]").uncheck()
    page.locator("#offer-open").click()
    expect(page.locator("#offer")).to_have_count(0)
    driver.part("die-p").press("Enter")
    driver.part("joker-3").press("Enter")
    expect(page.locator("[data-option]").first).to_be_focused()
    driver.assert_accessible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert str(driver.record().events[1]) == "take p pink full joker 3"

    driver.wait_for_document("settings", lambda settings: settings.get("game") == "cubed")
    driver.menu("new-game")
    expect(page.get_by_role("radio", name="Clever Cubed")).to_be_checked()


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
