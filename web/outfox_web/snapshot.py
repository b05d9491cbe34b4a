"""Fills the Python whose memory later starts restore. `static/js/snapshot-worker.js` runs it."""

import gc
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType
from zipimport import ZipImportError, zipimporter


def prepare(archive: str, names: list[str]) -> None:
    """Import these modules. Those that need the browser are only read from the archive.

    The memory cannot hold anything of the browser's, so the page has to run them at each start.
    """
    sys.modules["js"] = None  # type: ignore[assignment]
    left = [name for name in names if not _can_import(name)]
    del sys.modules["js"]
    sys.meta_path.insert(0, ReadAhead(archive, left))
    gc.collect()
    gc.freeze()


def _can_import(name: str) -> bool:
    try:
        import_module(name)
    except ImportError:
        return False
    return True


class ReadAhead:
    """Finds some modules of an archive without looking, because it has read them already."""

    def __init__(self, archive: str, names: list[str]) -> None:
        self._specs: dict[str, ModuleSpec | None] = {}
        for name in names:
            with suppress(ZipImportError):
                self._specs[name] = _Loader(archive, name).find_spec(name)

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        return self._specs.pop(name, None)


class _Loader(zipimporter):
    def __init__(self, archive: str, name: str) -> None:
        super().__init__("/".join([archive, *name.split(".")[:-1]]))
        self._code = super().get_code(name)

    def get_code(self, _name: str) -> CodeType:
        return self._code
