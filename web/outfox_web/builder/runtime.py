"""The third-party runtime as it ships: trimmed, precompiled, and patched."""

import json
from pathlib import Path, PurePosixPath

from outfox_web.builder import find_imports, packages, standard_library
from outfox_web.builder.archives import Files, unpack
from outfox_web.builder.precompile import Precompiler
from outfox_web.builder.tools import BuildError

# Every browser on an iPhone or iPad, and Safari elsewhere. Only the user agent tells them apart in
# a worker as it does in the page, and the two must agree to share a snapshot.
_IS_WEBKIT = r"/^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent)"


def patch(content: bytes, old: str, new: str, times: int = 1) -> bytes:
    """Replace each place that reads `old`. After an upgrade there may be more of them, or fewer."""
    if (count := content.count(old.encode())) != times:
        raise BuildError(f"a patch does not apply: `{old}` occurs {count} times, not {times}")
    return content.replace(old.encode(), new.encode())


def pyodide() -> Files:
    files = packages.PYODIDE.files()
    del files["python_stdlib.zip"]
    # The lock file lists hundreds of packages that the site does not hold.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    # With JSPI each task runs on a stack of its own, for `run_sync`, which we never call. Now and
    # then Chromium samples an allocation there, reads past that stack's end, and kills the tab.
    glue = "pyodide.asm.mjs"
    files[glue] = patch(files[glue], 'canConstructWasm&&"Suspending"in WebAssembly', "false")
    # Some versions of iOS offer garbage-collected WebAssembly and then crash on it (WebKit bug
    # 293113). Pyodide uses it in two places, and does without where it fails to compile.
    loader, trampoline = "pyodide.mjs", "getWasmTrampolineModule(){"
    files[glue] = patch(files[glue], trampoline, f"{trampoline}if({_IS_WEBKIT})throw Error();")
    compiling = "WebAssembly.compile("
    files[loader] = patch(files[loader], compiling, f"{compiling}{_IS_WEBKIT}?new Uint8Array:")
    return files


def library(precompiler: Precompiler, users: Files) -> Files:
    """The standard library for the Python files in `users`. Without Python 3.14, all of it."""
    files = unpack(packages.PYODIDE.files()["python_stdlib.zip"])
    if precompiler.python:
        files = standard_library.needed_by(users, files, precompiler.python)
    return {"python_stdlib.zip.bin": precompiler.library(files)}


def pyscript() -> Files:
    files = _by_base_name(packages.PYSCRIPT.files())
    del files["LICENSE"]
    (core,) = (name for name in files if name.startswith("core-"))
    # Each start would write out and import PyScript's Python package, which we never use.
    first, last = b"{pyscript:{", b'),ho.push("import pyscript as _pyscript")'
    package = files[core][files[core].index(first) : files[core].index(last) + len(last)]
    script = patch(files[core], package.decode(), '{}),ho.push("_pyscript = None")')
    return files | {core: (Path(__file__).parent / "preludes/pyscript.js").read_bytes() + script}


def cp_sat() -> Files:
    files = _by_base_name(packages.CP_SAT.files())
    glue = files["cp_sat_runtime.js"]
    # A pool of threads needs cross-origin isolation, which static hosts do not give.
    glue = patch(glue, "pthreadPoolSize=navigator.hardwareConcurrency", "pthreadPoolSize=0")
    return files | {"cp_sat_runtime.js": glue}


def protobuf(users: Files) -> Files:
    """Pure-Python protobuf and CP-SAT's messages, so one model builder feeds both solvers."""
    markers = {f"{package}/__init__.py": b"" for package in ("google", "ortools", "ortools/sat")}
    files = markers | packages.PROTOBUF.files() | packages.OR_TOOLS.files()
    needed = find_imports.needed_files(files | users, find_imports.modules(users))
    return {name: content for name, content in files.items() if name in needed}


def font() -> bytes:
    return packages.NUNITO.files()["files/nunito-latin-wght-normal.woff2"]


def _by_base_name(files: Files) -> Files:
    return {PurePosixPath(name).name: content for name, content in files.items()}
