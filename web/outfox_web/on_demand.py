"""Files that are in neither of the site's archives, and are read only when they are needed.

A file is one of them if it lies in a folder named `on_demand`, in any of our packages. Its name is
its import path, such as `outfox_solver/weights/on_demand/forecast.bin`. They are stored for offline
play with the rest of the site, except for those of a sequel that was never chosen.

Reading raises `NotFetchedError` without a network, and `FileNotFoundError` for a wrong name.
A job in the worker need not catch the first: the player is then told to connect.
"""

import pkgutil
import sys
from typing import Any

from outfox_engine.rules import Rules


class NotFetchedError(OSError):
    """The file is not stored yet, and the network did not deliver it. A later try may work."""


class ReplacedError(NotFetchedError):
    """The host no longer has the file, because a newer release has taken this one's place."""


async def read(name: str) -> bytes:
    """The file's content: in the page, in the worker, or outside the browser."""
    if sys.platform != "emscripten":
        package, _, path = name.partition("/")
        return pkgutil.get_data(package, path) or b""
    content: bytes = (await _in_the_browser("read", _known(name))).to_bytes()
    return content


async def import_module(name: str) -> Any:
    """A JavaScript module that is bundled into one file, whose name ends in `.js`."""
    return await _in_the_browser("importModule", _known(name))


def mark_of(sequel: Rules) -> str:
    """A file belongs to the sequel if its path holds this text."""
    return f"/on_demand/{sequel.key}-"


async def store_all_of(sequel: Rules) -> bool:
    """Raises `NotFetchedError`. Gives False if the browser's storage is forbidden or full."""
    return bool(await _in_the_browser("storeAll", mark_of(sequel)))


def _known(name: str) -> str:
    import outfox_files

    if not outfox_files.has(name):
        raise FileNotFoundError(f"The site has no file named {name}")
    return name


async def _in_the_browser(function: str, name: str) -> Any:
    """Call a function of on-demand.js."""
    import outfox_files
    from pyodide.ffi import JsException

    try:
        return await getattr(outfox_files, function)(name)
    except JsException as error:
        kind = ReplacedError if "HTTP 404" in str(error) else NotFetchedError
        raise kind(f"{name} could not be fetched") from error
