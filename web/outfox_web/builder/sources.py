"""Which of our own files go to the page's interpreter, and which to the worker's."""

from importlib.util import find_spec
from pathlib import Path

from outfox_web.builder.archives import Files, read_folder, under

_PACKAGES = ("outfox_engine", "outfox_solver", "outfox_web")
_NEVER_SHIPPED = (
    "outfox_solver/training/",
    "outfox_web/builder/",
    "outfox_web/locale/",
    "outfox_web/server.py",
    "outfox_web/site/",
    "outfox_web/static/",
    "outfox_web/testing.py",
)
_WORKER_ONLY = ("outfox_solver/weights/", "outfox_web/worker/")
_PAGE_ONLY = ("outfox_web/page/", "outfox_web/sharing/", "outfox_web/storage/")
_ON_DEMAND = "/on_demand/"

WEB = Path(__file__).parent.parent
STATIC = WEB / "static"


def shipped() -> Files:
    """Our Python and its package data, by import path."""
    files: Files = {}
    for package in _PACKAGES:
        if (spec := find_spec(package)) and spec.origin:
            files |= under(package, read_folder(Path(spec.origin).parent))
    return _without(_NEVER_SHIPPED, files)


def on_demand(files: Files) -> Files:
    """The files that are in neither archive: see `outfox_web.on_demand`."""
    return {name: content for name, content in files.items() if _ON_DEMAND in name}


def for_page(files: Files) -> Files:
    return _archived(_without(_WORKER_ONLY, files))


def for_worker(files: Files) -> Files:
    return _archived(_without(_PAGE_ONLY, files))


def _archived(files: Files) -> Files:
    return {name: content for name, content in files.items() if _ON_DEMAND not in name}


def _without(prefixes: tuple[str, ...], files: Files) -> Files:
    return {name: content for name, content in files.items() if not name.startswith(prefixes)}
