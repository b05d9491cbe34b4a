"""Tells whether a compiled file was made from the sources as they are now. It needs no Numba."""

from hashlib import sha256
from pathlib import Path

import outfox_engine
import outfox_solver

_COMPILED = {
    outfox_engine: ("areas/*.py", "games/*.py", "bits.py", "bonuses.py", "rules.py"),
    outfox_solver: (
        *("kernel/*.py", "features/*.py", "machine/layouts.py", "machine/seats.py"),
        *("aims/chance.py", "points.py", "weights_file.py"),
    ),
}


def stamp() -> bytes:
    """A custom section of WebAssembly, whose name is a hash of all that the kernel is made of."""
    digest = sha256()
    for package, patterns in _COMPILED.items():
        for pattern in patterns:
            for path in sorted(Path(package.__path__[0]).glob(pattern)):
                digest.update(path.read_bytes())
    name = digest.hexdigest().encode()
    return bytes([0, len(name) + 1, len(name)]) + name
