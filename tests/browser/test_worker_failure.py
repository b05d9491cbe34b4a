"""The game outlives the solver's worker, and hints come back."""

from driver import Driver
from playwright.sync_api import expect

REMEMBER_WORKERS = """window.Worker = class extends Worker {
    constructor(...parts) { super(...parts); (window.workers ??= []).push(this); }
};"""


def test_hints_recover_from_missing_files_and_from_a_dead_worker(
    new_context, open_page, host, console
):
    console.allow("404")
    context = new_context(service_workers="block")
    context.add_init_script(REMEMBER_WORKERS)
    host.missing = {"solver.zip"}
    page = open_page(context=context)
    driver = Driver(page)
    driver.throw()
    page.locator("#hint").click()
    again = page.locator("#hints").get_by_role("button", name="Try again")
    expect(again).to_be_visible()

    host.missing = set()
    again.click()
    expect(driver.hint().first).to_be_visible()

    # Ended from outside, as when memory runs out, a worker sends no event at all.
    started = page.evaluate("workers.length")
    page.evaluate("workers.at(-1).terminate()")
    driver.click(driver.hint().first)
    driver.play_until(lambda: driver.event_count >= 3)
    expect(driver.hint().first).to_be_visible()
    assert page.evaluate("workers.length") == started + 1
