"""Download size, and the time to home and to a playable board on a laptop and on a slow phone.

A first visit has a new browser profile. Return visits are in that profile, with its caches on disk.
On the phone, a returning player touches the card of their game as soon as home is there, and the
clock stops once the board is drawn. The laptop is compared with an empty PyScript page.
"""

import argparse
import gzip
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from outfox_web.builder import packages, runtime, sizes
from outfox_web.builder.archives import read_folder, under
from outfox_web.builder.site import write
from outfox_web.testing import BOARD, Host, Line, chromium_options, wait_until_ready

PHONE_BITS_PER_SECOND = 1.6e6
PHONE_SLOWDOWN = 5
"""Chromium slows only the page's own thread, not its workers."""

EMPTY_PAGE = """<!doctype html>
<html data-state="loading"><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from js import document
document.documentElement.dataset.state = "ready"
</script></html>"""

STOPWATCH = """new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""

HOME_AT = """Math.max(
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    performance.getEntriesByType("navigation")[0].domInteractive,
) / 1000"""

GO_ON_WITH_THE_GAME = """addEventListener("DOMContentLoaded", () => {
    document.querySelector('#home-cards [href^="#open=game/"]').click();
    const drawn = () => (window.boardAt ??= performance.now());
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(drawn)))
        .observe(document.getElementById("board-view"), { attributeFilter: ["hidden"] });
});"""

# The snapshot stays stored, so that the page does not go on to make a new one.
HIDE_THE_SNAPSHOT = """window.Worker = class extends Worker {
    constructor(...parts) {
        super(...parts);
        this.addEventListener("message", ({ data }) => delete data?.memory);
    }
};"""

# Python salts its hashes as it sets itself up, so an equal hash tells of the snapshot.
SALT = "pyodide.runPython('hash(str(0))')"

RETURN_VISITS = 3
WITH_SNAPSHOT = "Slow phone, return visit"
WITHOUT_SNAPSHOT = "Slow phone, return visit without the snapshot"

Times = Iterator[tuple[str, float]]
"""Events, each with its seconds since the visit began."""


def make_empty_site(folder: Path) -> None:
    """Its Pyodide is as published, because ours fetches nothing by itself."""
    files = under("pyodide", packages.PYODIDE.files()) | under("pyscript", runtime.pyscript())
    write(files | {"index.html": EMPTY_PAGE.encode()}, folder)


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **chromium_options()) as context,
    ):
        context.set_default_timeout(300_000)
        context.add_init_script(STOPWATCH)
        yield context


def visit(
    context: BrowserContext, host: Host, slowdown: int = 1, script: str = ""
) -> tuple[Page, float]:
    for earlier in context.pages[1:]:
        earlier.close()
    page = context.new_page()
    page.add_init_script(script)
    page.wait_for_timeout(1000)  # The browser's own work after a launch or a closed tab.
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(host.url)
    wait_until_ready(page)
    return page, page.evaluate("readyAt") / 1000


def time_when_shown(page: Page, selector: str) -> float:
    page.locator(selector).first.wait_for(state="attached")
    seconds: float = page.evaluate("performance.now()") / 1000
    return seconds


def throw_and_ask(page: Page, host: Host) -> None:
    page.goto(host.url + BOARD)
    page.locator('#play [data-key="primary"]').click()
    page.locator("#hint").click()


def on_a_laptop(playwright: Playwright, site: Path, name: str) -> Times:
    with Host(site, cache_seconds=600) as host, new_profile(playwright) as context:
        page, first = visit(context, host)
        if (site / "sw.js").exists():
            time_when_shown(page, "html[data-snapshot]")
        yield f"{name}, first visit", first
        for _ in range(RETURN_VISITS):
            yield f"{name}, return visit", visit(context, host)[1]


def on_a_slow_phone(playwright: Playwright, gzipped_site: Path) -> Times:
    with (
        Host(gzipped_site, cache_seconds=600, gzipped=True) as host,  # As GitHub Pages does.
        new_profile(playwright) as context,
    ):
        host.line = Line(PHONE_BITS_PER_SECOND)
        page, first = visit(context, host, PHONE_SLOWDOWN)
        yield "Slow phone, home at a first visit", page.evaluate(HOME_AT)
        yield "Slow phone, first visit", first
        throw_and_ask(page, host)
        yield "Slow phone, first hint", time_when_shown(page, "#hints .hint-move")
        yield "Slow phone, stored for offline play", time_when_shown(page, "html[data-offline]")
        time_when_shown(page, "html[data-snapshot=kept]")
        yield from returns_on_a_slow_phone(context, host)


def only_returns(playwright: Playwright, site: Path) -> Times:
    """Spares the minute of a slow first visit."""
    with Host(site, cache_seconds=600) as host, new_profile(playwright) as context:
        throw_and_ask(page := visit(context, host)[0], host)
        time_when_shown(page, "html[data-snapshot=kept]")
        host.line = Line(PHONE_BITS_PER_SECOND)
        yield from returns_on_a_slow_phone(context, host)


def make_a_pick(page: Page) -> None:
    """Take the hint, and think for a moment before leaving."""
    page.locator("#hints .hint-move").first.click()
    page.wait_for_timeout(5000)


def come_back(context: BrowserContext, host: Host, script: str = "") -> tuple[Page, float]:
    page, ready_at = visit(context, host, PHONE_SLOWDOWN, script + GO_ON_WITH_THE_GAME)
    board_at = page.wait_for_function("() => window.boardAt").json_value() / 1000
    return page, max(ready_at, board_at)


def returns_on_a_slow_phone(context: BrowserContext, host: Host) -> Times:
    """The first return has only the machine code that the browser kept from the first visit."""
    make_a_pick(context.pages[-1])
    page, seconds = come_back(context, host)
    yield "Slow phone, first return visit", seconds
    salt_of_the_snapshot = page.evaluate(SALT)
    for _ in range(RETURN_VISITS):
        for event, script in ((WITH_SNAPSHOT, ""), (WITHOUT_SNAPSHOT, HIDE_THE_SNAPSHOT)):
            page, seconds = come_back(context, host, script)
            if (page.evaluate(SALT) == salt_of_the_snapshot) != (event == WITH_SNAPSHOT):
                raise RuntimeError(f"Python did not start as it should for this: {event}")
            yield "Slow phone, home at a return visit", page.evaluate(HOME_AT)
            yield event, seconds


def report(times: list[tuple[str, float]]) -> None:
    medians = {}
    for event in dict(times):
        seconds = [taken for name, taken in times if name == event]
        medians[event] = statistics.median(seconds)
        print(f"{event}: median {medians[event]:.1f} s ({min(seconds):.1f} to {max(seconds):.1f})")
    if WITH_SNAPSHOT in medians:
        print(f"The snapshot saves {medians[WITHOUT_SNAPSHOT] - medians[WITH_SNAPSHOT]:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--runs", type=int, default=3, help="0 gives only the sizes")
    parser.add_argument("--only", choices=("laptop", "phone", "snapshot"))
    args = parser.parse_args()
    files = read_folder(args.site)
    print(sizes.summary(files))
    parts = [args.only] if args.only else ["laptop", "phone"]

    times: list[tuple[str, float]] = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        empty, gzipped = Path(folder, "empty"), Path(folder, "gzipped")
        if "laptop" in parts:
            make_empty_site(empty)
        if "phone" in parts:
            write({name: gzip.compress(content, 6) for name, content in files.items()}, gzipped)
        for _ in range(args.runs):  # In turns, so that a busy moment costs all alike.
            if "laptop" in parts:
                times += on_a_laptop(playwright, args.site, "Laptop")
                times += on_a_laptop(playwright, empty, "Laptop, empty page")
            if "phone" in parts:
                times += on_a_slow_phone(playwright, gzipped)
            if "snapshot" in parts:
                times += only_returns(playwright, args.site)
    report(times)


if __name__ == "__main__":
    main()
