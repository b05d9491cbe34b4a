"""The guided game, explanations on the sheet, and the strategy course."""

from driver import Driver
from keeping import lean_context
from layout_checks import NARROW_PHONE, SMALL_PHONE, assert_in_view, resize
from playwright.sync_api import expect
from screens import learning

from outfox_engine import parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import advise
from outfox_solver.course.material import Topic, shipped_material
from outfox_web.testing import wait_until_ready


def test_a_guided_game_survives_anything_and_sets_no_best(page):
    driver, tip = Driver(page), page.locator("#guide-tip")
    resize(page, SMALL_PHONE)
    assert_in_view(page, "#guide-start")
    driver.click(page.locator("#guide-start"))
    expect(tip).to_contain_text("touch Throw")
    resize(page, NARROW_PHONE)
    driver.throw()
    expect(tip).to_contain_text("Take a low die")
    assert_in_view(page, "#guide", "#play .tray", "#play .actions")
    driver.step()
    expect(tip).not_to_contain_text("Take a low die")
    driver.click(page.locator("#undo"))
    assert driver.stored()["meta"]["mode"] == "guided"
    page.reload()
    wait_until_ready(page)
    expect(tip).to_contain_text("Take a low die")

    driver.click(page.locator("#guide-hide"))
    expect(page.locator("#guide, [data-pointed]")).to_have_count(0)
    driver.menu("learn")
    driver.click(page.locator("#learn-guide"))
    expect(tip).to_contain_text("Take a low die")
    driver.play_to_end()
    expect(page.locator("#result-course")).to_be_visible()
    driver.close()
    driver.menu("progress")
    page.wait_for_selector("#progress[data-complete]")
    expect(page.locator("#progress-games")).to_contain_text("Guided game")
    expect(page.locator("#progress .best, #suggested-lesson")).to_have_count(0)


def test_the_sheet_explains_itself_without_disturbing_a_move(new_context, open_page):
    page = open_page(context=lean_context(new_context))
    driver, note = Driver(page), page.locator("#play .explanation")
    driver.throw()
    expect(page.locator("#guide-start")).to_have_count(0)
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


def test_progress_leads_past_the_spoiler_warning_to_a_lesson_and_its_drills(page):
    driver = Driver(page)
    driver.play_to_end()
    driver.close()
    driver.menu("progress")
    page.wait_for_selector("#progress[data-complete]")
    suggested = page.locator("#suggested-lesson")
    title = suggested.locator("strong").inner_text().removeprefix("Lesson: ")
    driver.click(suggested)
    driver.click(page.locator("#spoiler-decline"))
    expect(page.locator("#lesson")).to_have_count(0)
    driver.click(suggested)
    driver.click(page.locator("#spoiler-accept"))
    expect(page.locator("#lesson h2")).to_have_text(title)
    driver.close()
    driver.close()

    driver.menu("learn")
    for button in "#learn-course", "#lesson-rerolls", "#lesson-drills":
        driver.click(page.locator(button))
    drills = Driver(page, "#drills")
    for number, text in enumerate(shipped_material(FIRST_GAME).drills[Topic.REROLLS]):
        record = parse_record(text)
        if number == 0:
            drills.move(str(record.events[-1]))
            expect(page.locator("#exercise-card")).to_contain_text("Tempting: ")
        position = record.until(len(record.events) - 1).position
        drills.move(str(advise(position).options[0].move))
        expect(page.locator("#exercise-card")).to_have_attribute("data-state", "solved")
        driver.click(page.locator("#exercise-onward"))
    expect(page.locator("#drills")).to_contain_text("3 of 4 right")
    driver.click(page.locator("#drills-onward"))
    expect(page.locator("#lesson h2")).to_have_text("Extra dice")
    driver.close()
    expect(page.locator("#lesson-rerolls")).to_contain_text("3 of 4 right")


def test_the_learning_screens_are_accessible(page):
    driver = Driver(page)
    for number, name in enumerate(learning(driver)):
        if name != "lesson extras":
            page.emulate_media(color_scheme=("light", "dark")[number % 2])
            driver.assert_accessible()
