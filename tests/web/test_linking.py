"""Taking unused exports out of Pyodide's WebAssembly and its script."""

import pytest

from outfox_web.builder.linking import keep_exports, without_unused_exports
from outfox_web.builder.tools import BuildError

HEADER = b"\0asm\1\0\0\0"
# Its 200 bytes need two bytes for their count, and they look like a section of exports.
OTHER_SECTION = b"\0\xc8\1" + b"\7" * 200


def module(*names):
    """Each export is the function with the index 300."""
    entries = b"".join(bytes([len(name)]) + name + b"\0\xac\2" for name in names)
    exports = bytes([7, len(entries) + 1, len(names)]) + entries
    return HEADER + OTHER_SECTION + exports + OTHER_SECTION


def script(*names):
    variables = b",".join(b"_" + name for name in names)
    bindings = b";".join(b'_%s=Module["_%s"]=wasmExports["%s"]' % (n, n, n) for n in names)
    return b"_malloc(1);var %s;function assignWasmExports(wasmExports){%s}" % (variables, bindings)


def test_only_the_exports_change():
    assert keep_exports(module(b"a", b"bb", b"c"), {b"c", b"a", b"d"}) == module(b"a", b"c")


def test_an_export_stays_if_the_script_or_the_loader_names_it():
    names = b"malloc", b"malloc_trim", b"free", b"sin"
    assert without_unused_exports(module(b"memory", *names), script(*names), b"e._free(t)") == (
        module(b"memory", b"malloc", b"free"),
        script(b"malloc", b"free"),
    )


def test_a_script_of_another_shape_stops_the_build():
    with pytest.raises(BuildError, match="does not bind its exports"):
        without_unused_exports(module(b"free"), b"var _free=wasmExports.free", b"")
