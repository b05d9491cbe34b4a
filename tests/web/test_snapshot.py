"""What goes into the snapshot of Python's memory."""

import subprocess
import sys
from zipfile import ZipFile

FILES = {
    "toy/__init__.py": "",
    "toy/plain.py": "",
    "toy/screen/__init__.py": "import js",
    "toy/screen/title.py": "from js import title",
}

# Another interpreter runs this, because `prepare` changes the one that it is in.
PREPARE_AND_START = """
import os, sys, types
from outfox_web.snapshot import prepare
archive = sys.argv[1]
sys.path.insert(0, archive)
prepare(archive, ["toy", "toy.plain", "toy.screen", "toy.screen.title", "gone"])
print(*sorted(name for name in sys.modules if name.startswith("toy")))
os.remove(archive)
sys.modules["js"] = types.SimpleNamespace(title="Outfox")
from toy.screen.title import title
print(title, os.path.relpath(sys.modules["toy.screen"].__path__[0], archive))
"""


def test_modules_that_need_the_browser_run_later_without_being_read_again(tmp_path):
    with ZipFile(path := tmp_path / "page.zip", "w") as archive:
        for name, source in FILES.items():
            archive.writestr(name, source)
    printed = subprocess.check_output([sys.executable, "-c", PREPARE_AND_START, path], text=True)
    assert printed.splitlines() == ["toy toy.plain", "Outfox toy/screen"]
