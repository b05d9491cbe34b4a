"""Compiles the kernel to one WebAssembly file for each game.

    python -m outfox_solver.kernel.compiler [GAME...]

Numba turns the Python into LLVM's code, llvmlite compiles that, and Zig's linker joins it.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from outfox_engine import GAMES
from outfox_engine.rules import Rules

from ..shipped import WEIGHTS, kernel_path
from .sources import stamp

_PLAIN_CODE = {
    "NUMBA_OPT": "0",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
}
"""Numba must hand over code that is not yet shaped for this processor or for 64-bit pointers."""
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
_LINKING = (
    "--no-entry",
    "--export=entry",
    "--strip-all",
    "--unresolved-symbols=ignore-all",
    "-z",
    "stack-size=1048576",
)
_ERROR_REPORTING = ("Py", "_Py", "numba_", "NRT_")
"""Numba's code names these for its exceptions. The kernel raises none, so they become traps."""


def llvm_code(rules: Rules) -> str:
    """The kernel with one function, `entry`. Numba must not have been imported before."""
    os.environ.update(_PLAIN_CODE)
    from .entry import entry_for

    entry = entry_for(rules)
    code: str = entry.inspect_llvm().replace("common ", "internal ")
    return code.replace(entry.native_name, "entry")


def object_file(machine: Any, code: str, *replacements: str) -> bytes:
    """Optimises the code for this target machine of llvmlite."""
    from llvmlite import binding as llvm

    module = llvm.parse_assembly(code)
    for replacement in replacements:
        module.link_in(llvm.parse_assembly(replacement))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != "entry":
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    for function in module.functions:
        if function.is_declaration and not function.name.startswith(("llvm.", *_ERROR_REPORTING)):
            raise ValueError(f"the kernel calls {function.name}, which WebAssembly lacks")
    return bytes(machine.emit_object(module))


def _linked(content: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "kernel.o"), Path(folder, "kernel")
        source.write_bytes(content)
        command = [sys.executable, "-m", "ziglang", "wasm-ld", *_LINKING]
        subprocess.run([*command, source, "-o", target], check=True)
        return target.read_bytes()


def webassembly(code: str) -> bytes:
    from llvmlite import binding as llvm

    from .vectors import pair_products_for_webassembly

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine(
        features=_FEATURES, opt=3, reloc="static", codemodel="small"
    )
    return _linked(object_file(machine, code, pair_products_for_webassembly())) + stamp()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    for key in parser.parse_args().games or GAMES:
        path = Path(str(WEIGHTS), kernel_path(GAMES[key]))
        print(f"{path}: {path.write_bytes(webassembly(llvm_code(GAMES[key])))} bytes")


if __name__ == "__main__":
    main()
