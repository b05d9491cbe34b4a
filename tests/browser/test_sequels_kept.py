"""A sequel beside the first game: its adviser's download, its daily game, and its progress."""

import pytest
from driver import Driver
from keeping import FORMATS, SOLO, follow_link, lean_context, notice, put_games
from playwright.sync_api import expect
from visits import restart_offline, take_the_forecast_and_a_hint_for_a_target, wait_until_stored

from outfox_engine import parse_record
from outfox_web.storage import SavedGame

TWICE = parse_record((FORMATS / "twice-solo-2.outfox").read_bytes())


def choose(page, where, key):
    page.locator(f'#{where} [name="game"][value="{key}"]').check()


@pytest.mark.real_start
def test_a_sequel_plays_without_its_adviser_until_that_comes_and_stays(page, host, console):
    console.allow("ERR_|404")
    driver = Driver(page)
    wait_until_stored(page)
    assert not [path for path in host.requests if "twice-" in path]

    host.is_cut_off = True
    driver.menu("daily")
    choose(page, "daily", "twice")
    expect(notice(page, "adviser")).to_contain_text("Twice as Clever needs a connection once")
    driver.click(page.locator('#daily-today[data-game="twice"] #daily-play'))
    expect(page.locator("#daily")).to_have_count(0)
    driver.throw()
    driver.click(page.locator("#hint"))
    driver.click(page.locator("#hint-agree"))
    expect(page.locator("#hints")).to_contain_text("The adviser is not on this device yet")

    host.is_cut_off, host.missing = False, {"twice-table"}
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(notice(page, "adviser")).to_contain_text("needs the new version")

    host.missing = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(notice(page, "adviser")).to_contain_text("work offline")
    expect(driver.hint().first).to_be_visible()
    assert driver.record().rules is TWICE.rules
    restart_offline(page, host, console)
    take_the_forecast_and_a_hint_for_a_target(driver)


def test_lists_bests_and_challenges_tell_the_games_apart(new_context, host, open_page):
    context = lean_context(new_context)
    put_games(context, host, SavedGame(TWICE), SavedGame(SOLO), SavedGame(SOLO.until(0)))
    driver = Driver(page := open_page(context=context))
    driver.menu("games")
    for title in ("Twice as Clever", "That's Pretty Clever"):
        expect(page.locator("#games-finished .game-title", has_text=title)).to_have_count(1)
    driver.close()

    driver.menu("progress")
    for record in (TWICE, SOLO):
        choose(page, "progress", record.rules.key)
        total = str(record.position.sheet.score().total)
        expect(page.locator('[data-best="score"] b')).to_have_text(total)
        expect(page.locator("#progress-games li")).to_have_count(1)
    driver.close()

    follow_link(page, (FORMATS / "twice-challenge-link-2.txt").read_text().strip())
    expect(page.locator("#offer .game-title")).to_have_text("Twice as Clever")
    total = TWICE.position.sheet.score().total
    expect(page.locator('#offer [data-score="you"]')).to_have_text(str(total))
