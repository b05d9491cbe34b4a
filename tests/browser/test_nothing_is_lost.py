import json

import pytest
from driver import Driver
from keeping import (
    FORMATS,
    SOLO,
    SOLO_LAST_MOVE,
    downloaded,
    expect_events,
    game_rows,
    lean_context,
    notice,
    open_record,
    pick_file,
    put_saves,
)
from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_web.sharing.backup import SHELVES, format_backup, parse_backup
from outfox_web.storage import SavedGame
from outfox_web.storage.backend import Shelf

# Yellow 5 completes the top row, which owes a blue cross.
BEFORE_A_CHAIN = parse_record("""format: 1
seed: chain
roll y3 b6 g6 o6 p6 w6
take y yellow r1c1
roll b6 g6 o6 p6 w6
take w yellow r1c2
roll b1 g1 o1 p1
take o orange
done
roll y5 b1 g1 o6 p6 w6
platter y b g
""")

# Keeps the page's next write waiting for as long as the tab lives.
BLOCK_WRITES = """() => new Promise((done) => {
  indexedDB.open("outfox").onsuccess = ({ target }) => {
    const games = target.result.transaction("games", "readwrite").objectStore("games");
    const again = () => (games.count().onsuccess = again);
    done(void again());
  };
})"""

FILL_UP = """async () => {
  const request = indexedDB.open("photos");
  request.onupgradeneeded = () =>
    request.result.createObjectStore("bytes", { autoIncrement: true });
  await new Promise((done) => (request.onsuccess = done));
  const fits = (size) => new Promise((done) => {
    const transaction = request.result.transaction("bytes", "readwrite");
    transaction.objectStore("bytes").add(crypto.getRandomValues(new Uint8Array(size)));
    transaction.oncomplete = transaction.onabort = ({ type }) => done(type === "complete");
  });
  for (let size = 32768; size >= 64; size /= 2) while (await fits(size));
}"""


@pytest.fixture
def context(new_context):
    return lean_context(new_context)


def stored_records(page):
    backup = parse_backup(downloaded(page.locator("dialog[open] [data-action=back-up]")))
    return [parse_record(json.loads(text)["record"]) for text in backup[Shelf.GAMES].values()]


def test_with_full_storage_play_goes_on_and_is_saved_once_there_is_room(context, host, open_page):
    blank = context.new_page()
    blank.goto(f"{host.url}empty.html")
    origin = blank.evaluate("location.origin")
    devtools = context.new_cdp_session(blank)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    page = open_page()
    driver = Driver(page)
    blank.evaluate(FILL_UP)
    open_record(page, BEFORE_A_CHAIN.until(1))
    expect(notice(page, "not-saving")).to_contain_text("the storage is full")
    driver.move("take y yellow r1c1")
    page.locator("#not-saving button").click()
    driver.assert_accessible()
    exported = parse_record(downloaded(page.locator("#rescue [data-action=download]")))
    assert exported == BEFORE_A_CHAIN.until(2)
    assert stored_records(page) == [exported]
    driver.close()

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    driver.step()
    expect(notice(page, "saving")).to_contain_text("Saving works again")
    expect(page.locator("#not-saving")).to_have_count(0)
    assert driver.record().until(2) == exported


@pytest.fixture
def game_in_memory(context, open_page):
    """Storage is forbidden, one game was played, and a new one is on the table."""
    context.add_init_script("""
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() { throw new DOMException("Access is denied", "SecurityError"); },
        });
      }""")
    driver = Driver(open_page())
    expect(notice(driver.page, "not-saving")).to_contain_text("allows no storage")
    open_record(driver.page, BEFORE_A_CHAIN.until(1))
    driver.move("take y yellow r1c1")
    driver.new_game(["Ada", "Bo"])
    return driver


def test_work_in_memory_can_be_exported_and_a_reload_asks_first(game_in_memory):
    page, questions = game_in_memory.page, []
    game_in_memory.throw()
    page.locator("#not-saving button").click()
    assert sorted(len(record.events) for record in stored_records(page)) == [1, 2]
    game_in_memory.close()
    page.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.dismiss()))
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    game_in_memory.menu("settings")
    page.get_by_role("button", name="Deutsch").click()
    assert BEFORE_A_CHAIN.until(2) in stored_records(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Reload anyway").click()
    assert questions == ["beforeunload"]


def test_an_empty_installed_app_offers_to_import_and_later_reminds_to_back_up(context, open_page):
    context.add_init_script("""navigator.standalone = true;
      if (navigator.storage) navigator.storage.persist = async () => false""")
    games = SavedGame(SOLO), SavedGame(SOLO), SavedGame(SOLO_LAST_MOVE)
    backup = {shelf: {} for shelf in SHELVES}
    backup[Shelf.GAMES] = {game.id: game.snapshot().encode() for game in games}
    driver = Driver(page := open_page())
    notice(page, "import").get_by_role("button", name="Import").click()
    pick_file(page, format_backup(backup)[0])
    expect(page.locator("#import-outcome")).to_contain_text("3 games were added")
    driver.go(f"game/{games[-1].id}")
    expect_events(page, len(SOLO_LAST_MOVE.events))
    driver.play_to_end()
    reminder = notice(driver.page, "back-up")
    backup = parse_backup(downloaded(reminder.get_by_role("button", name="Back up")))
    assert len(backup[Shelf.GAMES]) == 3
    expect(reminder).to_have_count(0)


def test_damaged_and_newer_saves_are_set_aside_and_the_rest_opens(context, host, open_page):
    good = (FORMATS / "save-1.json").read_text()
    damaged, newer = good[:300], good.replace('"version":1', '"version":2')
    saves = [
        ["games", "good", good],
        ["games", "damaged", damaged],
        ["games", "newer", newer],
        ["documents", "settings", {"not": "text"}],
        ["state", "resume", "damaged"],
    ]
    put_saves(context, host, saves)
    context.add_init_script("navigator.standalone = false")  # as in Safari

    page = open_page()
    driver = Driver(page)
    notice(page, "set-aside").get_by_role("button", name="Show").click()
    expect(page.locator("#games-advice")).to_contain_text("import the backup there")
    rows = page.locator("#games-aside li")
    expect(rows).to_have_count(3)
    driver.assert_accessible()
    exported = [downloaded(row.locator("[data-action=export]")).decode() for row in rows.all()]
    assert exported == ['{"not":"text"}', damaged, newer]
    expect(rows.last).to_contain_text("newer version")
    rows.first.locator("[data-action=delete]").click()
    page.locator("#delete-for-good").click()
    expect(rows).to_have_count(2)
    game_rows(page, "finished").locator(".item").click()
    expect_events(page, len(SOLO.events))


def test_two_tabs_keep_each_others_moves_and_a_closed_one_its_last(context, open_page):
    context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)"
    )
    one = Driver(open_page())
    one.menu("games")
    expect(one.page.locator("#games-advice")).to_contain_text("Install Outfox")
    expect(notice(one.page, "import")).to_have_count(0)
    open_record(one.page, BEFORE_A_CHAIN.until(1))
    one.record()
    two = Driver(open_page())
    one.move("take o orange")
    first_line = one.record()
    two.move("take p purple")
    expect(notice(two.page, "forked")).to_contain_text("Both versions are kept")
    second_line = two.record()
    assert first_line != second_line

    notice(two.page, "forked").get_by_role("button", name="Your games").click()
    expect(game_rows(two.page, "unfinished")).to_have_count(2)
    assert set(stored_records(two.page)) == {first_line, second_line}

    game_rows(two.page, "unfinished").last.locator(".item").click()
    expect(two.page.locator("#games")).to_have_count(0)
    two.step()
    played_on = two.record()
    one.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(notice(one.page, "caught-up")).to_be_visible()
    assert one.record() == played_on
    one.page.close()

    # The other tab is closed in a bonus chain, before the database has its last move.
    open_record(two.page, BEFORE_A_CHAIN)
    assert two.record() == BEFORE_A_CHAIN
    assert two.page.evaluate("window.asked")
    two.page.evaluate(BLOCK_WRITES)
    two.move("take y yellow r1c3")
    two.page.close()
    three = Driver(open_page())
    expect(three.status).to_contain_text("Cross any free blue box")
    three.move("bonus blue 7")
    assert str(three.record()).endswith("take y yellow r1c3\nbonus blue 7\ndone\n")
