from driver import Driver
from keeping import expect_events, notice
from playwright.sync_api import expect

from outfox_engine import Die, Table, parse_event

SMALL_PHONE = {"width": 360, "height": 640}


def face(page, die, value=None):
    shows = f'[data-face="{value}"]' if value else ""
    return page.locator(f'#keypad .face[data-die="{int(die)}"]{shows}')


def enter(driver, line):
    roll = parse_event(line)
    driver.throw()
    for die in roll.dice:
        driver.click(face(driver.page, die, roll.values[die]))


def correct(driver, throws_back, die, value):
    page = driver.page
    driver.click(page.locator("#correct-dice"))
    driver.click(page.locator(f'#entries [data-entry="{throws_back}"]'))
    driver.click(face(page, die, value))
    page.locator("#keypad [data-command=next]").click()


def lines(driver):
    return [str(event) for event in driver.record().events]


def test_real_dice_alone_with_family_and_at_a_larger_table(page):
    page.set_viewport_size(SMALL_PHONE)
    driver = Driver(page)
    driver.new_game(mode="real")
    driver.throw()
    driver.assert_accessible()
    assert page.locator("#keypad .overlay-body").evaluate("(e) => e.scrollHeight <= e.clientHeight")
    assert face(page, Die.WHITE, 6).locator(".die").bounding_box()["width"] >= 44
    driver.close()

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
    correct(driver, 0, Die.YELLOW, 2)
    expect(page.locator("#misfit")).to_contain_text("That box needs a 3")
    driver.assert_accessible()
    page.locator("#correct-anyway").click()
    expect_events(page, 3)
    notice(page, "corrected").get_by_role("button", name="Undo").click()
    expect_events(page, 4)

    enter(driver, "roll w6")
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
    assert lines(driver)[-3:] == ["done", "roll y1 b2 g3 o4 p5 w6", "platter y b g"]
    assert "undid_throw" not in driver.stored()["meta"]

    driver.new_game(["Ada", "Bo", "Cy", "Di"], mode="real")
    enter(driver, "roll y1 b2 g3 o4 p5 w6")
    driver.move("take w orange")
    driver.move("take p purple")
    assert [sheet.score().total for sheet in driver.record().position.sheets] == [6, 5, 0, 0]

    driver.menu("new-game")
    page.locator('[name=mode][value="own-sheet"]').check()
    page.locator('[name=table-size][value="3"]').check()
    page.locator('[name=own-seat][value="2"]').check()
    driver.assert_accessible()
    page.locator("#start-game").click()
    enter(driver, "roll y6 b5 g4 o3 p2 w1")
    for die in (Die.YELLOW, Die.GREEN):
        driver.click(face(page, die))
    expect(page.locator("#keypad [data-command=next]")).to_be_disabled()
    for die in (Die.PURPLE, Die.WHITE):
        driver.click(face(page, die))
    page.locator("#keypad [data-command=next]").click()
    expect(driver.hint().first).to_be_visible()
    driver.move("take g green")
    assert driver.record().table == Table(3, own_seat=2)
    assert lines(driver)[:3] == ["roll y6 b5 g4 o3 p2 w1", "platter y g p w", "take g green"]
    driver.menu("review")
    expect(page.locator("#review")).to_contain_text("Took the green 4")
