"""Moves of a hint are played to the end."""

from driver import Driver
from keeping import open_record
from playwright.sync_api import expect

from outfox_engine import parse_record


def test_moves_are_played_out_exchanged_and_stopped(page):
    driver, dialog = Driver(page), page.locator("#play-out")
    open_record(page, parse_record("format: 1\nroll y3 b1 g1 o6 p1 w4"))
    driver.hint()
    driver.click(page.locator(".hint-play-out"))
    expect(dialog).to_contain_text("After 1200 games")
    expect(dialog.locator(".score-spread svg")).to_have_count(3)
    driver.assert_accessible()

    page.select_option("#play-out-other", label="Take the orange 6")
    expect(dialog.locator("li").last).to_contain_text("behind")
    expect(dialog.locator("li").last).to_contain_text("Take the orange 6")
    page.evaluate("document.getElementById('play-out-stop').click()")
    expect(page.locator("#play-out-stop")).to_be_disabled()
    page.keyboard.press("Escape")
    expect(page.locator(".hint-move")).to_have_count(3)
