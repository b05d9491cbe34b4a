"""Takes out of Pyodide what it has for linking C extensions, of which the site has none.

Its WebAssembly exports over 8,000 symbols for them, and its script binds every one at each start.
"""

import io
import re

from outfox_web.builder.tools import BuildError

_HEADER_BYTES = 8
_EXPORT_SECTION = 7
# The script declares a variable for each export, and this function fills them in.
_BINDINGS = re.compile(rb"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
_EXPORT = re.compile(rb'wasmExports\["([^"]+)"\]')
_WORD = re.compile(rb"[\w$]+")


def without_unused_exports(wasm: bytes, script: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """The WebAssembly and its script, with only the exports that the script or the loader names."""
    if not (bindings := _BINDINGS.search(script)):
        raise BuildError("Pyodide's script does not bind its exports as it did")
    before, after = script[: bindings.start()], script[bindings.end() :]
    words = set(_WORD.findall(b" ".join((before, after, loader))))
    words |= {b"__indirect_function_table", b"memory"}  # The script calls these by other names.
    used = words | {word.removeprefix(b"_") for word in words}

    statements = [each for each in bindings[2].split(b";") if _EXPORT.findall(each)[0] in used]
    assigned = set(_WORD.findall(b";".join(statements)))
    variables = [name for name in bindings[1].split(b",") if name in assigned]
    function = b"var %s;function assignWasmExports(wasmExports){%s}"
    binding = function % (b",".join(variables), b";".join(statements))
    return keep_exports(wasm, used), before + binding + after


def keep_exports(wasm: bytes, names: set[bytes]) -> bytes:
    """The same module, exporting nothing but `names`."""
    source = io.BytesIO(wasm)
    parts = [source.read(_HEADER_BYTES)]
    while kind := source.read(1):
        section = source.read(_read_number(source))
        if kind[0] == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(section).items() if name in names]
            section = _number(len(kept)) + b"".join(kept)
        parts += kind, _number(len(section)), section
    return b"".join(parts)


def _exports(section: bytes) -> dict[bytes, bytes]:
    """Each entry by its name. After the name, it has a kind and an index."""
    source = io.BytesIO(section)
    entries = {}
    for _ in range(_read_number(source)):
        name = source.read(_read_number(source))
        entries[name] = _number(len(name)) + name + source.read(1) + _number(_read_number(source))
    return entries


def _read_number(source: io.BytesIO) -> int:
    """WebAssembly writes seven bits to a byte, lowest first. The eighth says that more follow."""
    more, low = divmod(source.read(1)[0], 128)
    return low + 128 * _read_number(source) if more else low


def _number(value: int) -> bytes:
    high, low = divmod(value, 128)
    return bytes([low + 128]) + _number(high) if high else bytes([low])
