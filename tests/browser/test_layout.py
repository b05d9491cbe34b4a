"""Everything can be seen and reached on small phones. German has the longest labels."""

import pytest
from driver import Driver
from keeping import lean_context, open_record
from layout_checks import (
    DESKTOP,
    PHONE_ON_ITS_SIDE,
    PHONES,
    SMALL_PHONE,
    assert_in_view,
    faults_by_size,
    resize,
)
from screens import TOURS, family_game, is_third_pick

_COVERED_BY_A_NOTICE = """() => {
  const notice = document.querySelector(".notice").getBoundingClientRect();
  const needed = document.querySelectorAll(".seat, #open-menu, .score, .tray, .actions");
  return [...needed].filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
  }).map((node) => node.className);
}"""
_SHOW_A_NOTICE = """() => void pyodide.runPython(`
from outfox_web.page.overlays import notify
notify("A notice that is long enough to take two lines.", action=("Show", print), sticky=True)`)"""


@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_overflows_or_has_tiny_text(new_context, open_page, tour):
    page = open_page(context=new_context(locale="de"))
    faults = {name: found for name in tour(Driver(page)) if (found := faults_by_size(page))}
    assert faults == {}


def test_a_phone_on_its_side_shows_the_whole_board(new_context, open_page):
    page = open_page(context=lean_context(new_context))
    resize(page, PHONE_ON_ITS_SIDE)
    Driver(page).throw()
    assert_in_view(page, "#play .sheet", "#play .tray", "#play .actions", "#open-menu")


def test_a_family_game_with_a_hint_and_a_notice(page):
    driver = Driver(page)
    open_record(page, family_game(is_third_pick))
    page.evaluate(_SHOW_A_NOTICE)

    def assert_all_is_seen():
        for size in (*PHONES, DESKTOP):
            resize(page, size)
            page.evaluate("scrollTo(0, 0)")
            assert page.evaluate(_COVERED_BY_A_NOTICE) == [], size

    assert_all_is_seen()
    resize(page, SMALL_PHONE)
    driver.hint()
    assert_in_view(page, "#play button.die", "#play button.die .symbol", ".hint-move >> nth=0")
    assert_all_is_seen()
