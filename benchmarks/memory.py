"""Memory over many solo games in one tab, each played by following the hints."""

import argparse
from pathlib import Path

from playwright.sync_api import CDPSession, Page, sync_playwright

from outfox_web.testing import BOARD, Host, fix_dice, launch_chromium, wait_until_ready

# Clicking from inside the page saves a round trip for each of some 5,000 moves.
PLAY_A_GAME = """async () => {
    const find = (selector) => document.querySelector(selector);
    async function when(selector) {
        const deadline = Date.now() + 60_000;
        do {
            await new Promise((wake) => setTimeout(wake));
            if (Date.now() > deadline) throw new Error(`Waited in vain for ${selector}`);
        } while (!find(selector));
        return find(selector);
    }
    find("#open-menu").click();
    (await when("#menu-new-game")).click();
    (await when("#start-game:enabled")).click();
    await when("#play:not([data-phase=over])");
    while ((await when("#play:not([data-busy])")).dataset.phase !== "over") {
        if (find("#hints").hidden) find("#hint").click();
        if (find("#hints").hidden) find("#play [data-key=primary]").click();
        else (await when("#hints[data-settled] .hint-move")).click();
    }
    (await when("#result [data-close]")).click();
}"""

CENSUS = """pyodide.runPython(`
import gc, pyodide_js
gc.collect()
f"{len(gc.get_objects())} {pyodide_js._module.HEAP8.length}"
`)"""

COLUMNS = (
    "After game",
    "Page objects",
    "Page MB",
    "Worker objects",
    "Worker MB",
    "JavaScript MB",
    "DOM nodes",
    "Listeners",
)


def measure(page: Page, devtools: CDPSession) -> list[float]:
    # Garbage may hang from Python to JavaScript and back, so each side collects more than once.
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
        in_page = page.evaluate(CENSUS)
    (solver,) = (worker for worker in page.workers if worker.url.endswith("solver-worker.js"))
    in_worker = solver.evaluate(CENSUS)
    figures: list[float] = []
    for census in (in_page, in_worker):
        objects, heap = map(int, census.split())
        figures += [objects, round(heap / 1e6, 1)]
    javascript = round(devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, 1)
    counters = devtools.send("Memory.getDOMCounters")
    return [*figures, javascript, counters["nodes"], counters["jsEventListeners"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--every", type=int, default=10, help="games between measurements")
    args = parser.parse_args()

    with sync_playwright() as playwright, Host(args.site) as host:
        page = launch_chromium(playwright).new_page(reduced_motion="reduce", locale="en-GB")
        fix_dice(page.context)
        page.goto(host.url + BOARD)
        wait_until_ready(page)
        devtools = page.context.new_cdp_session(page)
        print(*COLUMNS, sep=" | ")
        for game in range(1, args.games + 1):
            page.evaluate(PLAY_A_GAME)
            if game % args.every == 0:
                cells = zip([game, *measure(page, devtools)], COLUMNS, strict=True)
                print(*(f"{cell:>{len(title)},}" for cell, title in cells), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
