"""Whole games on the page, alone and at a table."""

import re

from keeping import SOLO, open_record
from layout_checks import DESKTOP, PHONE, SMALL_PHONE, assert_fits, resize
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine import REROLL, Area, Phase, parse_event, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_engine.words import solo_grade
from outfox_solver.adviser import advise
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.page.model.board.touch import move_keys
from outfox_web.testing import wait_until_ready

visit, page, driver = SHARED_PAGE
CONTEXT = {"has_touch": True}

TWO_EXTRAS = "format: 2\nstart: round 3 turn 2\nsheet: extras 2\n"
NAMES = "<img src=x onerror=a()>", "🦊👨‍👩‍👧‍👦" * 2, "\u202eمريم عبد الرحمن الطويل"


def test_slips_are_refused_or_undone_and_a_reload_returns_to_the_same_sheet(page, driver):
    driver.click(driver.part("die-w"))
    expect(driver.status).to_have_text("The dice must be thrown first")
    driver.throw()
    driver.click(driver.part("orange-1"))
    expect(driver.status).to_have_text("Touch a die first, then its box")
    page.keyboard.press("Escape")  # The box's explanation lies over other boxes.
    assert_fits(page)

    driver.move("reroll")
    driver.throw()
    driver.move("take o orange")
    expect(driver.part("orange-1")).to_have_attribute("data-marked", "")
    record = driver.record()
    driver.touch_twice(page.locator("#undo"))
    expect(driver.part("orange-1")).not_to_have_attribute("data-marked", "")
    assert driver.record() == record.until(3)
    expect(page.locator("#taken-back")).to_contain_text("Took the orange")
    driver.assert_accessible()
    page.locator("#redo").click()
    expect(page.locator("#taken-back")).to_be_hidden()
    assert (driver.record(), driver.stored()["meta"]) == (record, {})

    looks = driver.part("sheet").aria_snapshot()
    page.reload()
    wait_until_ready(page)
    assert (driver.part("sheet").aria_snapshot(), driver.record()) == (looks, record)


def test_a_hint_shows_the_advisers_moves_and_plays_the_one_touched(page, driver):
    driver.throw()
    position = driver.record().position
    best = advise(position).options[:3]
    rows = driver.hint()
    assert [row.get_attribute("data-move") for row in rows.all()] == [str(o.move) for o in best]
    expect(rows.locator(".hint-score")).to_have_text([f"{o.expected:.1f}" for o in best])
    expect(page.locator(".hint-reason").first).not_to_be_empty()
    for key in move_keys(position, best[0].move):
        expect(driver.part(key)).to_have_attribute("data-hint", "best")
    assert_fits(page)
    driver.click(rows.first)
    expect(page.locator("#hints")).to_be_hidden()
    assert driver.record().events[1] == best[0].move
    assert driver.stored()["meta"]["hinted"]


def test_hints_can_stay_on_at_every_kind_of_decision(page, driver):
    open_record(page, SOLO.until([each.phase for each in SOLO.positions()].index(Phase.CHOICE)))
    driver.hint()
    page.locator("#hint-mode").check()
    hinted = set()
    while not hinted >= {"choice", "pick", "passive_pick"}:
        if (phase := driver.phase) == "throw":
            driver.step()
        else:
            hinted.add(phase)
            expect(page.locator("#hints[data-settled]")).to_be_visible()
            driver.click(page.locator(".hint-move").first)
    driver.new_game((), mode="daily")
    driver.throw()
    page.click("#hint")
    page.click("#hint-decline")
    expect(page.locator("#hints")).to_be_hidden()
    assert "hinted" not in driver.stored()["meta"]
    page.click("#hint")
    page.click("#hint-agree")
    expect(page.locator("#hints[data-kept-on]")).to_be_visible()


def test_a_solo_game_ends_with_its_grade_and_points(page, driver):
    open_record(page, SOLO.until([each.round for each in SOLO.positions()].index(6)))
    driver.play_to_end()
    score = driver.record().position.sheet.score()
    expect(page.locator("#result .verdict")).to_contain_text(solo_grade(score.total, FIRST_GAME))
    expect(page.locator("#result .breakdown td")).to_have_text(
        [*map(str, score.areas), re.compile(f"= {score.fox_points}$"), str(score.total)]
    )
    driver.assert_accessible()
    driver.close()
    resize(page, DESKTOP)
    driver.assert_accessible()


def test_double_touches_make_one_move(driver):
    touch_twice = driver.touch_twice
    touch_twice(driver.part("primary"))
    assert driver.event_count == 1
    touch_twice(driver.part("reroll"))
    assert driver.record().events[1:] == (REROLL,)
    while driver.phase != "passive_pick":
        # In the passive turn, "Take nothing" comes up right where "Throw" was.
        if driver.phase == "throw":
            touch_twice(driver.part("primary"))
            assert driver.phase in {"pick", "passive_pick"}
        elif (dice := driver.root.locator("[data-usable]")).count():
            dice.first.tap()
            touch_twice(driver.root.locator("[data-lit]").first)
        else:
            touch_twice(driver.part("primary"))
    expect(driver.part("primary")).to_have_text("Take nothing")


def test_a_double_touch_places_a_die_with_one_box_and_a_third_does_nothing(page, driver):
    open_record(page, parse_record(f"{TWO_EXTRAS}roll y6 b6 g6 o1 p1 w1\nplatter o p w"))
    driver.touch_twice(driver.part("die-w"))
    expect(driver.root.locator("[data-lit]")).to_have_count(0)  # It has several, and is put back.
    page.evaluate("window.secondsBetweenClicks = 0.1")
    driver.part("die-o").click(click_count=4)
    assert driver.record().events[2:] == (parse_event("take o orange"),)
    expect(driver.part("die-o")).to_have_attribute("aria-pressed", "false")


def test_a_new_game_has_the_focus_and_names_outlive_a_closed_dialog(page, driver):
    driver.go("play/friends")
    page.locator("#name-1").fill("Ada")
    driver.close()
    driver.go("play/friends")
    expect(page.locator("#name-1")).to_have_value("Ada")
    page.locator("#name-1").press("Enter")
    expect(driver.part("primary")).to_be_focused()
    assert driver.event_count == 0


def test_a_game_for_three_with_awkward_names(page, driver):
    driver.new_game(NAMES)
    seats = page.locator(".seat")
    expect(seats.locator("bdi")).to_have_text([name.lstrip("\u202e") for name in NAMES])
    driver.throw()
    driver.move("take o orange")
    driver.settle()  # A high die ends the turn, and the board then turns to the next player.
    assert_fits(page)

    seats.nth(2).click()
    expect(seats.nth(2)).to_have_attribute("aria-pressed", "true")
    expect(driver.root.locator("[data-marked]")).to_have_count(0)
    seats.first.click()
    expect(driver.root.locator("[data-marked]")).to_have_count(1)

    finished = play_game("names", [Level.BEGINNER] * 3, FIRST_GAME)._replace(
        players=driver.record().players
    )
    open_record(page, finished)
    driver.click(driver.part("primary"))
    position = finished.position
    totals = [str(sheet.score().total) for sheet in position.sheets]
    expect(page.locator("#result tfoot td")).to_have_text(totals)
    winners = [NAMES[seat].lstrip("\u202e") for seat in position.winners()]
    expect(page.locator("#result .winner")).to_have_text(winners)
    expect(page.locator("img")).to_have_count(0)
    for size in SMALL_PHONE, DESKTOP, PHONE:
        resize(page, size)
        body = page.locator("#result .overlay-body")
        assert body.evaluate("(body) => body.scrollWidth <= body.clientWidth")
    driver.assert_accessible()


def test_a_computer_plays_beside_real_dice_and_undo_returns_to_the_person(page, driver):
    driver.set_pace("swift")
    driver.new_game(["Ada", ""], computers=[None, "beginner"], mode="real")
    expect(page.locator(".seat bdi")).to_have_text(["Ada", "Cub"])
    driver.throw()
    page.keyboard.type("123456")
    driver.move("take w purple")
    expect(page.locator("#play:not([data-busy])")).to_have_attribute("data-phase", "passive_pick")
    position = driver.record().position
    assert (position.active, position.mover) == (1, 0)
    assert any(position.sheets[1].filled(area) for area in Area)
    page.locator("#undo").click()
    position = driver.record().position
    assert (position.active, position.mover) == (0, 0)


def test_watching_the_adviser_is_paused_and_sped_up(page, driver):
    driver.go("watch")
    driver.click(page.locator("#pause"))
    expect(driver.status).to_have_text("Paused.")
    for pace in "Brisk", "Swift":
        page.locator("#pace").click()
        expect(page.locator("#pace")).to_contain_text(pace)
    page.locator("#pause").click()
    expect(page.locator("#play [data-marked]").nth(2)).to_be_visible()
