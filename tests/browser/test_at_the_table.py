"""Sound, vibration, and a screen that stays on. The browser's own calls are watched."""

import pytest
from driver import Driver
from keeping import SOLO, lean_context, open_record
from playwright.sync_api import expect

_WATCH = """
  const note = (name, value) => (document.documentElement.dataset[name] = value);
  let tones = 0, buzzes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    note("tones", ++tones);
    start.call(this, when);
  };
  navigator.vibrate = () => note("buzzes", ++buzzes);
  if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    note("awake", true);
    const release = async () => { lock.released = true; note("awake", false); };
    return (window.lock = { released: false, release });
  };
"""


@pytest.fixture
def context(new_context):
    context = lean_context(new_context)
    context.add_init_script(_WATCH)
    return context


def test_sound_vibration_and_the_wake_lock(page):
    check_the_screen_stays_on_at_a_table_until_the_game_is_over(page)
    Driver(page).new_game()
    check_sound_starts_off_and_vibration_on_and_each_has_a_switch(page)


def check_sound_starts_off_and_vibration_on_and_each_has_a_switch(page):
    driver, html = Driver(page), page.locator("html")
    driver.throw()
    expect(html).to_have_attribute("data-buzzes", "2")
    assert html.get_attribute("data-tones") is None
    driver.menu("settings")
    page.locator("#switch-sound").check()
    page.locator("#switch-vibration").uncheck()
    driver.close()
    driver.move("take o orange")
    expect(html).to_have_attribute("data-tones", "1")
    expect(html).to_have_attribute("data-buzzes", "2")


def check_the_screen_stays_on_at_a_table_until_the_game_is_over(page):
    driver, html = Driver(page), page.locator("html")
    driver.throw()
    assert html.get_attribute("data-awake") is None
    driver.new_game(["Ada", "Bo"])
    expect(html).to_have_attribute("data-awake", "true")
    page.evaluate(
        "lock.release().then(() => document.dispatchEvent(new Event('visibilitychange')))"
    )
    expect(html).to_have_attribute("data-awake", "true")
    open_record(page, SOLO)
    expect(html).to_have_attribute("data-awake", "false")
