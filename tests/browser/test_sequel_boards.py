"""The sequels on the playing screen."""

import pytest
from driver import Driver
from layout_checks import assert_fits, faults_by_size
from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_web.sharing.links import format_link

WITH_A_JOKER = """format: 2
game: cubed
start: round 3 turn 1
sheet: pink half 1, jokers three

roll y2 t3 b4 n1 p5 w3
"""


@pytest.mark.parametrize("game", ["twice", "cubed"])
def test_a_whole_game_is_played_by_touch(page, game):
    driver = Driver(page)
    driver.new_game(game=game)
    driver.play_until(lambda: driver.event_count > 30 and driver.phase == "pick")
    assert faults_by_size(page) == {}
    assert_fits(page)
    driver.play_to_end()
    record = driver.record()
    assert record.rules.key == game
    expect(page.locator("#result .big-number")).to_have_text(
        str(record.position.sheet.score().total)
    )


def test_keys_spend_a_joker_and_choose_a_way_and_the_game_stays_chosen(open_page):
    page = open_page(format_link(parse_record(WITH_A_JOKER)))
    driver = Driver(page)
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
