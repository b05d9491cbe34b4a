"""One visit to the page that a module's tests share, as starting both Pythons takes seconds.

A module takes part with `visit, page, driver = SHARED_PAGE`. A test that needs the start itself, or
a host that fails, still has `open_page`.
"""

import os

import pytest
from driver import Driver
from layout_checks import PHONE, resize

from outfox_web.testing import (
    BOARD,
    PATIENCE_MILLISECONDS,
    Host,
    delay_answers,
    fix_dice,
    put_off_the_solver,
    wait_until_ready,
)

_FORGET_ALL = """
import random
from js import forgetStored
from outfox_engine.games import FIRST_GAME
from outfox_web.page.kit import overlays
from outfox_web.page.model import driver, referee, tasks

listeners = [getattr(each, "__self__", None) for each in overlays.on_change]
[app] = [each._referee for each in listeners if isinstance(each, driver.Driver)]
overlays.close_all()
app.open(referee.fresh_game(FIRST_GAME))
await app.store.settled()
for task in list(tasks._running):
    task.cancel()
for request in list(app.solver._pending):
    app.solver.cancel(request)
for notice in list(overlays._notices):
    overlays.dismiss(notice)
await forgetStored()
app.settings._values.clear()
random.seed(SEED)
app.open(referee.fresh_game(FIRST_GAME))
await app.store.settled()
""".replace("SEED", os.environ.get("OUTFOX_SEED", "0"))
_RUN = """async (code) => {
  window.forgetStored = async () => {
    const opening = indexedDB.open("outfox");
    await new Promise((ok) => (opening.onsuccess = ok));
    const db = opening.result, shelves = [...db.objectStoreNames];
    const writing = db.transaction(shelves, "readwrite");
    for (const shelf of shelves) writing.objectStore(shelf).clear();
    await new Promise((ok) => (writing.oncomplete = ok));
    db.close();
  };
  delete window.secondsBetweenClicks;
  await pyodide.runPythonAsync(code);
  document.getElementById("announcer").replaceChildren();
  document.activeElement.blur();
  scrollTo(0, 0);
}"""


@pytest.fixture(scope="module")
def visit(request, site, browser, module_console):
    """A module may give further options for the browser's profile in `CONTEXT`."""
    options = {"locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
    options |= getattr(request.module, "CONTEXT", {})
    with Host(site) as host, browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MILLISECONDS / 3)
        put_off_the_solver(context)
        fix_dice(context)
        if lag := os.environ.get("OUTFOX_LAG"):
            delay_answers(context, int(lag))
        module_console.watch(context)
        page = context.new_page()
        page.goto(host.url + BOARD)
        wait_until_ready(page)
        yield page


@pytest.fixture
def page(visit, module_console):
    """A phone on a new game's board, with nothing stored and no setting changed."""
    resize(visit, PHONE)
    visit.emulate_media(color_scheme="light", reduced_motion="reduce")
    visit.evaluate(_RUN, _FORGET_ALL)
    yield visit
    errors, module_console.errors = module_console.unexpected(), []
    assert not errors, "\n".join(errors)


@pytest.fixture
def driver(page):
    return Driver(page)


SHARED_PAGE = visit, page, driver
