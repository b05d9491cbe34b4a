"""The built site on a static host, and browser tabs that must stay free of errors."""

import asyncio
import os
import re
import shutil
import signal
from contextlib import contextmanager
from pathlib import Path

import greenlet
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from outfox_web.builder.site import build
from outfox_web.testing import (
    BOARD,
    PATIENCE_MILLISECONDS,
    Host,
    Solver,
    delay_answers,
    fix_dice,
    launch_chromium,
    put_off_the_solver,
    wait_until_ready,
)

PHONE = {"width": 390, "height": 844}
TIME_LIMIT_SECONDS = 240

expect.set_options(timeout=PATIENCE_MILLISECONDS / 3)


class Console:
    """Errors that the browser reported during one test, and requests to other origins."""

    def __init__(self):
        self.errors = []
        self._expected = []

    def allow(self, pattern):
        """Let errors pass that match this regular expression."""
        self._expected.append(pattern)

    def watch(self, context):
        context.on("console", self._on_message)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", self._on_request)

    def unexpected(self):
        return [e for e in self.errors if not any(re.search(p, e) for p in self._expected)]

    def _on_message(self, message):
        if message.type == "error" or "Traceback" in message.text:
            self.errors.append(f"{message.text} ({message.location.get('url', '')})")

    def _on_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            self.errors.append(f"Request to another origin: {request.url}")


@contextmanager
def time_limit():
    """Fails a test that overruns, and leaves the browser fit for the next one.

    Playwright waits in a greenlet of its own. An error raised there, as pytest-timeout would do,
    ends its event loop and hangs every later call. So the error is thrown into the test's.
    """
    test = greenlet.getcurrent()
    overrun = pytest.fail.Exception(f"The test took more than {TIME_LIMIT_SECONDS} s")

    def interrupt(*_signal):
        if greenlet.getcurrent() is test:
            raise overrun
        asyncio.get_running_loop().call_soon_threadsafe(test.throw, overrun)

    signal.signal(signal.SIGALRM, interrupt)
    signal.alarm(TIME_LIMIT_SECONDS)
    try:
        yield
    finally:
        signal.alarm(0)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    with time_limit():
        return (yield)


# A test, its setting up and its tearing down each get the whole limit.
pytest_runtest_call = pytest_runtest_teardown = pytest_runtest_setup


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder named in OUTFOX_SITE, or else a fresh build."""
    if built := os.environ.get("OUTFOX_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="package")
def playwright():
    # Playwright keeps an event loop running, which would be in the way of other packages' tests.
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with launch_chromium(playwright, frugal=True) as browser:
        yield browser


@pytest.fixture(scope="module")
def players_browser(playwright):
    with launch_chromium(playwright) as browser:
        yield browser


def clean_console():
    console = Console()
    yield console
    assert not console.unexpected(), "\n".join(console.unexpected())


console = pytest.fixture(clean_console, name="console")
module_console = pytest.fixture(clean_console, name="module_console", scope="module")


@pytest.fixture(scope="session")
def find_program():
    """Gives the path of the first program that is installed. Only CI insists that one is."""

    def find_program(*names):
        if not (path := next(filter(None, map(shutil.which, names)), None)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
        return path

    return find_program


@pytest.fixture
def new_context(request, host, console):
    """Makes browser profiles; takes Playwright's options. Each has storage of its own.

    Unless the test is marked `real_start`, they leave out what makes a first visit costly.
    """
    is_real = request.node.get_closest_marker("real_start") is not None
    is_whole = request.node.get_closest_marker("whole_browser") is not None
    browser = request.getfixturevalue("players_browser" if is_whole else "browser")
    defaults = {
        "viewport": PHONE,
        "locale": "en-GB",
        "reduced_motion": "reduce",
        "service_workers": "allow" if is_real else "block",
    }
    contexts = []

    def new_context(*, same_dice=True, **options):
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MILLISECONDS / 3)
        if not is_real:
            put_off_the_solver(context)
        if same_dice:
            fix_dice(context)
        if lag := os.environ.get("OUTFOX_LAG"):
            delay_answers(context, int(lag))
        console.watch(context)
        contexts.append(context)
        return context

    yield new_context
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def open_page(request, host, console):
    """Opens a tab on the board, or on home with `""`, or at a fragment, and waits for it."""

    def open_page(suffix=BOARD, *, context=None):
        page = (context or request.getfixturevalue("context")).new_page()
        page.goto(host.url + suffix)
        try:
            wait_until_ready(page)
        except RuntimeError:
            pytest.fail("The page failed to start:\n" + "\n".join(console.errors), pytrace=False)
        return page

    return open_page


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def solver(context, host):
    """The solver's worker without the game."""
    return Solver(context.new_page(), host.url)


@pytest.fixture(scope="session")
def assert_accessible():
    axe = Axe()

    def assert_accessible(page):
        results = axe.run(page)
        assert results.violations_count == 0, results.generate_report()

    return assert_accessible
