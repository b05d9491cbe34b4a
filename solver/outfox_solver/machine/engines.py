"""Runs WebAssembly: with the browser's own engine in Pyodide, and otherwise with Wasmtime."""

import atexit
import sys
from typing import Protocol

_PAGE_BYTES = 1 << 16


class Instance(Protocol):
    def allocate(self, size: int) -> int:
        """The address of this many zeros, which are kept for good."""

    def write(self, address: int, data: bytes) -> None: ...

    def read(self, address: int, size: int) -> bytes: ...

    def call(self, task: int, desk: int, network: int) -> int: ...


def instantiate(code: bytes) -> Instance:
    return _InBrowser(code) if sys.platform == "emscripten" else _InWasmtime(code)


class _InBrowser:
    def __init__(self, code: bytes) -> None:
        from js import Uint8Array, WebAssembly
        from pyodide.ffi import to_js

        exports = WebAssembly.Instance.new(WebAssembly.Module.new(to_js(code))).exports
        self._memory, self._entry, self._view = exports.memory, exports.entry, Uint8Array.new

    def allocate(self, size: int) -> int:
        return int(self._memory.grow(-(-size // _PAGE_BYTES))) * _PAGE_BYTES

    def write(self, address: int, data: bytes) -> None:
        self._view(self._memory.buffer, address, len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._view(self._memory.buffer, address, size).to_bytes())

    def call(self, task: int, desk: int, network: int) -> int:
        return int(self._entry(int(task), desk, network))


class _InWasmtime:
    def __init__(self, code: bytes) -> None:
        import wasmtime

        config = wasmtime.Config()
        config.parallel_compilation = False  # Its threads would not survive a benchmark's fork.
        engine = wasmtime.Engine(config)
        self._store, module = wasmtime.Store(engine), wasmtime.Module(engine, code)
        for handle in (engine, module, self._store):
            atexit.register(handle.close)  # Any later, Wasmtime's own library may be gone.
        exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory, entry = exports["memory"], exports["entry"]
        assert isinstance(memory, wasmtime.Memory)
        assert isinstance(entry, wasmtime.Func)
        self._memory, self._entry = memory, entry

    def allocate(self, size: int) -> int:
        return self._memory.grow(self._store, -(-size // _PAGE_BYTES)) * _PAGE_BYTES

    def write(self, address: int, data: bytes) -> None:
        self._memory.write(self._store, data, address)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))

    def call(self, task: int, desk: int, network: int) -> int:
        result = self._entry(self._store, int(task), desk, network)
        assert isinstance(result, int)
        return result
