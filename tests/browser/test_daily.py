"""The daily game and challenges."""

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
from outfox_web.sharing.links import Challenge, format_link, parse_link
from outfox_web.storage import SavedGame

CHALLENGE_LINK = (FORMATS / "challenge-link-1.txt").read_text().strip()
CHRISTMAS = "2026-12-25T12:00:00Z"  # the day of SOLO's and the link's dice


def on_dice_of(day, **meta):
    return SavedGame(parse_record(str(SOLO).replace(SOLO.seed, day)), meta)


def test_a_challenge_and_the_players_own_day_each_have_one_game(new_context, host, open_page):
    context = lean_context(lambda **options: new_context(timezone_id="Pacific/Auckland", **options))
    context.clock.set_system_time("2027-01-04T12:00:00Z")  # there it is the 5th
    put_games(context, host, on_dice_of("2027-01-05", imported=True))
    driver = Driver(page := open_page(CHALLENGE_LINK, context=context))
    expect(page.locator("#offer")).to_contain_text("Ada287")
    driver.assert_accessible()
    page.locator("#offer-open").click()
    driver.throw()
    assert driver.record().events == SOLO.events[:1]
    expect(page.locator("#to-beat")).to_have_text("To beat: 287Ada")

    # The daily game is marked, as its dice were seen in a friend's game.
    driver.menu("daily")
    page.get_by_label("Your name").fill("Bo")
    page.locator("#daily-play").click()
    expect(notice(page, "known-dice")).to_contain_text("no personal best")
    driver.throw()
    daily = driver.record()
    assert (daily.seed, daily.players) == ("2027-01-05", ("Bo",))
    assert driver.stored()["meta"] == {"mode": "daily", "known_dice": True}

    follow_link(page, CHALLENGE_LINK)
    page.get_by_role("button", name="Go on with your game").click()
    expect(page.locator("#to-beat")).to_be_visible()
    expect_events(page, 1)
    driver.new_game(names=(), mode="daily")
    expect(page.locator("#to-beat")).to_have_count(0)
    assert driver.record() == daily
    driver.menu("games")
    expect(game_rows(page, "unfinished")).to_have_count(2)


def test_a_finished_day_is_pasted_compared_and_shown_in_the_calendar(new_context, host, open_page):
    context = lean_context(new_context)
    context.clock.set_system_time(CHRISTMAS)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    earlier = (on_dice_of(day, mode="daily") for day in ("2026-11-30", "2026-12-24"))
    put_games(context, host, *earlier, on_dice_of(SOLO.seed, mode="daily", hinted=True))
    driver = Driver(page := open_page(context=context))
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

    follow_link(page, format_link(Challenge(SOLO.seed, "Bo", 60, hinted=True, rules=FIRST_GAME)))
    expect(page.locator("#offer .scores")).to_have_text("You66with hintsBo60with hints")
    expect(page.locator("#offer")).to_contain_text("You win the challenge by 6 points")
    page.locator("#offer-open").click()
    expect(page.locator("#comparison")).to_contain_text("Bo60")

    driver.menu("daily")
    expect(page.locator("#daily-streak")).to_have_text("2 days in a row")
    expect(page.locator("[data-played=done]")).to_have_text(["2466", "2566"])
    expect(page.locator('[data-day="2026-12-26"]')).to_be_disabled()
    driver.assert_accessible()
    page.get_by_label("Previous month").click()
    expect(page.locator("[data-played=done]")).to_have_text(["3066"])
    page.locator('[data-day="2026-11-29"]').click()
    expect_events(page, 0)
    assert driver.record().seed == "2026-11-29"
    assert driver.stored()["meta"] == {"mode": "daily", "late": True}


def test_a_game_on_shared_dice_ends_beside_the_advisers_score(new_context, host, open_page):
    context = new_context()
    meta = {"mode": "challenge", "rival": {"name": "Bo", "total": 287}, "hinted": True}
    put_games(context, host, SavedGame(SOLO_LAST_MOVE, meta))
    driver = Driver(page := open_page(context=context))
    driver.play_to_end()
    expect(page.locator("#comparison-watch")).to_be_visible()
    total = driver.record().position.sheet.score().total
    save = driver.stored(lambda save: "adviser_total" in save["meta"])
    advisers = save["meta"]["adviser_total"]
    assert advisers > 200
    expect(page.locator("[data-score]")).to_have_text([str(total), "287", str(advisers)])
    expect(page.locator("#comparison")).to_contain_text(f"lose the challenge by {287 - total}")
    driver.assert_accessible()
    resize(page, SMALL_PHONE)
    assert_in_view(page, "#comparison", "#result-review")
    page.locator("#result-share").click()
    assert shared(page, "challenge") == Challenge(
        SOLO.seed, "Ada", total, hinted=True, rules=FIRST_GAME
    )
