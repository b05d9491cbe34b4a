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


@pytest.fixture
def driver(page):
    """A game with one throw is on the table."""
    driver = Driver(page)
    driver.throw()
    return driver


def open_import(driver):
    driver.menu("games")
    driver.page.locator("#games-import").click()
    return driver.page.locator("#import-outcome")


def test_a_link_asks_first_and_a_bad_one_is_refused(driver, page):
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


def test_a_game_is_shared_under_the_name_that_is_typed(context, driver, page):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    record = driver.record()
    driver.menu("share")
    page.get_by_label("Your name").fill("Ada")
    assert shared(page, "challenge") == Challenge(record.seed, "Ada", rules=FIRST_GAME)
    driver.assert_accessible()
    page.locator('#share [data-link="game"]').get_by_role("button", name="Copy").click()
    expect(notice(page, "copied")).to_be_visible()
    assert parse_link(page.evaluate("navigator.clipboard.readText()")) == record


def test_links_add_no_second_game_and_keep_real_dice(driver, page):
    own = driver.record()
    for record in (SOLO, SOLO, own):
        open_record(page, record)
    driver.menu("games")
    expect(game_rows(page, "finished")).to_have_count(1)
    expect(game_rows(page, "unfinished")).to_have_count(1)

    driver.close()
    open_record(page, parse_record("format: 1\nroll y1 b2 g3 o4 p5 w6\ntake o orange"))
    expect(driver.part("primary")).to_have_text("Enter the dice")


def test_a_game_from_copied_sheets_is_played_out_reviewed_and_shared(new_context, open_page):
    copied = parse_record("format: 2\nseed: 1\nstart: round 6 turn 1\nsheet: green 4, extras 1")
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


def test_a_file_is_imported_or_refused_with_its_cause(driver, page):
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


def test_a_backup_applies_at_once_to_the_table_and_the_settings(context, host, open_page):
    game = SavedGame(SOLO.until(1))
    put_games(context, host, game)
    game.record = SOLO.until(3)
    backup = {shelf: {} for shelf in SHELVES}
    backup[Shelf.GAMES][game.id] = game.snapshot().encode()
    backup[Shelf.DOCUMENTS]["settings"] = encode_document({"pace": "swift"})
    driver = Driver(page := open_page())
    outcome = open_import(driver)
    pick_file(page, format_backup(backup)[0])
    expect(outcome).to_contain_text("1 game is now further on")
    expect(game_rows(page, "unfinished")).to_have_count(1)
    expect_events(page, 3)
    driver.close()
    driver.close()
    driver.menu("settings")
    expect(page.locator('[name="pace"][value="swift"]')).to_be_checked()


def test_a_pasted_record_can_wait_and_its_names_stay_text(driver, page):
    in_progress = driver.record()
    open_import(driver)
    names = "format: 1\nplayer: <img src=x onerror=alert(1)>\nplayer: שלום 🦊\n"
    page.locator("#import-text").fill(names)
    page.locator("#import-paste").click()
    page.locator("#offer-keep").click()
    assert driver.record() == in_progress

    driver.menu("games")
    expect(page.locator("#games")).to_contain_text("<img src=x")
    assert page.locator("#games .overlay-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    driver.assert_accessible()
    assert len(parse_backup(downloaded(page.locator("[data-action=back-up]")))[Shelf.GAMES]) == 2


def test_a_stored_game_is_reviewed_exported_deleted_and_brought_back(context, host, open_page):
    put_games(context, host, SavedGame(SOLO), SavedGame(SOLO.until(1)))
    driver = Driver(page := open_page())
    driver.menu("games")
    game_rows(page, "finished").locator("[data-action=review]").click()
    page.locator("#review [data-close]").click()
    game_rows(page, "finished").locator("[data-action=menu]").click()
    assert parse_record(downloaded(page.locator("#game-export"))) == SOLO
    driver.assert_accessible()
    page.locator("#game-delete").click()
    page.locator("#delete-for-good").click()
    expect(game_rows(page, "finished")).to_have_count(0)
    notice(page, "deleted").get_by_role("button", name="Undo").click()
    expect(game_rows(page, "finished")).to_have_count(1)
