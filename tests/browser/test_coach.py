"""Review, practice, tutor and progress.

The adviser is the same everywhere, so what the page must show is worked out here first.
"""

from itertools import chain

import pytest
from coach_games import store_games
from driver import Driver
from keeping import expect_events, game_rows, open_record
from layout_checks import PHONE, PHONE_WITH_BARS, assert_in_view, resize
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine import Record, parse_event
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import advise
from outfox_solver.aims.aim import WIN
from outfox_solver.coach.grades import BLUNDER, INACCURACY, MISTAKE
from outfox_solver.coach.review import review_seat
from outfox_solver.coach.tally import findings
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.page.model.line import is_formality
from outfox_web.page.model.words import describe, recount

visit, page, driver = SHARED_PAGE

OPENING = Record.new(seed="tutor").play(parse_event("roll y2 b2 g6 o2 p2 w1"))
BLUNDERED = parse_event("take g green")
NAMES = ("<img onerror=x>", "Bea", "Cy")


@pytest.fixture(scope="module")
def solo():
    return play_game("coach", [Level.BEGINNER], FIRST_GAME)._replace(players=())


@pytest.fixture(scope="module")
def family():
    return play_game("family", [Level.BEGINNER] * 3, FIRST_GAME)._replace(players=NAMES)


@pytest.fixture(scope="module")
def review(solo):
    return review_seat(solo, 0)


@pytest.fixture(scope="module")
def moves(solo, review):
    """The indexes of the moves that the player made."""
    positions = list(solo.positions())
    return [each.event for each in review.verdicts if not is_formality(positions[each.event])]


def review_stored(driver, record, **meta):
    store_games(driver.page, [(record, meta)])
    driver.menu("games")
    game_rows(driver.page, "finished").locator("[data-action=review]").click()
    return shown_split(driver.page)


def shown_split(page):
    page.wait_for_selector("#review[data-complete]")
    texts = page.locator("#review-split dd").all_inner_texts()
    start, luck, lost, total = (int(text.strip("= %").replace("−", "-")) for text in texts)
    return start, luck, -lost, total


def expect_step(page, event):
    expect(page.locator("#review-card")).to_have_attribute("data-event", str(event))


def expect_exercise(page, state):
    expect(page.locator("#exercise-card")).to_have_attribute("data-state", state)


def test_a_finished_game_is_reviewed_and_keeps_its_place(page, driver, solo, review, moves):
    store_games(page, [(solo.until(moves[-1]), {})])
    driver.menu("games")
    game_rows(page, "unfinished").last.locator("button").first.click()
    driver.move(str(solo.events[moves[-1]]))
    page.click("#result-review")
    _start, luck, lost, total = split = shown_split(page)
    assert split == review.in_whole_points()
    check_the_habits(page, driver, solo, review)
    check_keys_and_the_graph(page, driver, review, moves)
    driver.close()
    driver.close()
    driver.close()

    page.click("#undo")
    driver.menu("progress")
    row = page.locator("#progress-games .item")
    expect(row).to_contain_text(f"{abs(luck)}, points lost {lost}{total}")
    expect(row.locator(".badge")).to_have_count(0)


def check_the_habits(page, driver, solo, review):
    habits, card = findings(review.verdicts, FIRST_GAME)[:3], page.locator("#exercise-card")
    expect(page.locator("#review .habit-advice")).to_have_text([h.habit.advice for h in habits])
    driver.assert_accessible()
    resize(page, PHONE_WITH_BARS)
    assert_in_view(page, "#review-split", "#review .habit", "#review-all")
    driver.click(page.locator("#review-habit-1"))
    for event in habits[0].events:
        [verdict] = (v.as_case_of(habits[0].habit.key) for v in review.verdicts if v.event == event)
        position = solo.until(event).position
        expect(card).to_contain_text(recount(verdict.played, position))
        expect(page.locator('#mistake [data-hint="best"]')).to_have_count(0)
        driver.click(page.locator("#exercise-answer"))
        expect(card).to_contain_text(verdict.reason)
        expect(card).to_contain_text(describe(verdict.best, position))
        expect(page.locator("#mistake [data-cited]")).to_have_count(len({*chain(*verdict.pointer)}))
        assert_in_view(
            page, "#mistake .sheet", "#mistake .die", "#exercise-card", "#exercise-onward"
        )
        driver.click(page.locator("#exercise-onward"))
    expect(page.locator("#mistake")).to_have_count(0)


def check_keys_and_the_graph(page, driver, review, moves):
    resize(page, PHONE)
    worst = review.costliest()[0]
    driver.click(page.locator("#review-all"))
    expect_step(page, worst.event)
    page.keyboard.press("ArrowLeft")
    expect_step(page, moves[max(moves.index(worst.event) - 1, 0)])
    page.locator("#review-graph").press("Home")
    page.keyboard.press("ArrowRight")
    driver.touch_twice(page.locator("#review-next"))
    expect_step(page, moves[3])
    errors = [each for each in review.verdicts if each.grade is worst.grade]
    dots = page.locator(f"#review-graph .{worst.grade} circle")
    expect(dots).to_have_count(len(errors))
    dot = dots.nth(errors.index(worst)).bounding_box()
    page.mouse.click(dot["x"] + dot["width"] / 2, dot["y"] + dot["height"] / 2)
    expect_step(page, worst.event)

    page.locator("#review-explore").focus()
    for _ in moves[moves.index(worst.event) :]:
        page.keyboard.press("ArrowRight")
    expect(page.locator("#review-card")).to_contain_text("The game ended")
    page.keyboard.press("ArrowLeft")
    expect_step(page, moves[-1])


def test_trying_again_and_playing_on(page, driver, solo, review):
    review_stored(driver, solo)
    worst, again = review.costliest()[0], Driver(page, "#mistake")
    page.click("#review-mistakes")
    again.move(str(worst.played))
    expect_exercise(page, "missed")
    expect(again.root.locator('[data-hint="best"]')).to_have_count(0)
    options = advise(solo.until(worst.event).position).options
    near_best = [each for each in options if options[0].expected - each.expected < INACCURACY - 0.1]
    again.move(str(near_best[-1].move))
    expect_exercise(page, "solved")
    driver.assert_accessible()
    expect(page.locator("#exercise-card")).to_contain_text(worst.reason)
    driver.close()

    driver.click(page.locator("#review-adviser"))
    page.wait_for_selector("#adviser-game[data-complete]")
    totals = [
        each.position.sheet.score().total
        for each in (solo, play_game("coach", [Level.FULL], FIRST_GAME))
    ]
    expect(page.locator('#adviser-game [data-key="sum-total"]')).to_have_text([*map(str, totals)])
    driver.assert_accessible()
    driver.close()

    driver.click(page.locator("#review-all"))
    driver.click(page.locator("#review-play-on"))
    expect(page.locator("#review")).to_have_count(0)
    assert driver.record() == solo.until(worst.event)
    assert driver.stored()["meta"] == {"played_on": worst.event}


def test_any_seat_is_reviewed_under_its_name(page, driver, family):
    review_stored(driver, family, computers=[None, "beginner", "beginner"])
    page.click("#review-aim")
    assert shown_split(page) == review_seat(family, 0).in_whole_points()
    driver.click(page.locator("#review-all"))
    expect(page.locator(".review-tally")).to_contain_text("You found")
    driver.close()
    page.select_option("#review-seat", label="Cy")
    assert shown_split(page) == review_seat(family, 2).in_whole_points()
    driver.click(page.locator("#review-all"))
    expect(page.locator(".review-tally")).to_contain_text("Cy found")


def test_progress_leads_to_one_persons_review_and_deck(page, driver, family):
    store_games(page, [(family, {"computers": [None, None, "beginner"]})])
    driver.menu("progress")
    page.wait_for_selector("#progress[data-complete]")
    expect(page.locator("#progress-player option")).to_have_text(["You", *NAMES[:2]])
    page.select_option("#progress-player", label="Bea")
    page.click("#progress-games .item")
    expect(page.locator("#review-seat")).to_have_value("1")
    driver.close()

    page.click("#progress-practise")
    worst = review_seat(family, 1, WIN).costliest()[0]
    expect(page.locator("#deck")).to_have_attribute("data-card", f"game-0:{worst.event}")


def test_the_deck_brings_a_miss_back(page, driver, solo, review):
    store_games(page, [(solo, {})])
    deck, onward = Driver(page, "#deck"), page.locator("#exercise-onward")
    missed, *others = [each for each in review.costliest(5) if each.lost >= MISTAKE]

    def expect_card(verdict):
        expect(deck.root).to_have_attribute("data-card", f"game-0:{verdict.event}")
        expect_exercise(page, "open")

    driver.go("progress")
    page.click("#progress[data-complete] #progress-practise")
    expect_card(missed)
    page.click("#exercise-answer")
    expect_exercise(page, "revealed")
    expect(page.locator("#exercise-card")).to_contain_text(missed.reason)
    driver.assert_accessible()
    for verdict in others[:3]:
        deck.touch_twice(onward)  # The second touch lands where the next card has its Answer.
        expect_card(verdict)
        deck.move(str(verdict.best))
        expect_exercise(page, "solved")
    onward.click()
    expect_card(missed)
    driver.close()

    page.click("#progress-practise")
    expect_card(missed)
    deck.move(str(missed.best))
    onward.click()
    expect_card(others[3])


def test_the_tutors_warning_is_overruled_closed_or_heeded(page, driver):
    options = advise(OPENING.position).options
    [blundered] = (option for option in options if option.move == BLUNDERED)
    assert options[0].expected - blundered.expected >= BLUNDER
    driver.menu("settings")
    page.get_by_label("Tutor").check()
    driver.close()

    def blunder_and_choose(seed, choice):
        open_record(page, OPENING.with_seed(seed))
        driver.move(str(BLUNDERED))
        driver.throw()
        expect(page.locator("#tutor")).to_contain_text("Took the green 6")
        if seed == "anyway":
            driver.assert_accessible()
        page.click(choice)

    blunder_and_choose("anyway", "#tutor-play")
    expect_events(page, 5)
    blunder_and_choose("closed", "#tutor [data-close]")
    driver.throw()
    expect_events(page, 5)
    assert "hinted" not in driver.stored()["meta"]

    blunder_and_choose("again", "#tutor-think")
    expect_events(page, 1)
    expect(page.locator("#hints")).to_be_hidden()
    blunder_and_choose("shown", "#tutor-show")
    best = str(options[0].move)
    expect(page.locator("#hints .hint-move").first).to_have_attribute("data-move", best)


def test_a_habit_leads_to_practice_and_to_a_lesson(page, driver, solo):
    store_games(page, [(solo, {})])
    driver.go("progress")
    habits, on_top = page.locator("#progress-habits"), page.locator("dialog[open]").last
    driver.click(habits.get_by_role("button", name="Practise").first)
    expect(on_top.locator("#exercise-answer")).to_be_visible()
    driver.close()
    driver.click(habits.get_by_role("button", name="Lesson").first)
    expect(on_top).to_contain_text("Spoiler warning")

    driver.go("five")
    expect(on_top.locator("#exercise-answer")).to_be_visible()
