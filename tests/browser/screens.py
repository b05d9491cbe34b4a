"""Tours of the screens. Each yields a name whenever there is something new to look at."""

from keeping import SOLO, follow_link, open_record
from pad_driver import PadDriver
from playwright.sync_api import expect

from outfox_engine import Phase, Record, Table, seeded_event
from outfox_web.sharing.links import format_link

NAMES = "Alexander", "Alexandra", "Wolf-Dietrich Müller", "Bo"


def family_game(until=lambda position: position.over):
    """Four players who always make the first legal move."""
    record = Record.new(NAMES, "family")
    while not until(position := record.position):
        moves = position.legal_moves()
        record = record.play(moves[0] if moves else seeded_event(record.seed, position))
    return record


def is_third_pick(position):
    return position.round == 3 and position.phase is Phase.PICK and len(position.picks) == 2


def playing(driver):
    yield "first throw"
    driver.throw()
    driver.click(driver.part("die-w"))
    yield "die in hand"
    open_record(driver.page, family_game(is_third_pick))
    yield "family"
    driver.hint()
    expect(driver.page.locator(".seat-outlook b")).to_have_count(len(NAMES))
    yield "hint"
    driver.click(driver.page.locator(".hint-forecast"))
    expect(driver.part("sheet")).to_have_attribute("data-forecast", "")
    driver.click(driver.page.locator("#hint-aim"))
    expect(driver.page.locator("#aim")).to_be_visible()
    yield "aim"
    driver.close()
    driver.click(driver.page.locator("#hint"))
    yield "forecast"


def after_the_game(driver):
    page = driver.page
    follow_link(page, format_link(family_game()))
    expect(page.locator("#offer-open")).to_be_visible()
    yield "offer"
    driver.click(page.locator("#offer-open"))
    expect(page.locator("#result")).to_be_visible()
    yield "result"
    driver.click(page.locator("#result-review"))
    page.wait_for_selector("#review[data-complete]")
    yield "review"
    driver.click(page.locator("#review-all"))
    yield "all moves"
    driver.close()
    driver.click(page.locator("#review-mistakes"))
    driver.click(page.locator("#exercise-answer"))
    yield "mistake"
    driver.click(page.locator("#mistake-explore"))
    page.wait_for_selector("#analysis [data-settled]")
    yield "analysis board"
    driver.click(page.locator("#analysis-dice"))
    expect(page.locator("#other-dice")).to_be_visible()
    yield "other dice"
    for _screen in ("other-dice", "analysis", "mistake", "review", "result"):
        driver.close()
    driver.menu("progress")
    page.locator(".progress-question button").first.click()
    expect(page.locator("#progress-rivals")).to_be_visible()
    yield "wins and losses"


def the_places(driver):
    page = driver.page
    driver.go("home")
    yield "a newcomer's home"
    open_record(page, SOLO)
    open_record(page, family_game(is_third_pick))
    driver.click(page.locator("#open-menu"))
    yield "menu"
    driver.click(page.locator("#menu-share"))
    yield "share"
    driver.go("home")
    expect(page.locator("#home-cards a").first).to_be_visible()
    yield "home"
    ways = "play/solo", "play/computer", "play/friends", "pad", "table/real", "table/paper"
    for address in (*ways, "daily", "train", "progress", "games", "settings"):
        driver.go(address)
        expect(page.locator("dialog[open]")).to_be_visible()
        expect(page.locator("#start-game:disabled")).to_have_count(0)
        expect(page.locator("progress:indeterminate:visible")).to_have_count(0)
        yield address


def real_dice(driver):
    driver.new_game(NAMES, mode="real")
    driver.throw()
    expect(driver.page.locator("#keypad")).to_be_visible()
    yield "keypad"
    driver.close()
    driver.menu("new-game")
    yield "new game for four"
    driver.close()
    open_record(driver.page, Record.new(table=Table(3, own_seat=2)))
    yield "another's turn"
    driver.click(driver.part("die-b"))
    expect(driver.page.locator("#keypad")).to_be_visible()
    yield "two dice"


def score_pad(driver):
    pad = PadDriver(driver.page)
    pad.start(NAMES)
    pad.mark("round-3", "blue-2", "blue-3", "blue-4", "yellow-r1c1", "yellow-r1c2", "yellow-r1c3")
    yield "a bonus that is owed"
    pad.write("orange", 6, 6)
    pad.mark("orange-4")
    yield "numbers"
    pad.mark("blue-2")
    yield "erasing"
    pad.look_at(2)
    pad.touch("#pad-hint")
    pad.choose("turn", 0)
    pad.show_dice("352416")
    pad.move_dice("bw")
    pad.touch("#pad-show-hint")
    expect(driver.page.locator("#pad-hint-alone")).to_be_visible()
    yield "a hint that is refused"
    pad.close()
    pad.touch("#pad-menu")
    yield "the pad's menu"
    pad.touch("#pad-options-finish")
    yield "the pad's final score"


def learning(driver):
    page = driver.page
    driver.go("guide")
    driver.throw()
    driver.click(driver.part("bonus-yellow-row-1"))
    expect(page.locator(".explanation")).to_be_visible()
    yield "guided game"
    driver.go("train")
    yield "train"
    driver.click(page.locator("#train-rules"))
    yield "how to play"
    driver.close()
    driver.click(page.locator("#train-course"))
    yield "spoiler warning"
    driver.click(page.locator("#spoiler-accept"))
    yield "course"
    for topic in "plan", "extras":
        driver.click(page.locator(f"#lesson-{topic}"))
        yield f"lesson {topic}"
        driver.close()
    driver.click(page.locator("#lesson-crosses"))
    yield "lesson crosses"
    driver.click(page.locator("#lesson-drills"))
    driver.click(page.locator("#exercise-answer"))
    expect(page.locator("#exercise-onward")).to_be_visible()
    yield "drill"


TOURS = learning, playing, after_the_game, the_places, real_dice, score_pad
