"""Safari's engine, as WebKitGTK. Playwright cannot drive that, so Selenium does."""

import json
import os
import subprocess
from contextlib import contextmanager

import pytest
from live_rig import Player, Relay, with_relays
from same_advice import ASK_ALL, as_in_cpython, requests
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from outfox_web.testing import BOARD, PATIENCE_MILLISECONDS, Host, wait_until_ready

# Selenium's own class for WebKitGTK causes this warning.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

NOTE_ERRORS = """window.errors = [];
console.error = (...parts) => errors.push(parts.join(" "));
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""

# A click that no pointer made is never taken for the second half of a double touch.
CLICK_FIRST = "[...arguments].map((each) => document.querySelector(each)).find(Boolean).click()"
_ANY_STEP = [f"#play [data-{mark}]" for mark in ("option", "lit", "usable", "key=primary")]
"""A box that several dice fit asks which one is meant, and stays lit until it is answered."""
_EVENTS_IN_A_TURN = 12
"""The first player has made her last throw of the round by then."""
READ_TEXTS = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"


@contextmanager
def announcing(*command):
    """Runs a server, and gives the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


class Tab:
    def __init__(self, browser):
        self.browser = browser

    def open(self, url):
        self.browser.get(url)
        self.browser.execute_script(NOTE_ERRORS)
        self.wait_for("html[data-state=ready], html[data-state=failed]")
        assert self.has("html[data-state=ready]"), self.errors()

    def errors(self):
        return self.browser.execute_script("return errors")

    def has(self, selector):
        return self.browser.execute_script(
            "return !!document.querySelector(arguments[0])", selector
        )

    def wait_for(self, selector):
        waiting = WebDriverWait(self.browser, PATIENCE_MILLISECONDS / 1000, poll_frequency=0.05)
        waiting.until(lambda _browser: self.has(selector), f"Nothing matches {selector}")

    def click(self, *selectors):
        """Click the first of these that exists."""
        self.wait_for(", ".join(selectors))
        self.browser.execute_script(CLICK_FIRST, *selectors)

    def play_until(self, phase):
        self.wait_for("#play:not([data-busy])")
        while not self.has(f"#play[data-phase={phase}]"):
            self.click(*_ANY_STEP)
            self.wait_for("#play:not([data-busy])")

    def ask_for_a_hint(self):
        self.click("#hint")
        self.wait_for("#hints[data-settled] .hint-move")


@pytest.fixture(scope="module")
def stored_tab(site, tmp_path_factory, find_program):
    """A tab that has been to the site once, and the site's address. The host is gone."""
    xvfb, dbus, driver = map(find_program, ("Xvfb", "dbus-daemon", "WebKitWebDriver"))
    with (
        announcing(xvfb, "-displayfd", "1", "-screen", "0", "1366x768x24") as display,
        announcing(dbus, "--session", "--print-address") as bus,
    ):
        environment = os.environ | {
            "DISPLAY": f":{display}",
            "DBUS_SESSION_BUS_ADDRESS": bus,
            "HOME": str(tmp_path_factory.mktemp("home")),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Without a graphics card it only costs time.
        }
        service = WebKitGTKService(driver, env=environment)
        with WebKitGTK(WebKitGTKOptions(), service) as browser:
            tab = Tab(browser)
            with Host(site) as host:
                tab.open(host.url)
                tab.wait_for("html[data-offline=ready][data-snapshot=kept]")
                assert tab.errors() == []
            yield tab, host.url


@pytest.fixture
def tab(stored_tab):
    """The game after an offline start, as the tests before have left it."""
    tab, url = stored_tab
    tab.open(url + BOARD)
    yield tab
    assert tab.errors() == []


def test_a_hint_after_an_offline_start(tab):
    tab.click("#play [data-key=primary]")
    tab.ask_for_a_hint()


def test_a_proof(tab):
    tab.play_until("extras")
    tab.ask_for_a_hint()
    tab.wait_for("#proof[data-proven=true]")


def test_a_whole_game_and_its_review(tab):
    tab.play_until("over")
    tab.click("#result-review")
    tab.wait_for("#review[data-complete]")


def test_the_advice_is_cpythons(stored_tab, host):
    browser = stored_tab[0].browser
    browser.get(f"{host.url}empty.html")
    browser.set_script_timeout(PATIENCE_MILLISECONDS / 1000)
    answers = browser.execute_script(f"return ({ASK_ALL})(arguments[0])", requests())
    assert json.loads(answers) == as_in_cpython()


def test_a_live_round_against_chromium(stored_tab, site, tmp_path, new_context):
    """Without a graphics card WebKit takes a second for each move, so one round has to do."""
    (tab, _url), relay = stored_tab, Relay()
    try:
        with Host(with_relays(site, tmp_path / "site", relay.address)) as host:
            page = new_context().new_page()
            page.goto(host.url)
            wait_until_ready(page)
            ada = Player(page)
            ada.set_pace("swift")
            ada.set_up_table("Ada")
            tab.open(ada.open_table())
            tab.click("#table-join")
            while not (ada.event_count > _EVENTS_IN_A_TURN and ada.is_active):
                if ada.can_move:
                    ada.step()
                elif tab.has("#play:not([data-busy], [data-phase=over])"):
                    tab.click(*_ANY_STEP)
                else:
                    page.wait_for_timeout(30)
            tab.wait_for(f'#play[data-events="{ada.event_count}"]')
            assert ada.saved_record().position.round == 2
            totals = page.locator("#seats .seat b").all_text_contents()
            assert tab.browser.execute_script(READ_TEXTS, "#seats .seat b") == totals != []
            assert tab.errors() == []
            page.close()
            tab.browser.get("about:blank")
    finally:
        relay.stop()
