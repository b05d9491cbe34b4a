"""The score pad, and hints for its sheets, in the browser."""

from driver import Driver
from keeping import SOLO, downloaded, follow_link, game_rows, pick_file, shared
from layout_checks import DESKTOP, PHONE, SMALL_PHONE, assert_in_view, resize
from pad_driver import PadDriver
from playwright.sync_api import expect
from screens import score_pad
from shared_page import SHARED_PAGE

from outfox_engine import GAMES, Die, Phase
from outfox_engine.pad import Pad
from outfox_engine.pad.handover import entries_from
from outfox_web.sharing.links import format_link
from outfox_web.testing import wait_until_ready

visit, page, driver = SHARED_PAGE

POSITIONS = list(SOLO.positions())


def faces_of(position):
    return "".join(map(str, position.dice))


def test_a_solo_game_is_kept_listed_shared_and_counted(page):
    resize(page, SMALL_PHONE)
    pad, total = PadDriver(page), str(SOLO.position.sheet.score().total)
    pad.start()
    assert_in_view(page, "#pad .sheet", "#pad .actions")
    for entry in entries_from(SOLO):
        pad.enter(entry)
    expect(page.locator("#pad-scores .big-number")).to_have_text(total)
    assert pad.touches <= 80

    pad.touch("#pad-share")
    assert shared(page, "game").sheets[0].sheet == SOLO.position.sheet
    file = downloaded(page.locator("#share [data-action=download]"))
    for _open in range(3):
        pad.close()
    pad.menu("progress")
    expect(page.locator("#progress-scores")).to_contain_text(f"Average {total}")
    expect(page.locator("#progress-games")).to_contain_text("Entered by hand")
    pad.close()
    pad.menu("games")
    expect(game_rows(page, "finished")).to_contain_text("Score pad")
    pad.touch("#games-import")
    pick_file(page, file)
    expect(page.locator("#offer")).to_contain_text("You have this game already.")
    pad.touch("#offer-open")
    expect(pad.part("sum-total")).to_have_text(total)
    expect(page.locator("dialog[open]")).to_have_count(1)


def test_by_keyboard_with_a_house_rule_and_a_second_tab(page):
    pad, press = PadDriver(page), page.keyboard.press
    pad.start(["Ada", "Bo"])
    pad.part("green-1").focus()
    for key in "Enter", "ArrowDown", "5", "ArrowDown", "4", "ArrowRight", "3":
        press(key)
    expect(pad.status).to_have_text("Purple needs more than 4.")
    press("Enter")
    expect(pad.part("purple-2")).to_be_focused()
    expect(page.locator("#pad-leader")).to_have_text("Ada leads by 13 points")
    press("Delete")
    expect(pad.status).to_contain_text("The total goes from 13 to 10.")
    press("Escape")
    expect(pad.part("purple-2")).to_be_focused()
    pad.stored_pad(lambda stored: len(stored.entries) == 4)

    with page.context.new_page() as tab:
        tab.goto(page.url)
        wait_until_ready(tab)
        other = PadDriver(tab)
        other.touch("#home-cards a[href*=game]", "#pad-undo")
        other.stored_pad(lambda stored: len(stored.entries) == 3)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(pad.part("sum-total")).to_have_text("10")


def test_a_copied_sheet_gets_a_hint_whose_move_comes_back_to_the_pad(page):
    position = next(p for p in POSITIONS if p.round == 4 and p.phase is Phase.PICK)
    pad = PadDriver(page)
    pad.start(copying=True)
    pad.copy(position.sheet, 4)
    assert pad.touches <= 35
    pad.touches = 0
    pad.touch("#pad-hint")
    pad.show_dice(faces_of(position))
    rows = pad.show_hint()
    assert pad.touches <= 12
    assert Driver(page).record().position == position

    pad.click(rows.locator("visible=true").filter(has_text="Take").first)
    played = Driver(page).record().position.sheet
    page.go_back()
    expect(page.locator("[data-answer=moves]")).to_be_visible()
    pad.stored_pad()
    page.reload()
    pad.answer("moves")
    pad.stored_pad(lambda stored: stored.sheets[0].sheet == played != position.sheet)
    pad.close()
    pad.menu("games")
    expect(game_rows(page, "unfinished")).to_have_count(1)
    expect(game_rows(page, "unfinished")).to_contain_text("Hints")


def test_a_last_passive_pick_is_proven_played_on_and_reviewed(page):
    count = max(i for i, each in enumerate(POSITIONS) if each.phase is Phase.PASSIVE_PICK)
    position, pad, game = POSITIONS[count], PadDriver(page), Driver(page)
    follow_link(
        page, format_link(Pad.new((), GAMES["clever"]).after(*entries_from(SOLO.until(count))))
    )
    pad.touch("#offer-open", "#pad-hint")
    pad.choose("turn", 1)
    pad.show_dice(faces_of(position))
    for die in Die:
        place = page.locator(f"#place-{die.letter}").get_attribute("data-place")
        pad.move_dice(die.letter * ((place == "platter") != (die in position.platter)))
    pad.show_hint()
    expect(page.locator("#hints")).to_contain_text("proven", ignore_case=True)
    assert game.record().position.legal_moves() == position.legal_moves()
    game.play_to_end()
    pad.touch("#result-review")
    page.wait_for_selector("#review[data-complete]")


def test_the_pad_is_accessible_in_both_themes(page, driver):
    for number, _name in enumerate(score_pad(driver)):
        page.emulate_media(color_scheme="dark" if number % 2 else "light")
        resize(page, PHONE if number % 3 else DESKTOP)
        driver.assert_accessible()
