"""Files that are fetched only when they are needed, and work offline from then on.

A file is one of them if it lies in a folder named `on_demand`, in any of our packages. Its name is
its import path, such as `outfox_solver/weights/on_demand/large.bin`.
"""

import pkgutil
import sys
from collections.abc import Awaitable
from typing import Any


class NotFetchedError(OSError):
    """The file is not stored yet, and the network did not deliver it. A later try may work."""


async def read(name: str) -> bytes:
    """The file's content: in the page, in the worker, or outside the browser."""
    if sys.platform != "emscripten":
        package, _, path = name.partition("/")
        return pkgutil.get_data(package, path) or b""
    import outfox_files

    content: bytes = (await _fetched(name, outfox_files.read(name))).to_bytes()
    return content


async def import_module(name: str) -> Any:
    """A JavaScript module that is bundled into one file."""
    import outfox_files

    return await _fetched(name, outfox_files.importModule(name))


async def _fetched(name: str, fetching: Awaitable[Any]) -> Any:
    from pyodide.ffi import JsException

    try:
        return await fetching
    except JsException as error:
        raise NotFetchedError(f"{name} could not be fetched") from error
