"""Download size, and the time to a playable board beside an empty PyScript page.

Both pages use the same runtime files, from a server on this computer. A cold start has a new
browser profile. Warm starts are the next two visits in that profile, with its caches on disk.
"""

import argparse
import gzip
import json
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from outfox_web.testing import PATIENCE_MILLISECONDS, Host, chromium_options, wait_until_ready

EMPTY_PAGE = """<!doctype html>
<html data-state="loading"><script type="module" src="{pyscript}/core.js"></script>
<script type="py" config='{config}'>
from js import document
document.documentElement.dataset.state = "ready"
</script></html>"""

STOPWATCH = """new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


def make_empty_site(site: Path, folder: Path) -> None:
    (pyodide,), (pyscript,) = site.glob("pyodide-*"), site.glob("pyscript-*")
    for part in (pyodide, pyscript):
        shutil.copytree(part, folder / part.name)
    config = json.dumps({"interpreter": f"./{pyodide.name}/pyodide.mjs"})
    (folder / "index.html").write_text(EMPTY_PAGE.format(pyscript=pyscript.name, config=config))


def visit(context: BrowserContext, host: Host, *, until_stored: bool) -> float:
    page = context.new_page()
    page.wait_for_timeout(1000)  # The browser's own work after a launch or a closed tab.
    page.goto(host.url)
    wait_until_ready(page)
    seconds: float = page.evaluate("readyAt") / 1000
    if until_stored:
        stored = page.locator("html[data-snapshot]")
        stored.wait_for(state="attached", timeout=PATIENCE_MILLISECONDS)
    page.close()
    return seconds


def cold_and_warm(playwright: Playwright, site: Path, *, stores_itself: bool) -> list[float]:
    with (
        tempfile.TemporaryDirectory() as profile,
        Host(site, cache_seconds=600) as host,  # As GitHub Pages allows.
        playwright.chromium.launch_persistent_context(profile, **chromium_options()) as context,
    ):
        context.add_init_script(STOPWATCH)
        return [visit(context, host, until_stored=wait) for wait in (stores_itself, False, False)]


def megabytes(site: Path, paths: set[str]) -> str:
    contents = [(site / (path or "index.html")).read_bytes() for path in paths]
    plain = sum(map(len, contents))
    packed = sum(len(gzip.compress(content, 6)) for content in contents)
    return f"{packed / 1e6:5.1f} MB gzipped, {plain / 1e6:5.1f} MB plain"


def report_sizes(site: Path) -> None:
    everything = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}

    def without(*parts: str) -> set[str]:
        return {path for path in everything if not any(part in path for part in parts)}

    later = ("cp-sat-", "protobuf-", "solver.zip", ".png", "NOTICES", "sw.js")
    print("To a playable board:  ", megabytes(site, without(*later)))
    print("Offline, with JSPI:   ", megabytes(site, without("asyncify")))
    print("Offline, without JSPI:", megabytes(site, without("cp_sat_runtime.")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    report_sizes(args.site)

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        make_empty_site(args.site, Path(folder))
        ours, theirs = [], []
        for _ in range(args.runs):  # In turns, so that a busy moment costs both alike.
            ours.append(cold_and_warm(playwright, args.site, stores_itself=True))
            theirs.append(cold_and_warm(playwright, Path(folder), stores_itself=False))
    print(f"Medians of {args.runs} runs")
    for index, start in enumerate(("Cold", "Second visit", "Third visit")):
        board, blank = (statistics.median(run[index] for run in runs) for runs in (ours, theirs))
        print(f"{start}: Outfox {board:.2f} s, empty page {blank:.2f} s, {board / blank:.2f} times")


if __name__ == "__main__":
    main()
