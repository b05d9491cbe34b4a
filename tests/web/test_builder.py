"""What the builder ships, and what it refuses."""

import gzip
import io
import json
import re

import pytest
from PIL import Image

from outfox_web.builder import packages, sizes, sources
from outfox_web.builder.archives import unpack
from outfox_web.builder.precompile import Precompiler
from outfox_web.builder.runtime import library, patch
from outfox_web.builder.site import assemble, build, write
from outfox_web.builder.tools import BuildError

pytestmark = pytest.mark.slow  # The first build fetches the runtime.


@pytest.fixture(scope="module")
def precompiler():
    return Precompiler.find(required=False)


@pytest.fixture(scope="module")
def release(precompiler):
    return assemble(precompiler, sources.shipped())


def opened(download):
    return unpack(gzip.decompress(download))


def archive(files, name):
    (content,) = (content for path, content in files.items() if path.endswith(f"/{name}.bin"))
    return opened(content)


def test_the_same_sources_give_the_same_site(precompiler, release):
    assert assemble(precompiler, sources.shipped()) == release


def test_a_change_to_the_page_renames_nothing_else(precompiler, release):
    version, files = release
    changed = sources.shipped() | {"outfox_web/page/novelty.txt": b"new"}
    new_version, new_files = assemble(precompiler, changed)
    different = {path for path, content in new_files.items() if files.get(path) != content}
    assert new_version != version
    names = {path.rpartition("/")[2] for path in different}
    assert names == {
        "index.html",
        "sw.js",
        "page.zip.bin",
    }


def test_training_and_the_builder_stay_at_home(release):
    page, solver = (archive(release[1], name) for name in ("page.zip", "solver.zip"))
    at_home = "/kernel/|/training/|/builder/|testing|numba|numpy|wasmtime"
    assert not [name for name in page | solver if re.search(at_home, name)]
    assert not any("locale/" in name for name in page)
    assert not page.keys() & solver.keys()
    archived = sources.shipped().keys() - sources.on_demand(sources.shipped()).keys()
    weights = {name for name in archived if "/weights/" in name and ".py" not in name}
    assert weights <= solver.keys() - page.keys()


def test_the_page_gets_only_the_solver_modules_that_it_imports():
    for_page, for_worker = sources.split({
        "outfox_web/page/hints.py": b"def late():\n    from outfox_solver.near import far",
        "outfox_web/worker/job.py": b"import outfox_solver.search",
        "outfox_solver/near.py": b"from outfox_solver import far",
        "outfox_solver/far.py": b"",
        "outfox_solver/pack.jsonl": b"",
        "outfox_solver/search.py": b"",
    })  # fmt: skip
    assert for_worker.keys() == {"outfox_web/worker/job.py", "outfox_solver/search.py"}
    assert len(for_page) == 4


def test_compiled_advisers_ship_as_weights_do():
    first, sequel = (f"outfox_solver/weights/{name}.wasm" for name in ("a", "on_demand/twice-a"))
    files = {first: b"", sequel: b""}
    assert sources.split(files) == ({}, {first: b""})
    assert sources.on_demand(files) == {sequel: b""}


def test_the_downloads_stay_within_their_budgets(precompiler, release):
    if not precompiler.python:
        pytest.skip("Without Python 3.14 the standard library is not trimmed")
    assert sizes.to_a_playable_board(release[1]) <= 5.75e6
    assert sizes.for_offline_play(release[1]) <= 11e6


def test_the_standard_library_follows_the_imports_and_codecs_in_use(precompiler):
    if not precompiler.python:
        pytest.skip("Without Python 3.14 the standard library is not trimmed")
    source = b"def late():\n    from email import utils\n    b''.decode('Windows-1252')"
    before, after = (
        opened(library(precompiler, {"fox.py": text})["python_stdlib.zip.bin"]).keys()
        for text in (b"", source)
    )
    assert {"email/utils.pyc", "email/_parseaddr.pyc", "encodings/cp1252.pyc"} <= after - before
    assert "email/generator.pyc" not in after


def test_a_file_on_demand_is_in_neither_archive(precompiler, release):
    name = "outfox_solver/weights/on_demand/large.bin"
    _version, files = assemble(precompiler, sources.shipped() | {name: b"heavy"})
    (path,) = files.keys() - release[1].keys()
    assert path.endswith(name)
    assert files[path] == b"heavy"


def test_all_of_the_first_game_is_stored_and_a_sequel_only_when_chosen(release):
    for path in release[1]:
        is_a_sequels = path.rpartition("/")[2].startswith(("twice-", "cubed-"))
        assert any(mark in path for mark in sources.SEQUELS) == is_a_sequels


def test_the_service_worker_knows_every_file(release):
    files = release[1]
    listed = re.findall(r'"(\S+)": "sha256-', files["sw.js"].decode())
    assert {*listed, "sw.js"} == files.keys()


def test_the_manifest_has_its_icons(release):
    files = release[1]
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        assert "{}x{}".format(*Image.open(io.BytesIO(files[icon["src"]])).size) == icon["sizes"]


def test_every_shipped_package_has_its_notice(release):
    notices = release[1]["NOTICES.txt"].decode()
    pinned = [value for value in vars(packages).values() if isinstance(value, packages.Package)]
    assert pinned
    assert all(package.version in notices for package in pinned)


def test_the_site_holds_no_glpk(release):
    """Each routine of that GPL library names itself in its error messages."""
    (solver,) = (content for path, content in release[1].items() if path.endswith("runtime.wasm"))
    assert b"CP-SAT solver v" in solver
    assert b"glp_" not in solver


def test_a_download_with_another_hash_is_refused():
    with pytest.raises(BuildError, match="not the pinned file"):
        packages.PYODIDE.verify(b"something else")


@pytest.mark.parametrize("content", [b"pool=8", b"pool=4 pool=4"])
def test_a_patch_must_apply_exactly_once(content):
    with pytest.raises(BuildError, match="does not apply"):
        patch(content, "pool=4", "pool=0")


def test_without_python_314_the_build_says_so_and_ships_sources(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("OUTFOX_CACHE", str(tmp_path))
    monkeypatch.setenv("OUTFOX_PYTHON314", str(tmp_path / "no-such-python"))
    with pytest.raises(BuildError, match=r"Python 3\.14 was not found"):
        Precompiler.find(required=True)
    fallback = Precompiler.find(required=False)
    assert "starts more slowly" in capsys.readouterr().err
    assert opened(fallback.archive({"fox.py": b"legs = 4"})) == {"fox.py": b"legs = 4"}


def test_a_build_replaces_an_earlier_one_but_no_other_folder(tmp_path):
    write({"NOTICES.txt": b"", "stale.js": b""}, tmp_path / "dist")
    write({"NOTICES.txt": b""}, tmp_path / "dist")
    assert [path.name for path in tmp_path.rglob("*")] == ["dist", "NOTICES.txt"]
    with pytest.raises(BuildError, match="not an earlier build"):
        build(tmp_path)
