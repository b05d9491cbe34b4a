"""Runs the adviser's kernel as code for this processor, so that a long benchmark ends sooner.

It is compiled from the same LLVM code as the WebAssembly file, and gives the same figures two to
three times as fast. It needs the train extra, and is kept in `.cache/` until the sources change.
"""

import ctypes
import mmap
import re
from pathlib import Path

from llvmlite import binding as llvm

from outfox_engine.rules import Rules
from outfox_solver.kernel import compiler
from outfox_solver.kernel.sources import stamp
from outfox_solver.machine import engines

_CACHE = Path(".cache/kernels")
_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p)


def use_native_code(rules: Rules) -> None:
    """From now on, this process can only advise in that game."""
    path = _CACHE / f"{rules.key}-{stamp()[-16:].decode()}.o"
    if not path.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(compiler.object_file(_this_processor(), compiler.llvm_code(rules)))
    engines.instantiate = lambda _code: _Native(path)


def _this_processor() -> llvm.TargetMachine:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_default_triple().create_target_machine(
        llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten(), opt=3, jit=True
    )


class _Native:
    write = staticmethod(lambda address, data: ctypes.memmove(address, data, len(data)))
    read = staticmethod(ctypes.string_at)

    def __init__(self, path: Path) -> None:
        for never_called in set(re.findall(rb"(?:numba_|NRT_)\w+", path.read_bytes())):
            llvm.add_symbol(never_called.decode(), 1)
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _this_processor())
        self._engine.add_object_file(str(path))
        self._engine.finalize_object()
        self.call = _ENTRY(self._engine.get_function_address("entry"))
        self._blocks: list[mmap.mmap] = []

    def allocate(self, size: int) -> int:
        self._blocks.append(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))
        return ctypes.addressof(ctypes.c_char.from_buffer(self._blocks[-1]))
