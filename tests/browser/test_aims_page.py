"""Hints, reviews and computers that play for the win or for a target.

They use an exact ending, so that they hold for any weights.
"""

import re

from coach_games import store_games
from driver import Driver
from keeping import SOLO, SURE_WIN, open_record
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine import Record, Table, parse_event
from outfox_solver.aims.advice import advise_for
from outfox_solver.aims.aim import WIN

visit, page, driver = SHARED_PAGE

WINS, LOSES = "take p purple", "take o orange"
LAST_PICK = len(SURE_WIN.events)


def finished(line):
    record = SURE_WIN.play(parse_event(line))
    while not record.position.over:
        record = record.play(advise_for(record, WIN).options[0].move)
    return record


def test_hints_at_a_table_are_for_the_win_as_soon_as_its_weights_come(open_page, host, console):
    page = open_page()
    console.allow("404")
    host.missing = {"rivals"}
    driver = Driver(page)
    open_record(page, SURE_WIN)
    rows = driver.hint()
    expect(rows.first).to_have_attribute("data-move", LOSES)
    expect(page.locator("#hints")).to_contain_text("For points, until the chances have loaded")

    host.missing = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(rows.first).to_have_attribute("data-move", WINS)
    expect(driver.hint().first).to_contain_text("100%303 pts")
    expect(rows.last).to_contain_text("most points0%318 pts")
    expect(page.locator("#hints")).not_to_contain_text("Proven", use_inner_text=True)
    expect(page.locator(".seat-outlook [aria-hidden]")).to_have_text(["0%", "100%"])
    driver.assert_accessible()

    page.click("#hint-aim")
    page.click("#aim-points")
    expect(rows.first).to_have_attribute("data-move", LOSES)
    expect(page.locator(".hint-caveat")).to_be_empty()
    page.click("#hint")
    expect(page.locator(".seat-outlook")).to_have_text(["", ""])

    open_record(page, Record.new(table=Table(2, own_seat=0)).play(SOLO.events[0]))
    driver.hint()
    expect(page.locator(".hint-caveat")).to_contain_text("the other sheets are not kept")


def test_a_solo_game_plays_for_a_personal_best_or_any_target(page):
    driver, best = Driver(page), SOLO.position.sheet.score().total
    store_games(page, [(SOLO._replace(players=()), {})])
    driver.throw()
    driver.hint()
    page.click("#hint-aim")
    expect(page.locator("#aim-best")).to_contain_text(f"At least {best + 1} points")
    driver.assert_accessible()
    for refused in ("", "0", "1000", "2.5"):
        page.fill("#aim-target", refused)
        page.click("#aim-set")
        expect(page.locator("#aim")).to_be_visible()
    page.fill("#aim-target", "310")
    page.keyboard.press("Enter")
    expect(page.locator("#hint-aim")).to_have_text("Chance of 310")
    first = advise_for(driver.record(), 310).options[0]
    expect(driver.hint().first).to_have_attribute("data-move", str(first.move))
    expect(page.locator(".hint-chance").first).to_have_text(f"{round(100 * first.chance)}%")
    assert driver.stored()["meta"]["target"] == 310


def test_the_computer_takes_the_win_and_the_review_agrees(page, driver):
    store_games(page, [(SURE_WIN, {"computers": ["win", "win"]})])
    driver.set_pace()
    driver.go("game/game-0")
    page.click("#result-review")
    page.wait_for_selector("#review[data-complete]")
    page.select_option("#review-seat", "1")
    page.wait_for_selector("#review[data-complete]")
    page.click("#review-all")
    page.click(f'#review-steps [data-event="{LAST_PICK}"]')
    expect(page.locator("#review-card")).to_contain_text("Took the purple 3")
    expect(page.locator("#review-card .grade")).to_have_attribute(
        "data-grade", re.compile("best|great")
    )
    expect(page.locator("#review-split dd").last).to_have_text("= 100%")
    expect(page.locator("#review-graph .rival")).to_have_count(1)
    expect(page.locator("#review-turn")).to_contain_text(SURE_WIN.players[1])

    driver.assert_accessible()
    driver.close()
    page.click("#review-aim")
    page.wait_for_selector('#review[data-complete][data-aim="points"]')
    expect(page.locator("#review-split dd").last).to_have_text("= 303")


def test_progress_and_the_deck_go_by_the_win(page):
    driver, (winner, loser) = Driver(page), SURE_WIN.players
    store_games(page, [(finished(LOSES), {"computers": ["full", None]})])
    driver.menu("progress")
    page.locator(".progress-question").get_by_role("button", name=loser).click()
    expect(page.locator("#progress-rivals tbody :is(th, td)")).to_have_text([winner, "0", "1", "0"])
    page.wait_for_selector("#progress[data-complete]")
    driver.assert_accessible()
    page.click("#progress-practise")
    expect(page.locator("#deck")).to_have_attribute("data-card", f"game-0:{LAST_PICK}")
    expect(page.locator("#deck .speaker")).to_have_text(loser)
    deck = Driver(page, "#deck")
    deck.move(LOSES)
    expect(page.locator("#exercise-card")).to_contain_text("of winning from 100% to 0%")
    deck.move(WINS)
    expect(page.locator("#exercise-card")).to_have_attribute("data-state", "solved")


def test_the_tutor_stops_a_reroll_that_gives_up_a_sure_win(page, driver):
    driver.menu("settings")
    page.get_by_label("Tutor").check()
    driver.close()
    open_record(page, SURE_WIN)
    driver.move("reroll")
    driver.throw()
    expect(page.locator("#tutor")).to_contain_text("of winning from 100% to")
    page.click("#tutor-show")
    expect(driver.hint().first).to_have_attribute("data-move", WINS)
