"""Bytecode for the browser's Python, which about halves the time to start.

Bytecode is tied to the minor version, so pyodide-build has to run on Python 3.14.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from outfox_web.builder import signatures
from outfox_web.builder.archives import Files, digest, fingerprint, pack, pack_for_download, unpack
from outfox_web.builder.tools import (
    BuildError,
    cache_folder,
    cached,
    environment,
    run,
    say,
    write_atomically,
)

_VERSION = "3.14"
_PYODIDE_BUILD = "pyodide-build==0.39.2"
_UV = "uv==0.13.15"
_COMPILER_SETTINGS = {
    "SOURCE_DATE_EPOCH": "1000000000",  # A hash stands in for the date, so builds are repeatable.
    "PYTHONOPTIMIZE": "2",  # Leaves out docstrings and assertions.
    "PYTHONNODEBUGRANGES": "1",  # Tracebacks keep their lines, but not their columns.
}
_PREPARATION = Path(signatures.__file__).read_bytes()
_FLAVOUR = f"{_VERSION}-{digest(repr(_COMPILER_SETTINGS).encode() + _PREPARATION)}"


class Precompiler:
    """Packs Python files for import in the browser: as bytecode if `python` is given."""

    def __init__(self, python: Path | None) -> None:
        self.python = python
        """A Python of the browser's version, with pyodide-build installed."""

    @classmethod
    def find(cls, *, required: bool) -> "Precompiler":
        try:
            python = environment(f"pyodide-build-{_VERSION}", _PYODIDE_BUILD, base=_find_python)
        except BuildError as error:
            if required:
                raise
            say(f"Warning: {error}\nBuilding without bytecode: this site starts more slowly.")
            return cls(None)
        return cls(python)

    def library(self, files: Files) -> bytes:
        """Like `archive`, for third-party files, which change rarely and so are cached whole."""
        if self.python is None:
            return self.archive(files)
        name = f"libraries/{_FLAVOUR}-{fingerprint(files)}.zip.bin"
        return cached(name, lambda: self.archive(files, prepare=lambda source: source))

    def archive(
        self, files: Files, prepare: Callable[[bytes], bytes] = signatures.without_annotations
    ) -> bytes:
        """The files, ready for download. Only sources that the cache has not seen are compiled."""
        if self.python is None:
            return pack_for_download(files)
        folder = cache_folder() / f"bytecode-{_FLAVOUR}"
        places = {
            name: folder / digest(name.encode() + b"\0" + content)
            for name, content in files.items()
            if name.endswith(".py")
        }
        if new := {
            name: prepare(files[name]) for name, place in places.items() if not place.exists()
        }:
            compiled = _compile(self.python.with_name("pyodide"), new)
            for name in new:
                write_atomically(places[name], compiled[f"{name}c"])
        data = {name: content for name, content in files.items() if name not in places}
        bytecode = {f"{name}c": place.read_bytes() for name, place in places.items()}
        return pack_for_download(data | bytecode)


def _compile(command: Path, sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "sources.zip"
        archive.write_bytes(pack(sources))
        run(command, "py-compile", "--compression-level=0", archive, cwd=None, **_COMPILER_SETTINGS)
        return unpack(archive.read_bytes())


def _find_python() -> str | Path:
    for candidate in _candidates():
        with suppress(BuildError):
            if (
                run(candidate, "-c", "import sys; print(*sys.version_info[:2], sep='.')")
                == _VERSION
            ):
                return candidate
    raise BuildError(
        f"Python {_VERSION} was not found and could not be fetched. "
        "Install it, or name it in OUTFOX_PYTHON314."
    )


def _candidates() -> Iterator[str | Path]:
    """Interpreters to try: those at hand first, then those that must be fetched."""
    if chosen := os.environ.get("OUTFOX_PYTHON314"):
        yield chosen
        return
    yield sys.executable
    yield f"python{_VERSION}"

    prefix = cache_folder() / "tools" / f"python-{_VERSION}"
    fetched = prefix / ("python.exe" if os.name == "nt" else "bin/python")
    yield fetched
    for conda in filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))):
        say(f"Fetching Python {_VERSION} from conda-forge")
        with suppress(BuildError):
            channel = ("--override-channels", "--channel", "conda-forge")
            run(conda, "create", "--yes", "--prefix", prefix, *channel, f"python={_VERSION}")
            yield fetched

    say(f"Fetching Python {_VERSION} with uv")
    with suppress(BuildError):
        uv = shutil.which("uv") or environment("uv", _UV).with_name("uv")
        home = str(cache_folder() / "tools" / "uv-pythons")
        run(uv, "python", "install", "--no-bin", _VERSION, UV_PYTHON_INSTALL_DIR=home)
        yield run(uv, "python", "find", "--no-project", _VERSION, UV_PYTHON_INSTALL_DIR=home)
