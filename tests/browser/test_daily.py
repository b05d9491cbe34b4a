"""The daily game and challenges."""

import pytest
from driver import Driver
from keeping import (
    FORMATS,
    SOLO,
    SOLO_LAST_MOVE,
    expect_events,
    follow_link,
    game_rows,
    lean_context,
    notice,
    put_games,
    shared,
)
from layout_checks import SMALL_PHONE, assert_in_view, resize
from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.sharing.links import Challenge, format_link, parse_link
from outfox_web.storage import SavedGame

CHALLENGE_LINK = (FORMATS / "challenge-link-1.txt").read_text().strip()
CHRISTMAS = "2026-12-25T12:00:00Z"  # the day of SOLO's and the link's dice


@pytest.fixture
def context(new_context):
    context = lean_context(new_context)
    context.clock.set_system_time(CHRISTMAS)
    return context


def finished_daily(day):
    return SavedGame(parse_record(str(SOLO).replace(SOLO.seed, day)), {"mode": "daily"})


def test_a_challenge_shows_the_score_to_beat_and_is_resumed_by_its_link(context, open_page):
    context.clock.set_system_time("2027-01-05T12:00:00Z")
    driver = Driver(page := open_page(CHALLENGE_LINK))
    expect(page.locator("#offer")).to_contain_text("Ada287")
    driver.assert_accessible()
    page.locator("#offer-open").click()
    driver.throw()
    assert driver.record().events == SOLO.events[:1]
    expect(page.locator("#to-beat")).to_have_text("To beat: 287Ada")

    follow_link(page, CHALLENGE_LINK)
    page.get_by_role("button", name="Go on with your game").click()
    expect(page.locator("#offer")).to_have_count(0)
    expect_events(page, 1)
    driver.menu("games")
    expect(game_rows(page, "unfinished")).to_have_count(1)


def test_a_challenge_on_dice_already_played_sets_the_scores_side_by_side(context, host, open_page):
    put_games(context, host, SavedGame(SOLO, {"mode": "daily"}))
    page = open_page(format_link(Challenge(SOLO.seed, "Bo", 60, hinted=True, rules=FIRST_GAME)))
    expect(page.locator("#offer .scores")).to_have_text("You66Bo60with hints")
    expect(page.locator("#offer")).to_contain_text("You win the challenge by 6 points")
    page.locator("#offer-open").click()
    expect(page.locator("#comparison")).to_contain_text("Bo60")


def test_a_game_on_shared_dice_ends_beside_the_advisers_score(new_context, host, open_page):
    context = new_context()
    meta = {"mode": "challenge", "rival": {"name": "Bo", "total": 287}, "hinted": True}
    put_games(context, host, SavedGame(SOLO_LAST_MOVE, meta))
    driver = Driver(page := open_page(context=context))
    driver.play_to_end()
    total = driver.record().position.sheet.score().total
    advisers = str(play_game(SOLO.seed, [Level.FULL], FIRST_GAME).position.sheet.score().total)
    expect(page.locator("[data-score]")).to_have_text([str(total), "287", advisers])
    expect(page.locator("#comparison")).to_contain_text(f"lose the challenge by {287 - total}")
    driver.assert_accessible()
    resize(page, SMALL_PHONE)
    assert_in_view(page, "#comparison", "#result-review")
    page.locator("#result-share").click()
    assert shared(page, "challenge") == Challenge(
        SOLO.seed, "Ada", total, hinted=True, rules=FIRST_GAME
    )


def test_there_is_one_daily_game_for_the_players_own_day(new_context, open_page):
    context = lean_context(lambda **options: new_context(timezone_id="Pacific/Auckland", **options))
    context.clock.set_system_time("2026-12-24T12:00:00Z")  # there it is the 25th
    driver = Driver(page := open_page(context=context))
    driver.menu("daily")
    page.get_by_label("Your name").fill("Ada")
    page.locator("#daily-play").click()
    expect(page.locator("#daily")).to_have_count(0)
    driver.throw()
    assert driver.record() == SOLO.until(1)
    driver.new_game()
    driver.new_game(names=(), mode="daily")
    expect_events(page, 1)


def test_a_daily_game_on_dice_seen_in_a_friends_game_is_marked(context, host, open_page):
    put_games(context, host, SavedGame(SOLO, {"imported": True}))
    driver = Driver(page := open_page())
    driver.new_game(names=(), mode="daily")
    expect(notice(page, "known-dice")).to_contain_text("no personal best")
    assert driver.stored()["meta"] == {"mode": "daily", "known_dice": True}


def test_the_calendar_shows_the_streak_and_opens_a_missed_day(context, host, open_page):
    put_games(context, host, *map(finished_daily, ["2026-11-30", "2026-12-23", "2026-12-24"]))
    driver = Driver(page := open_page())
    driver.menu("daily")
    expect(page.locator("#daily-streak")).to_have_text("2 days in a row")
    expect(page.locator("[data-played=done]")).to_have_text(["2366", "2466"])
    expect(page.locator('[data-day="2026-12-26"]')).to_be_disabled()
    driver.assert_accessible()
    page.get_by_label("Previous month").click()
    expect(page.locator("[data-played=done]")).to_have_text(["3066"])
    page.locator('[data-day="2026-11-29"]').click()
    expect_events(page, 0)
    assert driver.record().seed == "2026-11-29"
    assert driver.stored()["meta"] == {"mode": "daily", "late": True}


def test_the_result_to_paste_has_the_score_and_no_dice(context, host, open_page):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    today = SavedGame(SOLO, {"mode": "daily", "hinted": True})
    put_games(context, host, finished_daily("2026-12-24"), today)
    driver = Driver(page := open_page())
    driver.click(driver.part("primary"))
    page.locator("[data-action=copy-result]").click()
    expect(notice(page, "copied")).to_be_visible()
    *lines, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines == [
        "🦊 Outfox 2026-12-25",
        "66 points, with hints",
        "🟧⬜⬜⬜⬜⬜⬜⬜⬜",
        "Still in the den",
        "🔥 2 days in a row",
    ]
    assert parse_link(link) == Challenge(SOLO.seed, "Ada", 66, hinted=True, rules=FIRST_GAME)
