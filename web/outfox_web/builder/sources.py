"""Which of our own files go to the page's interpreter, and which to the worker's."""

from importlib.util import find_spec
from pathlib import Path

from outfox_engine.games import FIRST_GAME, GAMES
from outfox_web.builder import find_imports
from outfox_web.builder.archives import Files, read_folder, under
from outfox_web.on_demand import mark_of

_PACKAGES = ("outfox_engine", "outfox_solver", "outfox_web")
_NEVER_SHIPPED = (
    "outfox_solver/kernel/",
    "outfox_solver/training/",
    "outfox_web/builder/",
    "outfox_web/locale/",
    "outfox_web/server.py",
    "outfox_web/site/",
    "outfox_web/static/",
    "outfox_web/testing.py",
)
_WORKER_ONLY = ("outfox_solver/weights/", "outfox_web/worker/")
_SOLVER = "outfox_solver/"
_ON_DEMAND = "/on_demand/"

WEB = Path(__file__).parent.parent
STATIC = WEB / "static"
SEQUELS = [mark_of(rules) for rules in GAMES.values() if rules is not FIRST_GAME]
"""What the paths of the files have in them that are stored only once their game is chosen."""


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


def split(files: Files) -> tuple[Files, Files]:
    """What the page needs, and what the worker needs besides.

    Of the solver's modules, the page gets only those that it reaches by import statements.
    """
    archived = {name: content for name, content in files.items() if _ON_DEMAND not in name}
    offered = _without(_WORKER_ONLY, archived)
    roots = find_imports.modules(_without((_SOLVER,), offered))
    reached = find_imports.needed_files(offered, roots)
    for_page = {
        name: content
        for name, content in offered.items()
        if name in reached or not name.endswith(".py")
    }
    return for_page, {name: archived[name] for name in archived.keys() - for_page.keys()}


def _without(prefixes: tuple[str, ...], files: Files) -> Files:
    return {name: content for name, content in files.items() if not name.startswith(prefixes)}
