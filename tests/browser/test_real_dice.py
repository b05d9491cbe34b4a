import pytest
from driver import Driver
from keeping import expect_events, notice, open_record
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine import Die, Table, parse_event, parse_record

visit, page = SHARED_PAGE[:2]

SMALL_PHONE = {"width": 360, "height": 640}


def face(page, die, value=None):
    shows = f'[data-face="{value}"]' if value else ""
    return page.locator(f'#keypad .face[data-die="{int(die)}"]{shows}')


def enter(driver, line):
    roll = parse_event(line)
    driver.throw()
    for die in roll.dice:
        driver.click(face(driver.page, die, roll.values[die]))


def close_keypad(driver):
    """It opens by itself once the next throw is due."""
    driver.page.locator("#keypad [data-close]").click()


def correct(driver, throws_back, die, value):
    page = driver.page
    close_keypad(driver)
    driver.click(page.locator("#correct-dice"))
    driver.click(page.locator(f'#entries [data-entry="{throws_back}"]'))
    driver.click(face(page, die, value))
    page.locator("#use-dice").click()


def lines(driver):
    return [str(event) for event in driver.record().events]


@pytest.fixture
def driver(page):
    page.set_viewport_size(SMALL_PHONE)
    driver = Driver(page)
    driver.new_game(mode="real")
    return driver


def test_the_keypad_fits_the_smallest_phones(page, driver):
    driver.throw()
    driver.assert_accessible()
    body = page.locator("#keypad .overlay-body")
    assert body.evaluate("(e) => e.scrollHeight <= e.clientHeight")
    assert face(page, Die.WHITE, 6).locator(".die").bounding_box()["width"] >= 44
    page.set_viewport_size({"width": 320, "height": 568})
    assert body.evaluate("(e) => e.scrollWidth <= e.clientWidth")
    assert face(page, Die.WHITE, 6).bounding_box()["width"] >= 44


def test_neither_closing_the_keypad_nor_undo_forgets_the_faces(page, driver):
    driver.throw()
    page.keyboard.type("123")
    driver.close()
    driver.throw()
    page.keyboard.type("455")
    assert lines(driver) == ["roll y1 b2 g3 o4 p5 w5"]
    driver.click(page.locator("#undo"))
    driver.throw()
    driver.click(face(page, Die.WHITE, 6))
    page.locator("#use-dice").click()
    assert lines(driver) == ["roll y1 b2 g3 o4 p5 w6"]


def test_a_correction_keeps_the_moves_that_fit_and_can_be_undone(page, driver):
    enter(driver, "roll y3 b1 g1 o2 p1 w4")
    expect(driver.hint().first).to_be_visible()
    driver.move("take o orange")
    driver.throw()
    for key in ("5", "Backspace", "3", "4"):
        page.keyboard.press(key)
    driver.move("take y yellow r1c1")
    assert lines(driver)[2:] == ["roll y3 w4", "take y yellow r1c1"]

    correct(driver, 1, Die.ORANGE, 3)
    expect(notice(page, "corrected")).to_be_visible()
    assert lines(driver)[0] == "roll y3 b1 g1 o3 p1 w4"
    assert len(lines(driver)) == 4
    notice(page, "corrected").get_by_role("button", name="Undo").click()
    assert lines(driver)[0] == "roll y3 b1 g1 o2 p1 w4"


def test_moves_that_a_correction_drops_can_be_brought_back_later(page, driver):
    driver.new_game(["Ada", "Bo"], mode="real")
    enter(driver, "roll y1 b2 g3 o4 p5 w6")
    driver.move("take w orange")
    driver.move("take y yellow r2c2")
    before = lines(driver)
    expect(page.locator("#keypad h2")).to_have_text("Bo's turn")

    correct(driver, 0, Die.YELLOW, 2)
    for text in "Round 1", "Bo", "Took the yellow 1", "That box needs a 1":
        expect(page.locator("#misfit .card")).to_contain_text(text)
    expect(page.locator("#misfit .primary")).to_have_text("Leave it as it was")
    driver.assert_accessible()
    page.locator("#correct-anyway").click()
    expect_events(page, 3)
    driver.move("take p purple")
    expect(notice(page, "corrected")).to_be_hidden()

    assert driver.stored()["meta"]["earlier_lines"]
    driver.go("home")
    # Home shows its last cards until the store has answered, so wait for this game's.
    page.locator("#home-cards a", has_text="Ada, Bo").click()
    driver.menu("correct")
    page.locator(".earlier-line button").click()
    assert lines(driver) == before


def test_a_solo_platter_is_asked_for_in_a_tie(page, driver):
    enter(driver, "roll y1 b2 g3 o4 p5 w6")
    driver.move("take w purple")
    expect(driver.status).to_contain_text("Passive turn")
    enter(driver, "roll y1 b3 g2 o3 p3 w6")
    expect(page.locator("#keypad")).to_contain_text("A tie!")
    expect(face(page, Die.WHITE)).to_be_disabled()
    driver.assert_accessible()
    driver.click(face(page, Die.PURPLE))
    assert lines(driver)[-1] == "platter y g p"
    driver.click(page.locator("#undo"))
    enter(driver, "roll y1 b2 g3 o4 p5 w6")
    page.locator("#use-dice").click()
    assert lines(driver)[-3:] == ["done", "roll y1 b2 g3 o4 p5 w6", "platter y b g"]
    assert "undid_throw" not in driver.stored()["meta"]


def test_one_sheet_at_a_larger_table(page, driver):
    driver.go("table/real")
    driver.choose(sheets="own")
    page.locator('[name=table-size][value="3"]').check()
    page.locator('[name=own-seat][value="2"]').check()
    driver.assert_accessible()
    page.locator("#start-game").click()
    enter(driver, "roll y6 b5 g4 o3 p2 w1")
    for die in (Die.YELLOW, Die.GREEN):
        driver.click(face(page, die))
    expect(page.locator("#use-dice")).to_be_disabled()
    for die in (Die.PURPLE, Die.WHITE):
        driver.click(face(page, die))
    page.locator("#use-dice").click()
    expect(driver.hint().first).to_be_visible()
    driver.move("take g green")
    assert driver.record().table == Table(3, own_seat=2)
    assert lines(driver)[:3] == ["roll y6 b5 g4 o3 p2 w1", "platter y g p w", "take g green"]
    driver.menu("review")
    page.click("#review-all")
    expect(page.locator("#review-moves")).to_contain_text("Took the green 4")


def follow_one_sheet(page, sheet):
    start = f"format: 2\nown-seat: 3 of 3\nstart: round 2 turn 1\nsheet: {sheet}"
    open_record(page, parse_record(start))
    return Driver(page)


def take(driver, die, faces):
    driver.click(driver.part(f"die-{die.letter}"))
    for each, value in faces.items():
        driver.click(face(driver.page, each, value))


def test_another_players_turn_asks_only_for_the_die_that_is_taken(page):
    driver = follow_one_sheet(page, "green 4")
    expect(driver.status).to_contain_text("Player 1's turn")
    take(driver, Die.GREEN, {Die.GREEN: 3})
    expect(page.locator("#keypad .error")).to_contain_text("5")
    driver.assert_accessible()
    page.keyboard.press("5")
    expect(driver.status).to_contain_text("Player 2's turn")
    assert lines(driver) == ["roll y? b? g5 o? p? w?", "platter g", "take g green", "done"]


def test_an_extra_die_is_asked_for_after_taking_nothing(page):
    driver = follow_one_sheet(page, "extras 1")
    page.locator("#take-nothing").click()
    take(driver, Die.WHITE, {Die.WHITE: 5, Die.BLUE: 2})
    driver.click(driver.part("blue-7"))
    assert lines(driver) == ["roll y? b2 g? o? p? w5", "platter ?", "pass", "extra w blue", "done"]
