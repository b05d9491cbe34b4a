"""The notices of the libraries that the site ships."""

from pathlib import Path

from outfox_web.builder.packages import (
    CP_SAT,
    NUNITO,
    OR_TOOLS,
    PROTOBUF,
    PYODIDE,
    PYSCRIPT,
    Package,
)

NAME = "NOTICES.txt"

_SUMMARY = f"""\
Outfox is free software under the MIT licence. It is an independent version of the dice game
Ganz schön clever by Wolfgang Warsch (Schmidt Spiele), and is not endorsed by either.

This site holds the following works of others. Their licences follow in full.

Pyodide {PYODIDE.version}: Mozilla Public License 2.0
    Source: https://github.com/pyodide/pyodide
    It holds CPython and its standard library (Python licence) and is built with Emscripten (MIT).
    Changed: the standard library is trimmed and compiled, and the list of packages is emptied.

PyScript {PYSCRIPT.version}: Apache License 2.0
    Source: https://github.com/pyscript/pyscript
    Its bundle holds polyscript and other small libraries by Andrea Giammarchi (MIT and ISC).
    Changed: two caches are held in memory instead of IndexedDB.

or-tools-wasm {CP_SAT.version}, by Axel Wickman: Apache License 2.0
    Source, with the scripts that fetch and build all of its parts:
    https://github.com/Axelwickm/or-tools-wasm
    A WebAssembly build of Google OR-Tools, with Abseil (Apache License 2.0) and Protocol Buffers.
    The .wasm files also hold code of GLPK, the GNU Linear Programming Kit, which Outfox does not
    call: copyright Free Software Foundation, GNU General Public License 3 or later.
    Changed: the pool of threads is empty.

Google OR-Tools {OR_TOOLS.version}, the messages of CP-SAT: Apache License 2.0
    Source: https://github.com/google/or-tools

Protocol Buffers {PROTOBUF.version}: BSD 3-Clause License
    Source: https://github.com/protocolbuffers/protobuf

Nunito, from Fontsource {NUNITO.version}: SIL Open Font License 1.1
    Source: https://github.com/googlefonts/nunito
"""


def text() -> str:
    kept = Path(__file__).parent / "licences"
    licences = {
        "Apache License 2.0": _licence_of(PYSCRIPT),
        "Mozilla Public License 2.0": (kept / "MPL-2.0.txt").read_text("utf-8"),
        "GNU General Public License 3": (kept / "GPL-3.0.txt").read_text("utf-8"),
        "Python": (kept / "Python.txt").read_text("utf-8"),
        "Protocol Buffers": _licence_of(PROTOBUF),
        "Nunito": _licence_of(NUNITO),
        "MIT and ISC": (kept / "MIT-and-ISC.txt").read_text("utf-8"),
    }
    rule = "=" * 80
    sections = (f"\n\n{rule}\n{title}\n{rule}\n\n{body}" for title, body in licences.items())
    # Hosts rarely name the encoding of a text file; the mark does.
    return "\ufeff" + _SUMMARY + "".join(sections)


def _licence_of(package: Package) -> str:
    (licence,) = (content for name, content in package.files().items() if name.endswith("LICENSE"))
    return licence.decode()
