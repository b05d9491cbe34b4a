"""The build's cache folder and the outside programs it runs."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

# An isolated pip build sets these, and they would hide the packages of our own environments.
_FOREIGN_VARIABLES = ("PYTHONPATH", "PYTHONHOME", "PYTHONNOUSERSITE", "PYTHONOPTIMIZE")


class BuildError(Exception):
    """The site cannot be built. The message says why."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def cache_folder() -> Path:
    """Where downloads and compiled files are kept. All checkouts of a user share it."""
    if chosen := os.environ.get("OUTFOX_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "outfox"


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """The cache's file `name`, made first if need be."""
    path = cache_folder() / name
    if not path.exists():
        write_atomically(path, make())
    return path.read_bytes()


def write_atomically(path: Path, content: bytes) -> None:
    """Write so that an interrupted or concurrent build never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    Path(file.name).replace(path)


def run(*command: str | Path, cwd: Path | None = None, **variables: str) -> str:
    """Run a program and return what it printed."""
    inherited = {key: value for key, value in os.environ.items() if key not in _FOREIGN_VARIABLES}
    try:
        result = subprocess.run(
            command, cwd=cwd, env=inherited | variables, capture_output=True, text=True, check=False
        )
    except OSError as error:
        raise BuildError(f"{command[0]} cannot be run: {error}") from error
    if result.returncode:
        shown = " ".join(map(str, command))
        raise BuildError(f"`{shown}` failed:\n{(result.stderr or result.stdout).strip()}")
    return result.stdout.strip()


def environment(
    name: str, *requirements: str, base: Callable[[], str | Path] = lambda: sys.executable
) -> Path:
    """The Python of a cached virtual environment that holds `requirements`."""
    folder = cache_folder() / "tools" / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    receipt = folder / "installed.txt"
    wanted = "\n".join(requirements)
    if not (python.exists() and receipt.exists() and receipt.read_text() == wanted):
        run(base(), "-m", "venv", "--clear", folder)
        if requirements:
            say(f"Installing {', '.join(requirements)}")
            run(python, "-m", "pip", "install", *requirements)
        receipt.write_text(wanted)
    return python
