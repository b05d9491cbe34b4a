"""The third-party runtime as it ships: trimmed, precompiled, and patched."""

import json
from pathlib import Path, PurePosixPath

from outfox_web.builder import find_imports, linking, packages, standard_library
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


def _patch_span(content: bytes, first: str, last: str, new: str) -> bytes:
    """Replace all from `first` to the next `last`."""
    between = content.decode().partition(first)[2].partition(last)[0]
    return patch(content, first + between + last, new)


def pyodide() -> Files:
    files = packages.PYODIDE.files()
    loader = _pyodide_loader(files["pyodide.mjs"], json.loads(files["pyodide-lock.json"]))
    script = _pyodide_script(files["pyodide.asm.mjs"])
    wasm, script = linking.without_unused_exports(files["pyodide.asm.wasm"], script, loader)
    return {"pyodide.mjs": loader, "pyodide.asm.mjs": script, "pyodide.asm.wasm": wasm}


def _pyodide_script(script: bytes) -> bytes:
    # With JSPI each task runs on a stack of its own, for `run_sync`, which we never call. Now and
    # then Chromium samples an allocation there, reads past that stack's end, and kills the tab.
    script = patch(script, 'canConstructWasm&&"Suspending"in WebAssembly', "false")
    # Each start would compile a wrapper for every function of OpenGL, which Python never calls.
    unresolved = "if(entry.value==-1"
    script = patch(script, unresolved, f'{unresolved}&&!symName.startsWith("emscripten_gl")')
    # Some versions of iOS offer garbage-collected WebAssembly and then crash on it (WebKit bug
    # 293113). Pyodide uses it here and in its loader, and does without where it fails to compile.
    trampoline = "getWasmTrampolineModule(){"
    return patch(script, trampoline, f"{trampoline}if({_IS_WEBKIT})throw Error();")


def _pyodide_loader(loader: bytes, lock: dict[str, object]) -> bytes:
    """It fetches nothing, and takes the options `wasmModule` and `stdLibBytes` instead."""
    compiling = "WebAssembly.compile("
    changes = {
        compiling: f"{compiling}{_IS_WEBKIT}?new Uint8Array:",
        # The lock file lists hundreds of packages that the site does not hold.
        "e.lockFileContents=H(s)": f"e.lockFileContents={json.dumps(lock | {'packages': {}})}",
        "Ie(e.indexURL)": "Ie(e.wasmModule)",
        'let{binary:t,response:n}=_(e+"pyodide.asm.wasm"),': "let n,",
        "await WebAssembly.instantiate(await t,s)": (
            "{module:e,instance:await WebAssembly.instantiate(e,s)}"
        ),
        "[he(t),": "[he(e.stdLibBytes),",
        "function he(e){let t=j(e);": "function he(t){",
    }
    for old, new in changes.items():
        loader = patch(loader, old, new)
    return loader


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
    # Each start would import PyScript's Python package and its plugins, which we never use.
    package = ("{pyscript:{", '),ho.push("import pyscript as _pyscript")')
    script = _patch_span(files[core], *package, '{}),ho.push("_pyscript = None")')
    script = _patch_span(script, "Ns={codemirror:", "};", "Ns={};")
    # It would search every change to the page for more Python, at the start and at each move.
    script = patch(script, "As(n(document)),", "")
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
