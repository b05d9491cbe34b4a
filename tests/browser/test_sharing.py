import base64
import gzip
import zlib

from driver import Driver
from keeping import (
    FORMATS,
    SOLO,
    downloaded,
    expect_events,
    follow_link,
    game_rows,
    lean_context,
    notice,
    open_record,
    put_saves,
)
from layout_checks import SMALL_PHONE, assert_in_view, resize
from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_solver.selfplay import play_game
from outfox_web.sharing.backup import parse_backup
from outfox_web.sharing.links import Challenge, format_link, parse_link
from outfox_web.storage import SavedGame
from outfox_web.storage.backend import Shelf

DESKTOP = {"width": 1366, "height": 768}
GAME_LINK = (FORMATS / "game-link-1.txt").read_text().strip()
NESTED_LINK = "#challenge=1." + base64.urlsafe_b64encode(zlib.compress(b"[" * 500_000)).decode()
BACKUP = (FORMATS / "backup-1.jsonl.gz").read_bytes()


def shared(page, kind):
    return parse_link(page.locator(f'#share [data-link="{kind}"] input').input_value())


def pick_file(page, content):
    file = {"name": "file", "mimeType": "application/octet-stream", "buffer": content}
    page.locator("#import-file").set_input_files(file)


def test_links_ask_first_and_bad_ones_are_refused(new_context, open_page):
    context = lean_context(new_context)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page = open_page((FORMATS / "challenge-link-1.txt").read_text().strip(), context=context)
    driver = Driver(page)
    expect(page.locator("#offer")).to_contain_text("Ada287")
    assert "#" not in page.url
    driver.assert_accessible()
    page.locator("#offer-open").click()
    driver.throw()
    assert driver.record().events == SOLO.events[:1]

    follow_link(page, GAME_LINK)
    expect(page.locator("#offer")).to_contain_text("The game you are playing is kept")
    driver.close()
    for link, cause in [
        (GAME_LINK[:-9], "cut off"),
        (GAME_LINK[:-3] + "AAA", "damaged"),
        (GAME_LINK.replace("=1.", "=2."), "newer version"),
        (format_link(Challenge("x" * 2_000_000)), "more than 1 MB"),
        (NESTED_LINK, "damaged"),
    ]:
        follow_link(page, link)
        expect(page.locator("#refused")).to_contain_text(cause)
    driver.close()
    expect_events(page, 1)

    driver.menu("share")
    assert shared(page, "game") == driver.record()
    assert shared(page, "challenge") == Challenge(SOLO.seed)
    driver.assert_accessible()
    page.locator('#share [data-link="game"]').get_by_role("button", name="Copy").click()
    expect(notice(page, "copied")).to_be_visible()
    assert parse_link(page.evaluate("navigator.clipboard.readText()")) == driver.record()
    driver.close()

    open_record(page, SOLO)
    open_record(page, SOLO)
    driver.menu("games")
    expect(game_rows(page, "finished")).to_have_count(1)
    game_rows(page, "unfinished").locator(".item").click()
    expect_events(page, 1)


def test_importing_exporting_and_deleting(new_context, open_page):
    page = open_page(context=lean_context(new_context))
    driver = Driver(page)
    driver.throw()
    in_progress = driver.record()
    driver.menu("games")
    page.locator("#games-import").click()
    outcome = page.locator("#import-outcome")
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

    names = "format: 1\nplayer: <img src=x onerror=alert(1)>\nplayer: שלום 🦊\n"
    page.locator("#import-text").fill(names)
    page.locator("#import-paste").click()
    page.locator("#offer-keep").click()
    assert driver.record() == in_progress

    driver.menu("games")
    expect(game_rows(page, "unfinished")).to_have_count(3)
    expect(page.locator("#games")).to_contain_text("<img src=x")
    assert page.locator("#games .overlay-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    page.set_viewport_size(DESKTOP)
    driver.assert_accessible()
    assert len(parse_backup(downloaded(page.locator("[data-action=back-up]")))[Shelf.GAMES]) == 4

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

    on_the_board = game_rows(page, "unfinished").filter(has_text="On the board")
    on_the_board.locator("[data-action=menu]").click()
    page.locator("#game-delete").click()
    page.locator("#delete-for-good").click()
    expect_events(page, 0)
    driver.menu("games")
    expect(game_rows(page, "unfinished")).to_have_count(2)


def test_games_on_shared_dice_end_beside_the_advisers_score(new_context, host, open_page):
    context = new_context(timezone_id="Pacific/Auckland")
    context.clock.set_system_time("2026-12-24T12:00:00Z")  # there it is the 25th
    last_turn = SOLO.until(len(SOLO.events) - 2)
    challenge = SavedGame(last_turn, {"mode": "challenge", "rival": {"name": "Bo", "total": 287}})
    put_saves(
        context, host, [["games", "a", challenge.snapshot().encode()], ["state", "resume", "a"]]
    )
    page = open_page(context=context)
    driver = Driver(page)
    driver.play_to_end()
    total = driver.record().position.sheet.score().total
    advisers = str(play_game(SOLO.seed).position.sheet.score().total)
    expect(page.locator("[data-score]")).to_have_text([str(total), "287", advisers])
    expect(page.locator("#comparison")).to_contain_text(f"lose the challenge by {287 - total}")
    driver.assert_accessible()
    page.locator("#result-share").click()
    assert shared(page, "challenge") == Challenge(SOLO.seed, "Ada", total)
    driver.close()
    driver.close()

    driver.menu("daily")
    expect_events(page, 0)
    driver.throw()
    assert driver.record().seed == "2026-12-25"
    driver.new_game()
    driver.new_game(names=(), mode="daily")
    expect_events(page, 1)

    driver.menu("games")
    page.locator("#games-import").click()
    pick_file(page, BACKUP)  # it has a finished daily game
    expect(page.locator("#import-outcome")).to_contain_text("2 games were added")
    driver.close()
    game_rows(page, "finished").filter(has_text="Daily game").locator(".item").click()
    expect_events(page, len(SOLO.events))
    driver.click(driver.part("primary"))
    expect(page.locator("[data-score]")).to_have_text(["66", advisers])
    resize(page, SMALL_PHONE)
    assert_in_view(page, "#comparison", "#result-review")
