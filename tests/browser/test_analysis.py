"""The value of any move, the forecast on the sheet, playing out, and the analysis board."""

from driver import Driver
from keeping import SOLO, open_record
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine import Die, parse_event, parse_record
from outfox_solver.adviser import advise
from outfox_solver.coach.reasons import reason_for
from outfox_solver.forecast.forecaster import forecast
from outfox_web.page.model.aims import percent
from outfox_web.page.model.board import keys

visit, page, driver = SHARED_PAGE

OPENING = SOLO.until(1)


def listed(rows):
    return [parse_event(row.get_attribute("data-move")) for row in rows.all()]


def test_any_move_has_its_value_and_the_forecast_stays_until_it_is_hidden(page):
    driver, advice = Driver(page), advise(OPENING.position)
    moves = [option.move for option in advice.options]
    open_record(page, OPENING)
    rows = driver.hint()
    driver.click(driver.part("die-w"))
    assert listed(rows) == [move for move in moves if move.die is Die.WHITE]
    page.keyboard.press("Escape")
    page.get_by_role("button", name=f"All {len(moves)} moves").click()
    assert listed(rows) == moves
    expect(rows.last.locator(".hint-score")).to_have_text(f"{advice.options[-1].expected:.1f}")
    page.locator(".hint-why").last.click()
    reason = reason_for(OPENING.position, advice, moves[-1])
    expect(page.locator("[data-open] .hint-reason")).to_have_text(reason)
    expect(page.locator(f'#play .board [data-label$="{len(moves)}"]').first).to_be_visible()

    page.get_by_role("button", name="Forecast").click()
    driver.move(str(SOLO.events[1]))
    ahead, rules = forecast(SOLO.until(2).position, 0), SOLO.rules
    expect(driver.part("sum-total")).to_have_text(f"→{round(ahead.total)}")
    for fox, chance in ahead.fox_chances(rules).items():
        expect(driver.part(keys.prize_key(fox))).to_have_attribute("data-chance", percent(chance))
    expect(page.locator("#play .box[data-fill]")).to_have_count(len(keys.boxes(rules)) - 1)
    driver.assert_accessible()
    page.click("#forecast-hide")
    expect(page.locator("#hint")).to_be_focused()
    expect(page.locator("#play [data-chance]")).to_have_count(0)
    total = SOLO.until(2).position.sheet.score().total
    expect(driver.part("sum-total")).to_have_text(str(total))


def test_other_moves_and_dice_are_tried_and_the_game_stays_as_it_was(page):
    driver, board = Driver(page), Driver(page, "#analysis")
    open_record(page, SOLO)
    driver.menu("review")
    page.wait_for_selector("#review[data-complete]")
    driver.click(page.locator("#review-all"))
    page.click('#review-steps [data-event="1"]')
    page.click("#review-explore")
    rows = board.root.locator(".hint-move")
    expect(page.locator("#analysis-note")).to_contain_text("In the game: Took")

    page.click("#analysis-dice")
    for die in Die:
        page.click(f'#other-dice [data-die="{int(die)}"][data-face="6"]')
    driver.assert_accessible()
    page.click("#use-dice")
    sixes = SOLO.until(0).play(parse_event("roll y6 b6 g6 o6 p6 w6"))
    best = advise(sixes.position).options[0]
    expect(rows.first.locator(".hint-score")).to_have_text(f"{best.expected:.1f}")
    driver.assert_accessible()
    board.move("take o orange")
    expect(board.part("sum-orange")).to_have_text("6")
    board.throw()
    expect(rows.first).to_be_visible()

    page.click("#analysis-return")
    expect(board.root).to_have_attribute("data-events", "1")
    expect(board.part("die-w")).to_have_attribute(
        "data-value", str(OPENING.position.dice[Die.WHITE])
    )
    board.close()
    expect(page.locator("#review-card")).to_have_attribute("data-event", "1")
    assert driver.record().events == SOLO.events


def test_moves_are_played_out_exchanged_and_stopped(page):
    driver, dialog = Driver(page), page.locator("#play-out")
    open_record(page, parse_record("format: 1\nroll y3 b1 g1 o6 p1 w4"))
    driver.hint()
    driver.click(page.locator(".hint-play-out"))
    expect(dialog).to_contain_text("After 1200 games")
    expect(dialog.locator(".score-spread svg")).to_have_count(3)
    driver.assert_accessible()

    page.select_option("#play-out-other", label="Take the orange 6")
    expect(dialog.locator("li").last).to_contain_text("behind")
    expect(dialog.locator("li").last).to_contain_text("Take the orange 6")
    page.evaluate("document.getElementById('play-out-stop').click()")
    expect(page.locator("#play-out-stop")).to_be_disabled()
    page.keyboard.press("Escape")
    expect(page.locator(".hint-move")).to_have_count(3)
