"""A small static server for the built site, on this computer only."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"


def built_site() -> Path | None:
    """The site inside an installed wheel, or else `dist` in the checkout."""
    package = Path(__file__).parent
    places = (package / "site", package.parent.parent / "dist")
    return next((place for place in places if (place / "index.html").exists()), None)


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's table of types may lack these, and browsers insist on them.
    extensions_map = {  # noqa: RUF012 - as the base declares it
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    cache_control = "no-cache"  # Left to guess, a browser may miss a rebuild.

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # A tab was closed in the middle of a download.

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base's name
        """Stay quiet."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A browser asks for many files at once.

    def __init__(self, folder: Path, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        """Port 0 takes any free one."""
        super().__init__((HOST, port), partial(handler, directory=str(folder)))

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"
