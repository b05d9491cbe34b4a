"""Train: the guided game, explanations on the sheet, the strategy course and Today's five."""

import re

import pytest
from coach_games import store_games
from driver import Driver
from keeping import SOLO_LAST_MOVE, lean_context, put_games
from layout_checks import NARROW_PHONE, SMALL_PHONE, assert_in_view, resize
from playwright.sync_api import expect
from screens import learning
from shared_page import SHARED_PAGE
from visits import reload, restart_offline, wait_until_stored

from outfox_engine import GAMES, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import advise
from outfox_solver.course.material import shipped_material
from outfox_solver.opponents import Level
from outfox_solver.puzzles.pack import shipped_pack
from outfox_solver.selfplay import play_game
from outfox_web.storage import SavedGame

visit, page, driver = SHARED_PAGE


def test_a_guided_game_sets_no_best_and_survives_anything(new_context, host, open_page):
    context = lean_context(new_context)
    put_games(context, host, SavedGame(SOLO_LAST_MOVE, {"mode": "guided"}))
    page = open_page(context=context)
    driver, tip, more = Driver(page), page.locator("#guide-tip"), page.locator("#guide-next")
    driver.play_to_end()
    expect(page.locator("#result-course")).to_be_visible()
    driver.go("progress")
    expect(page.locator("#progress-games")).to_contain_text("Guided game")
    expect(page.locator("#progress .best")).to_have_count(0)

    resize(page, SMALL_PHONE)
    driver.go("guide")
    more.click()
    expect(tip).to_contain_text("In yellow")
    resize(page, NARROW_PHONE)
    driver.throw()
    expect(tip).to_contain_text("In blue")  # What was unread is not lost by throwing.
    assert_in_view(page, "#guide", "#play .tray", "#play .actions")
    driver.step()
    expect(tip).not_to_contain_text("In blue")
    driver.click(page.locator("#undo"))
    assert driver.stored()["meta"]["mode"] == "guided"
    reload(page)
    expect(tip).to_contain_text("Take a low die")

    while more.is_visible():
        more.click()
    driver.click(page.locator("#guide-hide"))
    expect(page.locator("#guide, [data-pointed]")).to_have_count(0)
    driver.go("train")
    driver.click(page.locator("#train-guide"))
    expect(tip).to_contain_text("Take a low die")


def test_the_sheet_explains_itself_without_disturbing_a_move(page):
    driver, note = Driver(page), page.locator("#play .explanation")
    driver.throw()
    driver.click(driver.part("green-4"))
    expect(note).to_contain_text("This box earns: extra die.")
    expect(driver.status).to_have_text("Touch a die first, then its box")
    driver.click(driver.part("die-o"))
    expect(note).to_be_hidden()
    driver.click(driver.part("bonus-blue-row-3"))
    expect(note).to_contain_text("4 boxes are still missing")
    expect(page.locator("[data-outlined]")).to_have_count(4)
    note.click()
    expect(page.locator("[data-outlined], [data-explained]")).to_have_count(0)
    driver.click(driver.part("purple-1"))
    expect(driver.status).to_have_attribute("data-refusal", "")
    expect(note).to_be_hidden()

    page.locator("#play .stepper").focus()
    for key, words in (
        ("Enter", "Dice fields"),
        ("ArrowRight", "Round 1 of 6"),
        ("ArrowDown", "Each full column"),
    ):
        page.keyboard.press(key)
        expect(note).to_contain_text(words)
    expect(page.locator("#announcer")).to_contain_text("Each full column")
    page.keyboard.press("Escape")
    expect(note).to_be_hidden()
    driver.click(driver.part("orange-1"))
    expect(driver.part("orange-1")).to_have_attribute("data-marked", "")


def test_the_courses_are_accessible_and_lead_past_the_warning_to_lessons_and_drills(page):
    driver, drills = Driver(page), Driver(page, "#drills")
    for number, name in enumerate(learning(driver)):
        if name not in {"lesson plan", "lesson extras"}:  # The third has each kind of picture.
            page.emulate_media(color_scheme=("light", "dark")[number % 2])
            driver.assert_accessible()

    driver.go("train")
    driver.choose(game="twice")
    page.wait_for_selector("#train-new")
    for button in "#train-course", "#spoiler-decline", "#train-course", "#spoiler-accept":
        driver.click(page.locator(button))
    driver.click(page.locator("#lesson-blue-pink"))
    expect(page.locator("#lesson-gain")).to_contain_text("points more")
    driver.click(page.locator("#lesson-drills"))
    for number, text in enumerate(shipped_material(GAMES["twice"]).drills["blue-pink"]):
        record = parse_record(text)
        position = record.until(len(record.events) - 1).position
        expect(page.locator("#drills-count")).to_have_text(f"{number + 1} of 4")
        if number == 0:
            drills.move(str(record.events[-1]), position)
            expect(page.locator("#exercise-card")).to_contain_text("Tempting: ")
        drills.move(str(advise(position).options[0].move), position)
        expect(page.locator("#exercise-card")).to_have_attribute("data-state", "solved")
        driver.click(page.locator("#exercise-onward"))
    expect(page.locator("#drills")).to_contain_text("3 of 4 right")
    driver.click(page.locator("#drills-onward"))
    expect(page.locator("#lesson h2")).to_have_text("Openings and sweeps")
    driver.close()
    expect(page.locator("#lesson-blue-pink")).to_contain_text("3 of 4 right")


def give_up(driver, number):
    expect(driver.page.locator("#five-count")).to_have_text(f"{number} of 5")
    driver.click(driver.page.locator("#exercise-answer"))
    driver.click(driver.page.locator("#exercise-onward"))


@pytest.mark.real_start
def test_todays_five_begin_on_the_first_day_and_go_on_offline(open_page, host, console):
    page = open_page()
    driver, puzzle = Driver(page, "#attempt"), shipped_pack(FIRST_GAME)[0]
    wait_until_stored(page)
    driver.go("five")
    driver.move(str(puzzle.line[0]))
    driver.close()
    expect(page.locator("#five")).to_have_count(0)
    driver.wait_for_document("puzzles", bool)

    restart_offline(page, host, console)
    driver.go("five")
    expect(page.locator("#attempt-target")).to_have_text(f"Target: {puzzle.total} Proven")
    for move in puzzle.line[1:-1]:
        driver.move(str(move))
    driver.click(driver.part("primary"))
    for number in 2, 3, 4, 5:
        give_up(driver, number)
    expect(page.locator("#five h3")).to_have_text("1 of 5 right")
    expect(page.locator("#five-news")).to_contain_text("easier: difficulty 1 of 7")
    driver.assert_accessible()
    driver.go("train")
    expect(page.locator("#train .five-card")).to_contain_text("Done for today")


def test_a_habit_leads_to_its_practice_and_its_advice_and_mistakes_to_todays_five(page):
    driver, on_top = Driver(page), page.locator("dialog[open]").last
    store_games(page, [(play_game("coach", [Level.BEGINNER], FIRST_GAME)._replace(players=()), {})])
    driver.go("progress")
    habit = page.locator("#progress-habits .habit").first
    driver.click(habit.get_by_role("button", name="Practise"))
    expect(on_top).to_have_attribute("data-card", re.compile("game-0"))
    driver.close()
    driver.click(habit.get_by_role("button", name="Lesson"))
    driver.click(page.locator("#spoiler-accept"))
    expect(page.locator("#lesson [data-sought]")).to_be_in_viewport()

    driver.go("five")
    expect(on_top).to_have_attribute("data-card", re.compile("game-0"))
    give_up(driver, 1)
    driver.wait_for_document("five", bool)
    driver.go("five")
    give_up(driver, 2)
    expect(page.locator("#attempt h2")).to_have_text("3 of 5")
