"""OR-Tools in the browser: the same optima as natively, and the screens that show them."""

import json
import re
from pathlib import Path
from string import ascii_uppercase

from driver import Driver
from keeping import SOLO, notice, open_record
from layout_checks import DESKTOP, PHONE, PHONE_WITH_BARS, SMALL_PHONE, assert_in_view, resize
from playwright.sync_api import expect
from shared_page import SHARED_PAGE
from visits import reload

from outfox_engine import DONE, parse_event, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.planner.lines import replay
from outfox_solver.planner.native import best_line
from outfox_solver.planner.throws import Throws, seeded_last_round
from outfox_solver.puzzles.pack import Difficulty, shipped_pack
from outfox_web.page.model.line import is_formality
from outfox_web.testing import Solver

visit, page, driver = SHARED_PAGE

DATA = Path(__file__).parents[1] / "data"
FINISHES, OPEN_DICE = (
    [json.loads(line) for line in (DATA / name).read_text().splitlines()]
    for name in ("finishes.jsonl", "open-dice.jsonl")
)

# Round 2 holds a fresh extra die, and nothing to spend it on but a 1 in orange.
WORTH_SAVING = parse_record("""format: 1
roll y1 b1 g1 o1 p1 w1
take y yellow r2c2
roll b1 g1 o1 p1 w1
take w yellow r3c1
roll b1 g1 o1 p1
take b blue
done
roll y1 b1 g1 o6 p6 w6
platter y b g
take g green
done
roll y1 b1 g1 o1 p2 w1
take p purple
""")


def play(driver, start, line, throws=None):
    for position, move in zip(replay(start, line, throws), line, strict=False):
        if not is_formality(position):
            driver.move(str(move))


def test_the_browser_proves_the_same_optima(context, host):
    solver = Solver(context.new_page(), host.url)
    for case in [*FINISHES[::3], OPEN_DICE[1]]:
        (plan,) = solver.ask("plan", {"record": case["record"], "open_dice": True, "seconds": 300})
        assert (plan["total"], plan["proven"]) == (case["best_total"], True)

    case = OPEN_DICE[0]
    (plan,) = solver.ask("plan", {"record": case["record"], "open_dice": True, "seconds": 0})
    assert not plan["proven"]
    assert plan["total"] <= case["best_total"] <= plan["bound"]


def test_a_hint_is_called_proven_only_once_cp_sat_has_loaded(open_page, host, console):
    console.allow("cp_sat_runtime")
    host.missing = {"cp_sat_runtime"}
    page = open_page()
    driver, proof = Driver(page), page.locator("#proof")
    case = FINISHES[0]
    open_record(page, parse_record(case["record"]))

    driver.hint()
    expect(proof).to_have_attribute("data-proven", "false")
    expect(proof).to_contain_text(f"Best finish found: {case['best_total']}")
    expect(page.locator(".hint-list")).not_to_contain_text("Proven")

    host.missing = set()
    driver.click(page.locator("#hint"))
    expect(driver.hint().first).to_contain_text("Proven best")
    expect(proof).to_contain_text(f"Best finish: {case['best_total']}")
    page.locator("#proof-show").click()
    last_step = ascii_uppercase[proof.locator("li").count() - 1]
    expect(page.locator(f'.box[data-label="{last_step}"]')).to_be_visible()
    expect(page.locator('#play [data-label="1"]')).to_have_count(0)


def test_a_goal_is_proven_out_of_reach_or_followed_step_by_step(page):
    driver, goal = Driver(page), page.locator("#goal")
    for record, key, finding in [
        (WORTH_SAVING.until(1), "points-yellow-1", "before the next throw."),
        (parse_record(FINISHES[0]["record"]), "bonus-purple-11", "this turn.Proven"),
    ]:
        open_record(page, record)
        driver.hint()
        page.locator("#ask-goal").click()
        driver.click(driver.part(key))
        expect(goal).to_contain_text(f"Out of reach {finding}")
        expect(page.locator("#proof")).to_have_count(int(record.position.is_last_turn))

    page.locator("#ask-goal").click()
    driver.click(driver.part("bonus-yellow-row-3"))
    expect(goal).to_contain_text(re.compile("It takes .* It costs"))
    driver.assert_accessible()
    steps = goal.locator("li").count()
    assert steps > 1
    for left in range(steps, 0, -1):
        expect(goal.locator("li")).to_have_count(left)
        driver.click(page.locator("#goal-step"))
    expect(driver.part("bonus-yellow-row-3")).to_have_attribute("data-earned", "")


def test_a_wide_last_turn_is_proven_and_prices_a_goal_in_a_sequel(page):
    driver, goal = Driver(page), page.locator("#goal")
    record = parse_record((DATA / "wide-finish.outfox").read_text())
    best = best_line(record.position).total
    open_record(page, record)
    expect(driver.hint().first).to_contain_text(f"Proven best{best}")

    page.locator("#ask-goal").click()
    driver.click(driver.part("bonus-extras-track"))
    expect(goal).to_contain_text("A full track of extra dice earns: silver “?”Proven")
    moves = [step.get_attribute("data-move") for step in goal.locator("li").all()]
    after = record.play(*(parse_event(move, record.rules) for move in moves)).position
    expect(goal).to_contain_text(f"It costs {best - best_line(after).total} point")


def test_the_proven_line_ends_on_its_total(page):
    driver, proof = Driver(page), page.locator("#proof")
    resize(page, DESKTOP)
    case = FINISHES[2]
    open_record(page, parse_record(case["record"]))
    expect(driver.hint().first).to_contain_text("Proven best")
    for move in [step.get_attribute("data-move") for step in proof.locator("li").all()]:
        driver.move(move)
    expect(page.locator("#result .big-number")).to_have_text(str(case["best_total"]))
    expect(page.locator("#result-open-dice")).to_have_count(0)  # It has no seed.


def test_lines_show_when_asked_for_and_fit_a_small_phone(page):
    driver, proof = Driver(page), page.locator("#proof")
    open_record(page, WORTH_SAVING)
    expect(driver.hint().first).to_have_attribute("data-move", str(DONE))
    expect(proof).to_be_hidden()
    page.click("#ask-proof")
    expect(proof).to_contain_text("Highest total this turn")
    expect(proof).to_contain_text("The first hint saves extra dice")

    open_record(page, parse_record(FINISHES[0]["record"]))
    for size in (PHONE, PHONE_WITH_BARS, SMALL_PHONE):
        resize(page, size)
        driver.hint()
        assert_in_view(page, "#play .area", "#play button.die", ".hint-move", ".line-first button")
        driver.click(page.locator("#hint"))
    driver.hint()
    proof.get_by_label("Show the whole line").click()
    assert_in_view(page, "#proof li >> nth=0", "#play .area")

    open_record(page, WORTH_SAVING.until(3).with_seed("another game"))
    rows = Driver(page).hint()
    rows.first.focus()
    for key, index in (("ArrowDown", 1), ("ArrowDown", 2), ("ArrowDown", 0), ("ArrowUp", 2)):
        page.keyboard.press(key)
        expect(rows.nth(index)).to_be_focused()
    page.locator(".hint-why").last.click()
    assert_in_view(page, "[data-open] .hint-reason", "#play button.die")


def test_open_dice_outlive_a_new_round_the_best_last_round_and_a_reload(page):
    def expect_the_same_round():
        expect(page.locator("#attempt h2")).to_have_text("Open dice")
        expect(page.locator("#throws")).to_have_text(throws)
        expect(page.locator("#attempt-undo")).to_have_attribute("aria-disabled", "false")

    driver = Driver(page, "#attempt")
    driver.go("open-dice")
    take_a_hinted_step(driver)
    throws = page.locator("#throws").text_content()
    page.click("#attempt-skip")
    expect(page.locator("#attempt-undo")).to_have_attribute("aria-disabled", "true")
    notice(page, "open-dice").get_by_text("Undo").click()
    expect_the_same_round()
    for _on_and_off in range(2):
        page.click("#attempt-solution")
    expect_the_same_round()
    driver.close()

    the_best_last_round_is_planned_again_after_a_slip(page)
    driver.click(driver.part("primary"))
    expect_the_same_round()
    reload(page)
    driver.go("open-dice")
    expect_the_same_round()


def the_best_last_round_is_planned_again_after_a_slip(page):
    game, driver = Driver(page), Driver(page, "#attempt")
    target = page.locator("#attempt-target")
    start = seeded_last_round(SOLO)
    throws = Throws.noted_in(start)
    best = best_line(start.position, throws)
    open_record(page, SOLO)
    game.click(game.part("primary"))
    page.locator("#result-open-dice").click()
    assert game.stored()["meta"]["reviewed"] == len(SOLO.events)
    expect(target).to_have_text(f"Target: {best.total} Proven")
    expect(page.locator("#attempt-note")).to_contain_text(str(SOLO.position.sheet.score().total))
    driver.assert_accessible()
    resize(page, SMALL_PHONE)
    assert_in_view(page, "#attempt .sheet", "#attempt .actions", "#throws tbody tr:first-child")

    first = throws.thrown(start.position)
    strays = ((move, best_line(first.play(move), throws)) for move in first.legal_moves())
    stray, rest = next((move, plan) for move, plan in strays if plan.total < best.total)
    driver.move(str(stray))
    expect(page.locator("#attempt-note")).to_contain_text(f"From here the best is {rest.total}.")
    driver.click(page.locator("#attempt-hint"))
    expect(driver.status).to_contain_text("Hint:")
    driver.click(page.locator("#attempt-undo"))
    play(driver, start.position, best.line, throws)
    expect(driver.status).to_contain_text(f"Solved! Nothing beats your {best.total}.")


def take_a_hinted_step(driver):
    driver.click(driver.page.locator("#attempt-hint"))
    driver.click(driver.page.locator("#attempt-step"))


def solve_by_hints(driver):
    while driver.root.locator(".board").get_attribute("data-solved") is None:
        take_a_hinted_step(driver)


EASY, SECOND, *_, LAST = (
    each for each in shipped_pack(FIRST_GAME) if each.difficulty is Difficulty.ONE_EXTRA_DIE
)


def open_puzzles(page):
    Driver(page).go("train")
    page.click("#train-puzzles")


def expect_standing(page, puzzle, state):
    expect(page.locator(f'[data-puzzle="{puzzle.id}"]')).to_have_attribute("data-state", state)


def test_puzzles_are_solved_alone_or_with_help_and_a_begun_one_is_kept(page):
    puzzles, board = Driver(page, "#attempt"), page.locator("#attempt .board")
    resize(page, DESKTOP)
    open_puzzles(page)
    page.click("#puzzles-grade-1 summary")
    page.click("#puzzles-play-1")
    expect(page.locator("#attempt-target")).to_have_text(f"Target: {EASY.total} Proven")
    puzzles.move("pass")
    if "short" not in puzzles.status.inner_text():
        puzzles.move("done")
    expect(puzzles.status).to_contain_text("short of the target")
    expect(page.locator("#attempt-retry")).to_be_hidden()
    puzzles.click(puzzles.part("primary"))
    play(puzzles, parse_record(EASY.record).position, EASY.line)
    puzzles.click(puzzles.part("primary"))
    expect(page.locator("#attempt h2")).to_contain_text("no. 2")

    page.click("#attempt-solution")
    while "Step" in puzzles.status.inner_text():
        expect(board.locator("[data-hint]").first).to_be_visible()
        puzzles.click(puzzles.part("primary"))
    expect(puzzles.status).to_contain_text(f"That finishes on {SECOND.total}.")
    expect(board).not_to_have_attribute("data-solved", "")
    puzzles.click(puzzles.part("primary"))
    solve_by_hints(puzzles)
    puzzles.close()
    expect_standing(page, SECOND, "helped")
    expect_standing(page, EASY, "solved")
    expect(page.locator("#puzzles-grade-1 summary")).to_contain_text("2 of")
    puzzles.assert_accessible()

    page.click(f'[data-puzzle="{LAST.id}"]')
    puzzles.move(str(LAST.line[0]))
    puzzles.wait_for_document("puzzles", lambda stored: LAST.id in stored)
    open_puzzles(page)
    expect_standing(page, LAST, "begun")
    page.click("#puzzles-play-1")
    expect(page.locator("#attempt-target")).to_have_text(f"Target: {LAST.total} Proven")
    expect(page.locator("#attempt-undo")).to_have_attribute("aria-disabled", "false")
