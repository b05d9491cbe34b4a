"""The third-party runtime as it ships: trimmed, precompiled, and patched."""

import json
from pathlib import PurePosixPath

from outfox_web.builder import packages
from outfox_web.builder.archives import Files, unpack
from outfox_web.builder.precompile import Precompiler
from outfox_web.builder.tools import BuildError

# A third of the standard library's weight, and of no use to a game. A test checks our imports.
LEFT_OUT = frozenset({
    "_pyio", "_pyrepl", "bdb", "configparser", "ctypes", "doctest", "email", "ftplib", "http",
    "imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb", "pickletools",
    "plistlib", "poplib", "pydoc", "smtplib", "socketserver", "sqlite3", "tarfile", "tomllib",
    "trace", "unittest", "wave", "wsgiref", "xml", "xmlrpc",
})  # fmt: skip


def patch(content: bytes, old: str, new: str) -> bytes:
    """Replace the one place that reads `old`. After an upgrade there may be none, or several."""
    if (count := content.count(old.encode())) != 1:
        raise BuildError(f"a patch does not apply: `{old}` occurs {count} times instead of once")
    return content.replace(old.encode(), new.encode())


def pyodide(precompiler: Precompiler) -> Files:
    files = packages.PYODIDE.files()
    library = {
        name: content
        for name, content in unpack(files["python_stdlib.zip"]).items()
        if name.partition("/")[0].removesuffix(".py") not in LEFT_OUT
    }
    files["python_stdlib.zip"] = precompiler.library(library)
    # The lock file lists hundreds of packages that the site does not hold.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    # With JSPI each task runs on a stack of its own, for `run_sync`, which we never call. Now and
    # then Chromium samples an allocation there, reads past that stack's end, and kills the tab.
    glue = "pyodide.asm.mjs"
    files[glue] = patch(files[glue], 'canConstructWasm&&"Suspending"in WebAssembly', "false")
    return files


def pyscript() -> Files:
    files = _by_base_name(packages.PYSCRIPT.files())
    del files["LICENSE"], files["pyscript.js"]
    (core,) = (name for name in files if name.startswith("core-"))
    # PyScript opens two databases for features that we do not use, and fails to start where
    # storage is forbidden. They are its package cache and its list of mounted folders.
    in_memory = "Object.assign(new Map,{sync(){},close(){}})"
    files[core] = patch(files[core], "l=new h(`${c}@${t}`)", f"l={in_memory}")
    files[core] = patch(files[core], "no=new y(eo)", "no=new Map")
    return files


def pyscript_package() -> Files:
    """PyScript's own Python. In the page's archive it is found first, already compiled."""
    module = packages.PYSCRIPT.files()["src/stdlib/pyscript.js"].decode()
    sources = json.loads(module.partition("export default")[2].strip().removesuffix(";"))
    return {f"pyscript/{name}": text.encode() for name, text in sources["pyscript"].items()}


def cp_sat() -> Files:
    # A pool of threads needs cross-origin isolation, which static hosts do not give.
    return {
        name: patch(content, "var pthreadPoolSize=4", "var pthreadPoolSize=0")
        if name.endswith(".js")
        else content
        for name, content in _by_base_name(packages.CP_SAT.files()).items()
    }


def protobuf(precompiler: Precompiler) -> Files:
    """Pure-Python protobuf and CP-SAT's messages, so one model builder feeds both solvers."""
    files = packages.PROTOBUF.files() | packages.OR_TOOLS.files()
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    markers = {f"{package}/__init__.py": b"" for package in ("google", "ortools", "ortools/sat")}
    return {"protobuf.zip": precompiler.library(markers | sources)}


def font() -> bytes:
    return packages.NUNITO.files()["files/nunito-latin-wght-normal.woff2"]


def _by_base_name(files: Files) -> Files:
    return {PurePosixPath(name).name: content for name, content in files.items()}
