"""Prints the modules of a library that some imports need: `find_imports.py LIBRARY.zip NAME...`.

It is a script, because only the browser's version of Python can parse that version's library.
"""

import ast
import sys
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.machinery import FrozenImporter
from importlib.util import resolve_name

# The library imports these inside functions, for work that a game never asks of it: debugging,
# command lines, archives, pickles, processes and sockets. Any other import of them is followed.
_NOT_FOLLOWED_FROM_FUNCTIONS = (
    *("_pyrepl", "argparse", "code", "difflib", "doctest", "getopt", "optparse", "pdb", "pydoc"),
    *("bz2", "compression", "gzip", "lzma", "py_compile", "tarfile", "zipfile"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "ctypes", "multiprocessing"),
    *("email", "http", "importlib.metadata", "ssl", "unittest", "urllib.request", "xml"),
    *("pickle", "pyodide._nodesock_transport", "tracemalloc"),
)
_ONLY_ON_WINDOWS = "asyncio.windows_"
# The interpreter has these built in, under another name.
_BUILT_IN = {
    *("_py_abc", "_pydatetime", "_pydecimal"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}


def package_of(path: str) -> str:
    return path.rpartition("/")[0].replace("/", ".")


def imports(node: ast.AST, package: str, in_function: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be an imported module, and whether the import is in a function."""
    match node:
        case ast.Import(names):
            yield from ((alias.name, in_function) for alias in names)
        case ast.ImportFrom(module, names, level):
            parent = resolve_name("." * level + (module or ""), package)
            yield from ((f"{parent}.{alias.name}", in_function) for alias in names)
        case ast.If(ast.Compare(ast.Name("__name__"))):
            pass
        case _:
            in_function |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for child in ast.iter_child_nodes(node):
                yield from imports(child, package, in_function)


@cache
def imports_of(path: str, source: bytes) -> list[tuple[str, bool]]:
    return list(imports(ast.parse(source), package_of(path)))


def modules(paths: Iterable[str]) -> dict[str, str]:
    """The path of each module, by its name."""
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in paths
        if path.endswith(".py")
    }


def needed_files(sources: dict[str, bytes], wanted: Iterable[str]) -> set[str]:
    paths = modules(sources)
    skipped = tuple(f"{name}." for name in _NOT_FOLLOWED_FROM_FUNCTIONS)
    waiting, seen = list(wanted), {"", *_BUILT_IN}
    while waiting:
        if (name := waiting.pop()) in seen or name.startswith(_ONLY_ON_WINDOWS):
            continue
        seen.add(name)
        waiting.append(name.rpartition(".")[0])
        if path := paths.get(name):
            for imported, in_function in imports_of(path, sources[path]):
                if not (in_function and f"{imported}.".startswith(skipped)):
                    waiting.append(imported)
    found = seen & paths.keys() - _BUILT_IN
    return {paths[name] for name in found if not FrozenImporter.find_spec(name)}


if __name__ == "__main__":
    with zipfile.ZipFile(sys.argv[1]) as library:
        files = {path: library.read(path) for path in library.namelist()}
    print(*sorted(needed_files(files, sys.argv[2:])), sep="\n")
