"""Files that are fetched only when they are needed, and work offline from then on.

A file is one of them if it lies in a folder named `on_demand`, in any of our packages. Its name is
its import path, such as `outfox_solver/weights/on_demand/large.bin`. Once a device has a file, each
update of the site brings its new version along.

Both functions raise `NotFetchedError` without a network, and `FileNotFoundError` for a wrong name.
A job in the worker need not catch the first: the player is then told to connect.
"""

import pkgutil
import sys
from typing import Any


class NotFetchedError(OSError):
    """The file is not stored yet, and the network did not deliver it. A later try may work."""


async def read(name: str) -> bytes:
    """The file's content: in the page, in the worker, or outside the browser."""
    if sys.platform != "emscripten":
        package, _, path = name.partition("/")
        return pkgutil.get_data(package, path) or b""
    content: bytes = (await _in_the_browser("read", name)).to_bytes()
    return content


async def import_module(name: str) -> Any:
    """A JavaScript module that is bundled into one file, whose name ends in `.js`."""
    return await _in_the_browser("importModule", name)


async def _in_the_browser(function: str, name: str) -> Any:
    """Call a function of on-demand.js."""
    import outfox_files
    from pyodide.ffi import JsException

    if not outfox_files.has(name):
        raise FileNotFoundError(f"The site has no file named {name}")
    try:
        return await getattr(outfox_files, function)(name)
    except JsException as error:
        raise NotFetchedError(f"{name} could not be fetched") from error
