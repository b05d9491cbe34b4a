"""How build.sh chooses its Python, and mends a wrong .venv."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

# It answers as Python 3.15 would, for which OR-Tools has no build.
TOO_NEW = f"""#!/bin/sh
exec "{sys.executable}" -c "import sys; sys.version_info = (3, 15, 0)
$2"
"""


@pytest.fixture
def checkout(tmp_path):
    """A checkout whose .venv and first Python on the path are too new. The second one fits."""
    for name in ("build.sh", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[1] / name, tmp_path)
    for python in (tmp_path / "bin/python3", tmp_path / ".venv/bin/python"):
        python.parent.mkdir(parents=True)
        python.write_text(TOO_NEW)
        python.chmod(0o755)
    (tmp_path / "bin/python").symlink_to(Path(sys.executable).resolve())
    return tmp_path


def build(checkout, python="", **more):
    """Pip gets no index, so the script ends as soon as it has made the .venv."""
    path = f"{checkout / 'bin'}{os.pathsep}{os.environ['PATH']}"
    variables = os.environ | {"PATH": path, "PYTHON": python, "PIP_NO_INDEX": "1"} | more
    script = checkout / "build.sh"
    return subprocess.run([script], env=variables, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_a_wrong_venv_is_made_again_with_the_first_python_that_fits(checkout):
    build(checkout)
    assert (checkout / ".venv/bin/python").resolve() == Path(sys.executable).resolve()
    assert (checkout / ".venv/bin/pip").exists()


def test_without_a_python_that_fits_one_line_says_what_to_do(checkout):
    result = build(checkout, python="python3")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "PYTHON=/path/to/it ./build.sh" in line


def test_git_bash_is_sent_to_wsl(checkout):
    result = build(checkout, OSTYPE="msys")
    assert (result.returncode, "WSL" in result.stderr) == (1, True)
