"""The notices of the libraries that the site ships."""

from pathlib import Path

from outfox_web.builder.packages import (
    CP_SAT,
    NOSTR_TOOLS,
    NUNITO,
    OR_TOOLS,
    PROTOBUF,
    PYODIDE,
    PYSCRIPT,
    UQR,
    Package,
)

NAME = "NOTICES.txt"

_SUMMARY = f"""\
Outfox is free software under the MIT licence. It is an independent version of the dice game
Ganz schön clever and two of its sequels by Wolfgang Warsch (Schmidt Spiele), and is not endorsed
by either.

This site holds the following works of others. Their licences follow in full.

Pyodide {PYODIDE.version}, with hiwire: Mozilla Public License 2.0
    Source: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}
    It holds CPython and its standard library (Python licence), and with them:
        Emscripten, musl, Expat, libffi, mimalloc, HACL*, SipHash and error-stack-parser (MIT);
        Zstandard, the Mersenne Twister and the WIDE Project's sockets (BSD 3-Clause);
        mpdecimal (BSD 2-Clause); zlib, bzip2 and dtoa (their own licences);
        LLVM's runtime libraries (Apache License 2.0); SQLite and liblzma (no conditions).
    Changed: the standard library is trimmed and compiled, and the list of packages is emptied.
    JSPI is switched off, and so is garbage-collected WebAssembly for WebKit. The exports that only
    C extensions need are removed, and the loader takes its files ready-made. Each change is written
    out in Outfox's source, in runtime.py and linking.py of web/outfox_web/builder/, and is offered
    under the same licence.

PyScript {PYSCRIPT.version}: Apache License 2.0
    Source: https://github.com/pyscript/pyscript
    Its bundle holds polyscript and other small libraries by Andrea Giammarchi (MIT and ISC).
    Changed: its Python package and its plugins are left out, it does not watch the page for
    changes, and an empty database stands in for IndexedDB.

or-tools-wasm {CP_SAT.version}, by Axel Wickman: Apache License 2.0
    Source, with the scripts that fetch and build all of its parts:
    https://github.com/Axelwickm/or-tools-wasm/tree/v{CP_SAT.version}
    A WebAssembly build of Google OR-Tools, with Abseil (Apache License 2.0), Protocol Buffers,
    Eigen (Mozilla Public License 2.0), zlib, bzip2 and Emscripten.
    Changed: in cp_sat_runtime.js the pool of threads is empty.

Google OR-Tools {OR_TOOLS.version}, the messages of CP-SAT: Apache License 2.0
    Source: https://github.com/google/or-tools

Protocol Buffers {PROTOBUF.version}: BSD 3-Clause License
    Source: https://github.com/protocolbuffers/protobuf

nostr-tools {NOSTR_TOOLS.version}: The Unlicense
    Source: https://github.com/nbd-wtf/nostr-tools
    Its bundle holds noble-ciphers, noble-curves, noble-hashes and scure-base (MIT).
    Changed: Outfox's own functions are appended to the bundle.

uqr {UQR.version}: MIT licence
    Source: https://github.com/unjs/uqr

Nunito, from Fontsource {NUNITO.version}: SIL Open Font License 1.1
    Source: https://github.com/googlefonts/nunito
"""


def text() -> str:
    kept = Path(__file__).parent / "licences"
    licences = {
        "Apache License 2.0": _licence_of(PYSCRIPT),
        "Mozilla Public License 2.0": (kept / "MPL-2.0.txt").read_text("utf-8"),
        "Python": (kept / "Python.txt").read_text("utf-8"),
        "Protocol Buffers": _licence_of(PROTOBUF),
        "Nunito": _licence_of(NUNITO),
        "The Unlicense": _licence_of(NOSTR_TOOLS),
        "MIT and ISC": (kept / "MIT-and-ISC.txt").read_text("utf-8"),
        "BSD": (kept / "BSD.txt").read_text("utf-8"),
        "zlib, bzip2 and dtoa": (kept / "zlib-bzip2-dtoa.txt").read_text("utf-8"),
    }
    rule = "=" * 80
    sections = (f"\n\n{rule}\n{title}\n{rule}\n\n{body}" for title, body in licences.items())
    # Hosts rarely name the encoding of a text file; the mark does.
    return "\ufeff" + _SUMMARY + "".join(sections)


def _licence_of(package: Package) -> str:
    (licence,) = (content for name, content in package.files().items() if name.endswith("LICENSE"))
    return licence.decode()
