"""The part of Python's standard library that the site needs, found by following its imports."""

import ast
import encodings
import tempfile
from collections.abc import Iterator
from encodings.aliases import aliases
from functools import partial
from pathlib import Path

from outfox_web.builder import find_imports
from outfox_web.builder.archives import Files, digest, fingerprint, pack, unpack
from outfox_web.builder.tools import cached, run

# No import statement shows these. Pyodide's JavaScript and Python's C code ask for them by name.
_IMPORTED_BY_NAME = (
    *("pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyodide.webloop"),
    *("_pylong", "_strptime", "site", "traceback", "warnings"),
    *(f"encodings.{codec}" for codec in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8")),
)


def needed_by(users: Files, library: Files, python: Path) -> Files:
    """The files of `library` that `users` need. `python` must be of the library's version."""
    known = find_imports.modules(library).keys()
    pyodide_core = {name for name in known if name.startswith("_pyodide")}
    wanted = {*_IMPORTED_BY_NAME} | pyodide_core | {*_named_in(users)} & known
    script = Path(find_imports.__file__)

    def follow() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            archive = Path(folder) / "library.zip"
            archive.write_bytes(pack(library))
            paths = run(python, "-I", script, archive, *wanted).split()
        return pack({path: library[path] for path in paths})

    key = fingerprint(library | dict.fromkeys(wanted, b"") | {"": script.read_bytes()})
    return unpack(cached(f"libraries/needed-{key}.zip", follow))


def _named_in(users: Files) -> Iterator[str]:
    """Parsing would take most of a build's time, so each file's answer is cached."""
    method = b"".join(Path(file).read_bytes() for file in (__file__, find_imports.__file__))
    for path, source in users.items():
        if path.endswith(".py"):
            key = digest(method + path.encode() + source)
            yield from cached(f"names/{key}", partial(_names, path, source)).decode().split()


def _names(path: str, source: bytes) -> bytes:
    """What the file imports, with the packages above it, and each text read as a codec's name."""
    tree = ast.parse(source)
    names = set()
    for name, _in_function in find_imports.imports(tree, find_imports.package_of(path)):
        names |= {name, name.rpartition(".")[0]}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            codec = encodings.normalize_encoding(node.value[:20].lower())
            names.add(f"encodings.{aliases.get(codec, codec)}")
    return " ".join(sorted(names)).encode()
