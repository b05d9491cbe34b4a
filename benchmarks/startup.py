"""Download size, and the time to a playable board beside an empty PyScript page.

Both pages use the same runtime files, from a server on this computer. A cold start has a new
browser profile. A warm start is the next visit in that profile.
"""

import argparse
import gzip
import json
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from outfox_web.testing import PATIENCE_MILLISECONDS, Host, launch_chromium, wait_until_ready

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
    page.goto(host.url)
    wait_until_ready(page)
    seconds: float = page.evaluate("readyAt") / 1000
    if until_stored:
        stored = page.locator("html[data-offline=ready]")
        stored.wait_for(state="attached", timeout=PATIENCE_MILLISECONDS)
    page.close()
    return seconds


def cold_and_warm(browser: Browser, host: Host, *, stores_itself: bool) -> tuple[float, float]:
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        cold = visit(context, host, until_stored=stores_itself)
        return cold, visit(context, host, until_stored=False)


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
        with Host(args.site) as outfox, Host(Path(folder)) as empty:
            browser = launch_chromium(playwright)
            ours, theirs = [], []
            for _ in range(args.runs):  # In turns, so that a busy moment costs both alike.
                ours.append(cold_and_warm(browser, outfox, stores_itself=True))
                theirs.append(cold_and_warm(browser, empty, stores_itself=False))
            print(f"Chromium {browser.version}, medians of {args.runs} runs")
    for index, start in enumerate(("Cold", "Warm")):
        board, blank = (statistics.median(run[index] for run in runs) for runs in (ours, theirs))
        print(f"{start}: Outfox {board:.2f} s, empty page {blank:.2f} s, {board / blank:.2f} times")


if __name__ == "__main__":
    main()
