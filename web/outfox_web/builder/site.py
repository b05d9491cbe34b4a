"""Puts the site together.

Scripts, styles and runtimes lie in folders named after their content. So a page only ever loads
the files it was built with, and an update fetches only the folders that changed.
"""

import json
import re
import shutil
import tempfile
from pathlib import Path

from outfox_web.builder import (
    catalogues,
    icons,
    index,
    live_files,
    notices,
    runtime,
    sizes,
    sources,
)
from outfox_web.builder.archives import Files, digest, fingerprint, integrity, read_folder, under
from outfox_web.builder.precompile import Precompiler
from outfox_web.builder.tools import BuildError


def build(out: Path, *, require_precompiled: bool = False) -> str:
    """Write the site to `out`, in place of an earlier one, and return its version."""
    if out.exists() and any(out.iterdir()) and not (out / notices.NAME).exists():
        raise BuildError(f"{out} holds files that are not an earlier build; choose an empty folder")
    version, files = assemble(Precompiler.find(required=require_precompiled), sources.shipped())
    write(files, out)
    return version


def assemble(precompiler: Precompiler, python: Files) -> tuple[str, Files]:
    """The version and the files of a site that runs the given Python files."""
    static = read_folder(sources.STATIC)
    scripts = _take("js/", static)
    boot, service_worker = scripts.pop("boot.js"), scripts.pop("service-worker.js")
    inline = {name: scripts.pop(f"{name}.js") for name in ("preflight", "home")}
    python = python | catalogues.compiled()
    for_page, for_worker = sources.split(python)
    protobuf = runtime.protobuf(for_page | for_worker)
    parts = {
        "pyodide": runtime.pyodide(),
        "library": runtime.library(precompiler, for_page | for_worker | protobuf),
        "pyscript": runtime.pyscript(),
        "cp-sat": runtime.cp_sat(),
        "protobuf": {"protobuf.zip.bin": precompiler.library(protobuf)},
        "page": {"page.zip.bin": precompiler.archive(for_page)},
        "solver": {"solver.zip.bin": precompiler.archive(for_worker)},
        "scripts": scripts,
        "styles": {"outfox.css": _bundle(_take("css/", static)), "nunito.woff2": runtime.font()},
    }
    folders = {part: f"{part}-{fingerprint(files)[:10]}" for part, files in parts.items()}

    template = static.pop("index.html").decode()
    site = static | icons.files() | {"boot.js": boot, notices.NAME: notices.text().encode()}
    for part, files in parts.items():
        site |= under(folders[part], files)
    for name, content in (sources.on_demand(python) | live_files.files()).items():
        site[f"{sizes.ON_DEMAND}{digest(content)[:10]}/{name}"] = content

    page = index.render(template, inline, folders, site)
    version = fingerprint(site | {"index.html": page.encode(), "sw.js": service_worker})[:10]
    site["index.html"] = page.replace(index.VERSION_MARK, version).encode()
    site["sw.js"] = _with_file_list(service_worker, version, site)
    return version, site


def write(files: Files, out: Path) -> None:
    """Write beside `out` and swap, so that a failure leaves the earlier build whole."""
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".outfox-") as scratch:
        fresh = Path(scratch) / "site"
        for name, content in files.items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).write_bytes(content)
        if out.exists():
            shutil.rmtree(out)
        fresh.rename(out)


def _take(folder: str, files: Files) -> Files:
    names = [name for name in files if name.startswith(folder)]
    return {name.removeprefix(folder): files.pop(name) for name in names}


def _bundle(sheets: Files) -> bytes:
    """One style sheet, without its comments: nothing shows until all of it has arrived."""
    order = sorted(sheets, key=lambda name: (name != "base.css", name))
    return re.sub(rb"(?s)/\*.*?\*/", b"", b"\n".join(sheets[name] for name in order))


def _with_file_list(service_worker: bytes, version: str, site: Files) -> bytes:
    hashes = {name: integrity(content) for name, content in sorted(site.items())}
    release = json.dumps(
        {"version": version, "sequels": sources.SEQUELS, "files": hashes}, indent=1
    )
    return f"const RELEASE = {release};\n\n".encode() + service_worker
