"""The game outlives the solver's worker, and hints come back."""

import pytest
from driver import Driver
from playwright.sync_api import expect
from visits import REMEMBER_WORKERS


@pytest.fixture
def context(new_context):
    context = new_context()
    context.add_init_script(REMEMBER_WORKERS)
    return context


def test_a_hint_without_a_network_says_so_and_can_be_tried_again(context, open_page, console):
    console.allow("ERR_")
    context.route("**/solver.zip.bin", lambda route: route.abort())
    driver = Driver(open_page())
    driver.throw()
    driver.page.locator("#hint").click()
    hints = driver.page.locator("#hints")
    expect(hints).to_contain_text("It needs a connection")
    context.unroute("**/solver.zip.bin")
    hints.get_by_role("button", name="Try again").click()
    expect(driver.hint().first).to_be_visible()


def test_hints_come_back_after_the_worker_is_ended_from_outside(page):
    driver = Driver(page)
    driver.throw()
    expect(driver.hint().first).to_be_visible()
    page.evaluate("workers.at(-1).terminate()")  # As when memory runs out, it sends no event.
    driver.click(driver.hint().first)
    driver.play_until(lambda: driver.event_count >= 3)
    expect(driver.hint().first).to_be_visible()
    assert page.evaluate("workers.length") == 2
