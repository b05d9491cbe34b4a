"""Drives the built site in a real browser, for tests and benchmarks. Needs the `dev` extra."""

import json
import os
import shutil
import threading
import time
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, Worker

from outfox_web.server import SiteHandler, SiteServer

PATIENCE_MILLISECONDS = 90_000
SUB_PATH = "games/outfox/"
BOARD = "#open=board"
"""After the site's address, it leads past the home screen."""

# Those that call home or interfere, as in Playwright's own list, which this one replaces; and the
# address bar's pages, which take a second of processor time in each new profile.
_UNWANTED_FEATURES = (
    "AimEnabled,DestroyProfileOnBrowserClose,DialMediaRouteProvider,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate,"
    "WebUIOmniboxAimPopup,WebUIOmniboxPopup"
)
_QUIET_CHROMIUM = (
    f"--disable-features={_UNWANTED_FEATURES}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
)
# V8 spends seconds on optimising Python's WebAssembly, which a short visit never earns back.
# With these it optimises only the hottest functions.
_FRUGAL_CHROMIUM = (
    "--js-flags=--wasm-tiering-budget=1000000000 --no-wasm-inlining --wasm-lazy-validation",
    "--disable-gpu",
)


def chromium_options(*, frugal: bool = False) -> dict[str, Any]:
    """The browser named in OUTFOX_CHROMIUM, or else the system's, or else Playwright's own.

    A `frugal` one starts the page with far less work, but its timings are not a player's.
    """
    names = ["chromium", "chromium-browser", "google-chrome"]
    arguments = list(_QUIET_CHROMIUM)
    if frugal:
        names.insert(0, "chromium-headless-shell")
        arguments += _FRUGAL_CHROMIUM
    path = os.environ.get("OUTFOX_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return {"executable_path": path, "args": arguments}


def launch_chromium(playwright: Playwright, *, frugal: bool = False) -> Browser:
    return playwright.chromium.launch(**chromium_options(frugal=frugal))


def _prepare_python(context: BrowserContext, statements: str) -> None:
    """Run JavaScript on each page's `pyodide`, before that runs any of the game."""
    context.add_init_script(
        f"""(window.preparations ??= []).push((pyodide) => {{ {statements} }});
        Object.defineProperty(window, "pyodide", {{ configurable: true, set(value) {{
            for (const prepare of preparations) prepare(value);
            Object.defineProperty(window, "pyodide", {{ value }});
        }} }});"""
    )


def fix_dice(context: BrowserContext) -> None:
    """Give every load the same series of new games. OUTFOX_SEED, a number, chooses another."""
    seed = int(os.environ.get("OUTFOX_SEED", "0"))
    _prepare_python(context, f'pyodide.runPython("import random; random.seed({seed})");')


def put_off_the_solver(context: BrowserContext) -> None:
    """Start the solver's worker at its first request, and not as soon as the board is there."""
    _prepare_python(
        context,
        """const { registerJsModule } = pyodide;
        pyodide.registerJsModule = (name, module) => {
            const { startSolver } = module;
            if (startSolver) module.startSolver = (...listeners) => {
                let post;
                return (text) => (post ??= startSolver(...listeners))(text);
            };
            registerJsModule(name, module);
        };""",
    )


def delay_answers(context: BrowserContext, milliseconds: int) -> None:
    """Hold back what the solver and the database answer, to show up a test that does not wait."""
    context.add_init_script(
        f"""for (const [kind, name] of [[Worker, "onmessage"], [IDBTransaction, "oncomplete"]]) {{
            const {{ set }} = Object.getOwnPropertyDescriptor(kind.prototype, name);
            Object.defineProperty(kind.prototype, name, {{ set(handler) {{
                set.call(this, handler && ((event) => setTimeout(handler, {milliseconds}, event)));
            }} }});
        }}"""
    )


def wait_until_ready(page: Page) -> None:
    settled = page.locator("html[data-state=ready], html[data-state=failed]")
    settled.wait_for(state="attached", timeout=PATIENCE_MILLISECONDS)
    if settled.get_attribute("data-state") == "failed":
        raise RuntimeError("The page failed to start; its console says why")


class Line:
    """A slow connection, which all requests share."""

    LATENCY_SECONDS = 0.15

    def __init__(self, bits_per_second: float) -> None:
        self._bits_per_second = bits_per_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        """Wait as long as it takes to send this many bytes."""
        with self._lock:
            arrival = max(self._free_at, time.monotonic()) + 8 * size / self._bits_per_second
            self._free_at = arrival
        time.sleep(max(0, arrival - time.monotonic()))


class Host:
    """A static host with the site under a sub-path. It can be redeployed, damaged and stopped."""

    def __init__(self, folder: Path, *, cache_seconds: int = 0, gzipped: bool = False) -> None:
        """With `gzipped`, the files in `folder` are packed already, and are sent as such."""
        self.folder = folder
        self.missing: set[str] = set()
        """A file whose path holds one of these texts is not found."""
        self.line: Line | None = None
        self.is_cut_off = False
        """Breaks every connection, as a tunnel does, while the browser counts as online."""
        self.requests: list[str] = []
        host = self

        class Handler(SiteHandler):
            cache_control = f"max-age={cache_seconds}"

            def parse_request(self) -> bool:
                if host.line:
                    time.sleep(host.line.LATENCY_SECONDS)
                return super().parse_request() and not host.is_cut_off

            def send_header(self, keyword: str, value: str) -> None:
                if gzipped and keyword == "Last-Modified":  # Only files have a date.
                    super().send_header("Content-Encoding", "gzip")
                super().send_header(keyword, value)

            def copyfile(self, source: Any, outputfile: Any) -> None:
                while not host.is_cut_off and (chunk := source.read(16_384)):
                    if host.line:
                        host.line.carry(len(chunk))
                    outputfile.write(chunk)

            def do_HEAD(self) -> None:  # noqa: N802 - the base's name
                self.send_response(HTTPStatus.OK)  # The page only asks whether the host is there.
                self.end_headers()

            def do_GET(self) -> None:  # noqa: N802 - the base's name
                path = self.path.removeprefix(f"/{SUB_PATH}")
                host.requests.append(path)
                if path == "empty.html":
                    self.send_response(HTTPStatus.OK)
                    self.send_header("Content-Type", "text/html")
                    self.end_headers()
                    self.wfile.write(b"<!doctype html><link rel=icon href=icons/fox.svg>")
                elif path == self.path or any(text in path for text in host.missing):
                    self.send_error(HTTPStatus.NOT_FOUND)
                else:
                    self.directory, self.path = str(host.folder), f"/{path}"
                    # Dates count in seconds, which is too coarse for a test that redeploys.
                    del self.headers["If-Modified-Since"]
                    super().do_GET()

        self._server = SiteServer(folder, 0, Handler)
        self.url = self._server.address + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()


class Solver:
    """The shipped solver's worker in an otherwise empty page."""

    _START = """async ([language, watchdog]) => {
        const html = new DOMParser().parseFromString(await (await fetch("./")).text(), "text/html");
        const release = html.getElementById("release");
        document.head.append(release);
        document.documentElement.lang = language;
        if (!watchdog) window.setInterval = () => 0;
        const link = await import(`./${JSON.parse(release.text).folders.scripts}/solver-link.js`);
        let listener, id = 0;
        const post = link.startSolver(
            (text) => listener(JSON.parse(text)),
            (cause) => { window.ended = cause; listener?.({ trace: cause }); },
        );
        window.ask = (job, request) => new Promise((resolve, reject) => {
            const results = [];
            const asked = performance.now();
            listener = ({ result, done, ...failure }) => {
                if (!results.length) window.firstResultAfter = performance.now() - asked;
                if (result) results.push(result);
                else if (done) resolve(JSON.stringify(results));
                else reject(new Error(failure.trace ?? `Not fetched: ${failure.not_fetched}`));
            };
            const message = { id: ++id, job, request: JSON.parse(request), background: false };
            post(JSON.stringify(message));
        });
    }"""

    def __init__(
        self,
        page: Page,
        url: str,
        *,
        language: str = "en",
        watchdog: bool = False,
    ) -> None:
        """Without the page's `watchdog`, code may keep the worker busy for as long as it likes."""
        self.page = page
        page.goto(f"{url}empty.html")
        with page.expect_worker() as started:
            page.evaluate(self._START, [language, watchdog])
        self._worker: Worker = started.value

    def ask(self, job: str, request: dict[str, Any]) -> list[dict[str, Any]]:
        """Run a job to its end and return its results."""
        call = "([job, request]) => ask(job, request)"
        results: list[dict[str, Any]] = json.loads(
            self.page.evaluate(call, [job, json.dumps(request)])
        )
        return results

    def python(self, code: str) -> Any:
        """Run code in the worker's interpreter. Its last expression must be JSON data."""
        call = """async (code) => {
            while (!globalThis.pyodide) await new Promise((wake) => setTimeout(wake, 20));
            const value = await pyodide.runPythonAsync(code);
            return pyodide.pyimport("json").dumps(value);
        }"""
        return json.loads(self._worker.evaluate(call, code))
