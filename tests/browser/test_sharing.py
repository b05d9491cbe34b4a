"""Links, records and backups, and the list of games that they end up in."""

import base64
import gzip
import zlib

import pytest
from driver import Driver
from keeping import (
    BACKUP,
    FORMATS,
    SOLO,
    downloaded,
    expect_events,
    follow_link,
    game_rows,
    lean_context,
    notice,
    open_record,
    pick_file,
    put_games,
    shared,
)
from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_engine.games import FIRST_GAME
from outfox_web.sharing.backup import SHELVES, format_backup, parse_backup
from outfox_web.sharing.links import Challenge, format_link, parse_link
from outfox_web.storage import SavedGame
from outfox_web.storage.backend import Shelf
from outfox_web.storage.formats import encode_document

GAME_LINK = (FORMATS / "game-link-1.txt").read_text().strip()
NESTED_LINK = "#challenge=1." + base64.urlsafe_b64encode(zlib.compress(b"[" * 500_000)).decode()


@pytest.fixture
def context(new_context):
    return lean_context(new_context)


def open_import(driver):
    driver.menu("games")
    driver.page.locator("#games-import").click()
    return driver.page.locator("#import-outcome")


def test_links_ask_first_add_no_second_game_and_are_made_under_the_typed_name(context, page):
    driver = Driver(page)
    driver.throw()
    follow_link(page, GAME_LINK)
    expect(page.locator("#offer")).to_contain_text("The game you are playing is kept")
    assert "#" not in page.url
    for link, cause in [
        (GAME_LINK[:-9], "cut off"),
        (GAME_LINK[:-3] + "AAA", "damaged"),
        (GAME_LINK.replace("=1.", "=2."), "newer version"),
        (format_link(Challenge("x" * 2_000_000, rules=FIRST_GAME)), "more than 1 MB"),
        (NESTED_LINK, "damaged"),
    ]:
        follow_link(page, link)
        expect(page.locator("#refused")).to_contain_text(cause)
    expect_events(page, 1)
    driver.close()

    context.grant_permissions(["clipboard-read", "clipboard-write"])
    own = driver.record()
    driver.menu("share")
    page.get_by_label("Your name").fill("Ada")
    assert shared(page, "challenge") == Challenge(own.seed, "Ada", rules=FIRST_GAME)
    driver.assert_accessible()
    page.locator('#share [data-link="game"]').get_by_role("button", name="Copy").click()
    expect(notice(page, "copied")).to_be_visible()
    assert parse_link(page.evaluate("navigator.clipboard.readText()")) == own

    for record in (SOLO, SOLO, own):
        open_record(page, record)
    driver.menu("games")
    expect(game_rows(page, "finished")).to_have_count(1)
    expect(game_rows(page, "unfinished")).to_have_count(1)

    driver.close()
    open_record(page, parse_record("format: 1\nroll y1 b2 g3 o4 p5 w6\ntake o orange"))
    expect(driver.part("primary")).to_have_text("Enter the dice")


def test_a_game_from_copied_sheets_is_played_out_reviewed_and_shared(new_context, open_page):
    copied = parse_record("format: 2\nseed: 1\nstart: round 6 turn 2\nsheet: green 4, extras 1")
    driver = Driver(page := open_page(context=new_context()))
    open_record(page, copied)
    expect(driver.part("green-4")).to_have_attribute("data-marked", "")
    driver.play_to_end()
    record = driver.record()
    page.locator("#result-review").click()
    total = page.locator("#review[data-complete] [data-part=total] dd")
    expect(total).to_have_text(f"= {record.position.sheet.score().total}")
    driver.close()
    page.locator("#result-share").click()
    assert (shared(page, "game"), record.start) == (record, copied.start)
    expect(page.locator("#link-challenge")).to_have_count(0)


def test_files_and_pasted_records_arrive_under_your_games(context, host, open_page):
    game = SavedGame(SOLO.until(1))
    put_games(context, host, game)
    driver = Driver(page := open_page())
    outcome = open_import(driver)
    for content, cause in [
        (BACKUP[:-20], "cut off"),
        (gzip.decompress(BACKUP).replace(b"Ada", b"Eve"), "damaged"),
        (gzip.compress(bytes(100_000_001), 1), "more than 100 MB"),
        (b"format: 1\n\ndone\n", "Line 3"),
        (BACKUP, "2 games were added"),
        (BACKUP, "2 games were here already"),
    ]:
        pick_file(page, content)
        expect(outcome).to_contain_text(cause)
    driver.assert_accessible()

    # A backup applies at once, to the game on the board and to the settings.
    game.record = SOLO.until(3)
    backup = {shelf: {} for shelf in SHELVES}
    backup[Shelf.GAMES][game.id] = game.snapshot().encode()
    backup[Shelf.DOCUMENTS]["settings"] = encode_document({"pace": "swift"})
    pick_file(page, format_backup(backup)[0])
    expect(outcome).to_contain_text("1 game is now further on")
    expect_events(page, 3)
    expect(page.locator("#games .game-row")).to_have_count(3)
    driver.menu("settings")
    expect(page.locator('[name="pace"][value="swift"]')).to_be_checked()

    # A pasted record can wait, and its names stay text.
    open_import(driver)
    names = "format: 1\nplayer: <img src=x onerror=alert(1)>\nplayer: שלום 🦊\n"
    page.locator("#import-text").fill(names)
    page.locator("#import-paste").click()
    page.locator("#offer-keep").click()
    assert driver.record() == game.record
    driver.menu("games")
    expect(page.locator("#games")).to_contain_text("<img src=x")
    assert page.locator("#games .overlay-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    driver.assert_accessible()
    assert len(parse_backup(downloaded(page.locator("[data-action=back-up]")))[Shelf.GAMES]) == 4

    # A stored game is reviewed, exported, deleted and brought back.
    solo = game_rows(page, "finished").filter(has_text="Daily game")
    solo.locator("[data-action=review]").click()
    page.locator("#review [data-close]").click()
    solo.locator("[data-action=menu]").click()
    assert parse_record(downloaded(page.locator("#game-export"))) == SOLO
    driver.assert_accessible()
    page.locator("#game-delete").click()
    page.locator("#delete-for-good").click()
    expect(solo).to_have_count(0)
    notice(page, "deleted").get_by_role("button", name="Undo").click()
    expect(solo).to_have_count(1)
