"""Train: the guided game, explanations on the sheet, the strategy course and Today's five."""

from driver import Driver
from keeping import lean_context
from layout_checks import NARROW_PHONE, SMALL_PHONE, assert_in_view, resize
from playwright.sync_api import expect
from screens import learning

from outfox_engine import GAMES, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import advise
from outfox_solver.course.material import shipped_material
from outfox_solver.puzzles.pack import shipped_pack
from outfox_web.testing import wait_until_ready


def test_a_guided_game_survives_anything_and_sets_no_best(page):
    driver, tip, more = Driver(page), page.locator("#guide-tip"), page.locator("#guide-next")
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
    page.reload()
    wait_until_ready(page)
    expect(tip).to_contain_text("Take a low die")

    while more.is_visible():
        more.click()
    driver.click(page.locator("#guide-hide"))
    expect(page.locator("#guide, [data-pointed]")).to_have_count(0)
    driver.go("train")
    driver.click(page.locator("#train-guide"))
    expect(tip).to_contain_text("Take a low die")
    driver.play_to_end()
    expect(page.locator("#result-course")).to_be_visible()
    driver.go("progress")
    page.wait_for_selector("#progress[data-complete]")
    expect(page.locator("#progress-games")).to_contain_text("Guided game")
    expect(page.locator("#progress .best")).to_have_count(0)


def test_the_sheet_explains_itself_without_disturbing_a_move(new_context, open_page):
    page = open_page(context=lean_context(new_context))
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


def test_a_sequels_course_leads_past_the_spoiler_warning_to_a_lesson_and_its_drills(page):
    driver, drills = Driver(page), Driver(page, "#drills")
    driver.go("train")
    driver.choose(game="twice")
    page.wait_for_selector("#train-new")
    for button in "#train-course", "#spoiler-decline", "#train-course", "#spoiler-accept":
        driver.click(page.locator(button))
    driver.click(page.locator("#lesson-yellow-green"))
    expect(page.locator("#lesson-gain")).to_contain_text("points more")
    driver.click(page.locator("#lesson-drills"))
    for number, text in enumerate(shipped_material(GAMES["twice"]).drills["yellow-green"]):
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
    expect(page.locator("#lesson-yellow-green")).to_contain_text("3 of 4 right")


def test_todays_five_work_on_the_first_day_and_go_on_after_a_reload(page):
    def give_up(number):
        expect(page.locator("#five-count")).to_have_text(f"{number} of 5")
        driver.click(page.locator("#exercise-answer"))
        driver.click(page.locator("#exercise-onward"))

    driver, puzzle = Driver(page), shipped_pack(FIRST_GAME)[0]
    driver.go("five")
    give_up(1)
    driver.wait_for_document("five", bool)
    page.reload()
    wait_until_ready(page)
    driver.go("five")
    for number in 2, 3, 4:
        give_up(number)
    expect(page.locator("#attempt-target")).to_have_text(f"Target: {puzzle.total} Proven")
    driver.close()
    driver.click(page.locator("#run-onward"))
    board = Driver(page, "#attempt")
    for move in puzzle.line[:-1]:
        board.move(str(move))
    board.click(board.part("primary"))
    expect(page.locator("#five h3")).to_have_text("1 of 5 right")
    expect(page.locator("#five-news")).to_contain_text("easier: difficulty 1 of 7")
    driver.assert_accessible()
    driver.go("train")
    expect(page.locator("#train .five-card")).to_contain_text("Done for today")


def test_the_learning_screens_are_accessible(page):
    driver = Driver(page)
    for number, name in enumerate(learning(driver)):
        if name != "lesson extras":
            page.emulate_media(color_scheme=("light", "dark")[number % 2])
            driver.assert_accessible()
