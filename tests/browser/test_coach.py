"""Review, practice, tutor and progress, at both sizes.

The adviser is the same everywhere, so what the page must show is worked out here first.
"""

import pytest
from coach_games import store_games
from driver import Driver
from keeping import expect_events, game_rows, open_record
from layout_checks import DESKTOP, PHONE, PHONE_WITH_BARS, assert_in_view, resize
from playwright.sync_api import expect

from outfox_engine import Record, parse_event
from outfox_solver.adviser import advise
from outfox_solver.coach.grades import BLUNDER, INACCURACY, MISTAKE
from outfox_solver.coach.review import review_seat
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.page.game import is_formality
from outfox_web.page.words import describe, recount

NAMES = ("<img onerror=x>", "Bea", "Cy")


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def page(request, new_context, open_page):
    width, height = request.param
    viewport = {"width": width, "height": height}
    return open_page(context=new_context(viewport=viewport, service_workers="block"))


@pytest.fixture(scope="module")
def solo():
    return play_game("coach", [Level.BEGINNER])._replace(players=())


@pytest.fixture(scope="module")
def family():
    return play_game("family", [Level.BEGINNER] * 3)._replace(players=NAMES)


def shown_split(page):
    page.wait_for_selector("#review[data-complete]")
    texts = page.locator("#review-split dd").all_inner_texts()
    start, luck, lost, total = (int(text.strip("= ").replace("−", "-")) for text in texts)
    return start, luck, -lost, total


def expect_step(page, event):
    expect(page.locator("#review-card")).to_have_attribute("data-event", str(event))


def expect_exercise(page, state):
    expect(page.locator("#exercise-card")).to_have_attribute("data-state", state)


def test_review_from_the_final_score_then_try_again_and_play_on(page, solo, family):
    driver, review, positions = Driver(page), review_seat(solo, 0), list(solo.positions())
    stops = [each.event for each in review.verdicts if not is_formality(positions[each.event])]
    store_games(page, [(family, {}), (solo.until(stops[-1]), {})])
    driver.menu("games")
    game_rows(page, "unfinished").last.locator("button").first.click()
    driver.move(str(solo.events[stops[-1]]))
    driver.click(page.locator("#result-review"))

    assert shown_split(page) == review.in_whole_points()
    card, worst = page.locator("#review-card"), review.costliest()
    expect_step(page, worst[0].event)
    for rank, verdict in reversed(list(enumerate(worst, 1))):
        page.click(f"#review-worst-{rank}")
        position = positions[verdict.event]
        for text in (recount(verdict.played, position), describe(verdict.best, position)):
            expect(card).to_contain_text(text)
        expect(card).to_contain_text(verdict.reason)
        total = page.locator('#review [data-key="sum-total"]')
        expect(total).to_have_text(str(position.sheet.score().total))
    for part in ("#review-split", "#review .sheet", "#review-card", "#review-graph"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    driver.assert_accessible()
    size = page.viewport_size
    resize(page, PHONE_WITH_BARS)
    assert_in_view(page, "#review-split", "#review .sheet", "#review-graph")
    tray = page.locator("#review .tray").bounding_box()
    assert tray["y"] + tray["height"] <= card.bounding_box()["y"]
    page.set_viewport_size(size)

    page.keyboard.press("ArrowLeft")
    expect_step(page, stops[max(stops.index(worst[0].event) - 1, 0)])
    page.locator("#review-graph").press("Home")
    page.keyboard.press("ArrowRight")
    page.click("#review-next")
    expect_step(page, stops[2])
    errors = [each for each in review.verdicts if each.grade is worst[0].grade]
    marks = page.locator(f"#review-graph .{worst[0].grade} circle")
    expect(marks).to_have_count(len(errors))
    dot = marks.nth(errors.index(worst[0])).bounding_box()
    page.mouse.click(dot["x"] + dot["width"] / 2, dot["y"] + dot["height"] / 2)
    expect_step(page, worst[0].event)

    page.click("#review-retry")
    again, position = Driver(page, "#try-again"), positions[worst[0].event]
    expect(again.root.locator("[data-hint]")).to_have_count(0)
    again.move(str(worst[0].played))
    expect_exercise(page, "missed")
    expect(again.root.locator('[data-hint="best"]')).to_have_count(0)
    options = advise(position).options
    near_best = [each for each in options if options[0].expected - each.expected < INACCURACY - 0.1]
    again.move(str(near_best[-1].move))
    expect_exercise(page, "solved")
    driver.assert_accessible()
    again.click(page.locator("#exercise-onward"))

    page.locator("#review-retry").focus()
    for _ in stops[stops.index(worst[0].event) :]:
        page.keyboard.press("ArrowRight")
    expect(card).to_contain_text("The game ended")
    page.keyboard.press("ArrowLeft")
    expect_step(page, stops[-1])

    page.click("#review-worst-1")
    driver.click(page.locator("#review-play-on"))
    expect(page.locator("#review")).to_have_count(0)
    assert driver.record() == solo.until(worst[0].event)
    assert driver.stored()["meta"] == {"played_on": worst[0].event}

    driver.menu("games")
    finished = game_rows(page, "finished")
    expect(finished).to_have_count(2)
    finished.last.locator("[data-action=review]").click()
    assert shown_split(page) == review_seat(family, 0).in_whole_points()
    page.select_option("#review-seat", label=NAMES[2])
    assert shown_split(page) == review_seat(family, 2).in_whole_points()


def test_progress_deck_and_tutor(page, solo, family):
    driver = Driver(page)
    driver.menu("progress")
    expect(page.locator("#progress")).to_contain_text("No games yet")
    driver.close()
    hinted = play_game("coach")._replace(players=())
    computers = {"computers": [None, None, "beginner"]}
    store_games(page, [(family, computers), (hinted, {"hinted": True}), (solo, {})])
    walk_through_progress(driver, solo, hinted)
    walk_through_deck(driver, solo)
    walk_through_tutor(driver)


def walk_through_progress(driver, solo, hinted):
    page, total = driver.page, solo.position.sheet.score().total
    assert hinted.position.sheet.score().total > total
    driver.menu("progress")
    page.wait_for_selector("#progress[data-complete]")
    expect(page.locator('[data-best="score"] b')).to_have_text(str(total))
    for chart in ("scores", "losses"):
        expect(page.locator(f"#progress-{chart} .mark.game")).to_have_count(1)
        expect(page.locator(f"#progress-{chart} .mark.marked")).to_have_count(1)
    expect(page.locator("#progress-games .badge")).to_have_text(["Hints"])
    per_game = sum(map(float, page.locator("#progress-kinds .bars b").all_inner_texts()))
    assert per_game == pytest.approx(review_seat(solo, 0).lost / 2, abs=0.4)
    expect(page.locator("#progress-dice")).to_contain_text("in 2 games")
    driver.assert_accessible()

    page.check('[name="table"][value="3"]')
    expect(page.locator("#progress-player option")).to_have_text(NAMES[:2])
    page.select_option("#progress-player", label="Bea")
    page.click("#progress-games .item")
    expect(page.locator("#review-seat")).to_have_value("1")
    driver.close()


def walk_through_deck(driver, solo):
    page, deck = driver.page, Driver(driver.page, "#deck")
    mistakes = [each for each in review_seat(solo, 0).costliest(8) if each.lost >= MISTAKE]
    missed, *others = mistakes[:5]

    def expect_card(verdict):
        expect(deck.root).to_have_attribute("data-card", f"game-2:{verdict.event}")
        expect_exercise(page, "open")

    page.click("#progress-practise")
    expect_card(missed)
    page.click("#exercise-answer")
    expect_exercise(page, "revealed")
    expect(page.locator("#exercise-card")).to_contain_text(missed.reason)
    driver.assert_accessible()
    for verdict in others[:3]:
        deck.click(page.locator("#exercise-onward"))
        expect_card(verdict)
        deck.move(str(verdict.best))
        expect_exercise(page, "solved")
    deck.click(page.locator("#exercise-onward"))
    expect_card(missed)
    driver.close()

    page.click("#progress-practise")
    expect_card(missed)
    deck.move(str(missed.best))
    deck.click(page.locator("#exercise-onward"))
    expect_card(others[3])
    driver.close()
    driver.close()


def walk_through_tutor(driver):
    page, tutor = driver.page, driver.page.locator("#tutor")
    opening = Record.new(seed="tutor").play(parse_event("roll y2 b2 g6 o2 p2 w1"))
    options = advise(opening.position).options
    best, blunder = options[0].move, parse_event("take g green")
    assert options[0].expected - dict(options)[blunder] >= BLUNDER

    def blunder_and_throw():
        driver.move(str(blunder))
        driver.throw()

    open_record(page, opening)
    blunder_and_throw()
    expect_events(page, 5)  # Off by default.
    driver.menu("settings")
    page.get_by_label("Tutor").check()
    driver.close()

    open_record(page, opening._replace(seed="anyway"))
    blunder_and_throw()
    expect(tutor).to_contain_text("Took the green 6")
    driver.assert_accessible()
    driver.click(page.locator("#tutor-play"))
    expect_events(page, 5)
    assert "hinted" not in driver.stored()["meta"]

    open_record(page, opening._replace(seed="again"))
    blunder_and_throw()
    driver.click(page.locator("#tutor-think"))
    expect_events(page, 1)
    expect(page.locator("#hints")).to_be_hidden()
    assert driver.stored()["meta"]["hinted"]
    blunder_and_throw()
    driver.click(page.locator("#tutor-show"))
    expect(page.locator("#hints .hint-move").first).to_have_attribute("data-move", str(best))
    driver.move(str(best))
    driver.throw()
    expect_events(page, 3)
