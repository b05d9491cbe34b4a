"""Firefox, after one visit and with the host gone."""

import json

import pytest
from driver import Driver
from same_advice import ASK_ALL, as_in_cpython, requests
from visits import restart, take_both_kinds_of_hint, wait_for_snapshot

from outfox_web.testing import BOARD, PATIENCE_MILLISECONDS, Host, fix_dice, wait_until_ready


@pytest.fixture(scope="module")
def stored_page(playwright, site, find_program, module_console):
    with playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=find_program("firefox-esr", "firefox"),
        firefox_user_prefs={"ui.prefersReducedMotion": 1, "browser.cache.disk.enable": False},
    ) as browser:
        context = browser.new_context(viewport={"width": 1366, "height": 768})
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        fix_dice(context)
        module_console.watch(context)
        page = context.new_page()
        with Host(site) as host:
            page.goto(host.url + BOARD)
            wait_until_ready(page)
            wait_for_snapshot(page)
        yield page


def test_offline_starts_come_from_the_snapshot(stored_page):
    (salt, _seed), (same_salt, _next_seed) = restart(stored_page), restart(stored_page)
    assert salt == same_salt


def test_both_kinds_of_hint(stored_page):
    take_both_kinds_of_hint(Driver(stored_page))


def test_a_whole_game(stored_page):
    driver = Driver(stored_page)
    driver.play_to_end()
    assert driver.record().position.over


def test_the_advice_is_cpythons(stored_page, host):
    page = stored_page.context.new_page()
    page.goto(f"{host.url}empty.html")
    assert json.loads(page.evaluate(ASK_ALL, requests())) == as_in_cpython()
