"""Steps that the tests of saving, sharing and real dice have in common."""

from pathlib import Path

from playwright.sync_api import expect

from outfox_engine import parse_record
from outfox_web.sharing.links import format_link, parse_link

FORMATS = Path(__file__).parents[1] / "data" / "formats"
SOLO = parse_record((FORMATS / "solo-1.outfox").read_bytes())
SOLO_LAST_MOVE = SOLO.until(len(SOLO.events) - 2)
SURE_WIN = parse_record((FORMATS.parent / "sure-win.outfox").read_bytes())
BACKUP = (FORMATS / "backup-1.jsonl.gz").read_bytes()

PUT_SAVES = """(saves) => new Promise((done) => {
  const request = indexedDB.open("outfox");
  request.onupgradeneeded = () => {
    for (const name of ["games", "summaries", "documents", "aside", "state"]) {
      request.result.createObjectStore(name);
    }
  };
  request.onsuccess = () => {
    const transaction = request.result.transaction(["games", "documents", "state"], "readwrite");
    for (const [shelf, key, value] of saves) transaction.objectStore(shelf).put(value, key);
    transaction.oncomplete = () => done(request.result.close());
  };
})"""


def lean_context(new_context):
    """A profile whose solver never answers, and so costs nothing."""
    context = new_context()
    context.add_init_script("""window.Worker = class extends Worker {
        constructor(url, options) {
            const mute = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
            return /solver/.test(url) ? mute : super(url, options);
        }
    };""")
    return context


def put_saves(context, host, saves, local=None):
    """Fill a new profile's database with `[shelf, key, value]` triples, and its localStorage."""
    with context.new_page() as blank:
        blank.goto(f"{host.url}empty.html")
        blank.evaluate(PUT_SAVES, saves)
        blank.evaluate("(items) => { Object.assign(localStorage, items); }", local or {})


def put_games(context, host, *games):
    """Store these games in a new profile, with the last one on the table."""
    saves = [["games", game.id, game.snapshot().encode()] for game in games]
    put_saves(context, host, [*saves, ["state", "resume", games[-1].id]])


def pick_file(page, content):
    file = {"name": "file", "mimeType": "application/octet-stream", "buffer": content}
    page.locator("#import-file").set_input_files(file)


def shared(page, kind):
    """What the Share dialog's link of this kind holds."""
    return parse_link(page.locator(f"#link-{kind}").input_value())


def follow_link(page, fragment):
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)


def open_record(page, record):
    follow_link(page, format_link(record))
    page.locator("#offer-open").click()
    expect_events(page, len(record.events))
    if record.position.over:
        page.locator("#result [data-close]").click()


def expect_events(page, count):
    expect(page.locator("#play")).to_have_attribute("data-events", str(count))


def notice(page, key):
    return page.locator(f'[data-notice="{key}"]')


def downloaded(locator):
    with locator.page.expect_download() as download:
        locator.click()
    return download.value.path().read_bytes()


def game_rows(page, section):
    return page.locator(f"#games-{section} .game-row")
