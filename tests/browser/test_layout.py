"""Everything can be seen and reached on small phones. German has the longest labels."""

import pytest
from driver import Driver
from keeping import open_record
from layout_checks import (
    DESKTOP,
    PHONE_ON_ITS_SIDE,
    PHONES,
    SMALL_PHONE,
    assert_in_view,
    faults_by_size,
    resize,
)
from pad_driver import PadDriver
from playwright.sync_api import expect
from screens import NAMES, TOURS, family_game, is_third_pick
from shared_page import SHARED_PAGE

from outfox_engine import GAMES, Record, Table

visit, page, driver = SHARED_PAGE
CONTEXT = {"locale": "de"}

SHORTEST_PHONE, PHONE_WITH_ONE_BAR = (375, 553), (390, 720)

_COVERED = """([above, needed]) => {
  const cover = document.querySelector(above).getBoundingClientRect();
  return [...document.querySelectorAll(needed)].filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return left < cover.right && right > cover.left && top < cover.bottom && bottom > cover.top + 1;
  }).map((node) => node.className);
}"""
_SHOW_A_NOTICE = """() => void pyodide.runPython(`
from outfox_web.page.kit.overlays import notify
notify("A notice that is long enough to take two lines.", action=("Show", print), sticky=True)`)"""


@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_overflows_or_has_tiny_text(page, tour):
    faults = {name: found for name in tour(Driver(page)) if (found := faults_by_size(page))}
    assert faults == {}


def test_a_phone_on_its_side_shows_the_whole_board(page):
    resize(page, PHONE_ON_ITS_SIDE)
    Driver(page).throw()
    assert_in_view(page, "#play .sheet", "#play .tray", "#play .actions", "#open-menu")


@pytest.mark.parametrize("game", GAMES)
def test_short_phones_keep_in_view_what_a_move_needs(page, driver, game):
    resize(page, SHORTEST_PHONE)
    open_record(page, Record.new(NAMES, "1", Table(len(NAMES), rules=GAMES[game])))
    expect(driver.part("primary")).to_be_in_viewport(ratio=1)
    driver.throw()
    assert page.evaluate(_COVERED, ["#play .actions", ".tray, .status"]) == []
    assert_in_view(page, "#play .area", "#play .tray", "#play .actions")

    resize(page, PHONE_WITH_ONE_BAR)
    page.click("#hint")
    page.evaluate(_SHOW_A_NOTICE)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE_WITH_ONE_BAR[1]
    assert page.evaluate(_COVERED, [".notice", ".sheet, .tray, .actions"]) == []


def test_names_from_right_to_left_stand_over_their_own_scores(page):
    pad = PadDriver(page)
    pad.start(["דניאל", "Bo"])
    pad.touch("#pad-menu", "#pad-options-scores")
    names = pad.page.locator("#pad-scores thead .cut-name > :last-child").all()
    cells = pad.page.locator("#pad-scores tfoot td").all()
    ends = [box["x"] + box["width"] for box in (each.bounding_box() for each in names + cells)]
    assert ends[:2] == pytest.approx(ends[2:], abs=6)


def test_a_family_game_with_a_hint_and_a_notice(page, driver):
    open_record(page, family_game(is_third_pick))
    page.evaluate(_SHOW_A_NOTICE)

    def assert_all_is_seen():
        for size in (*PHONES, DESKTOP):
            resize(page, size)
            page.evaluate("scrollTo(0, 0)")
            needed = ".seat, #open-menu, .score, .dice-field, .tray, .actions"
            assert page.evaluate(_COVERED, [".notice", needed]) == [], size

    assert_all_is_seen()
    resize(page, SMALL_PHONE)
    driver.hint()
    assert_in_view(page, "#play button.die", "#play button.die .symbol", ".hint-move >> nth=0")
    assert_in_view(page, ".seat")
    assert page.evaluate(_COVERED, [".top-bar", "#play button.die"]) == []
    assert_all_is_seen()
