"""Completes index.html: the static home screen and board, and what the boot script must know."""

import json
import re
from pkgutil import resolve_name

from outfox_web.builder import catalogues, icons, sizes
from outfox_web.builder.archives import Files, integrity
from outfox_web.builder.runtime import patch

VERSION_MARK = "{{version}}"

_DOWNLOADS = {
    "wasm": ("pyodide", "pyodide.asm.wasm"),
    "library": ("library", "python_stdlib.zip.bin"),
    "page": ("page", "page.zip.bin"),
    "solver": ("solver", "solver.zip.bin"),
    "protobuf": ("protobuf", "protobuf.zip.bin"),
}
_STATIC_IMPORT = re.compile(rb'^import .* from "\./(.+)";$', re.MULTILINE)
_INCLUDE = re.compile(r"<!-- build:include (\S+) -->")


def expand(template: str) -> str:
    """Put the markup that each `module:function` returns in place of its include comment."""
    return _INCLUDE.sub(lambda comment: resolve_name(comment[1])(), template)


def render(template: str, inline: Files, folders: dict[str, str], site: Files) -> str:
    """`inline` has the scripts that go inside the page, by the names of their places in it."""
    page = expand(template)
    head = "\n".join(_head(folders, site, catalogues.static_words(page)))
    html = patch(page.encode(), "<!-- build:head -->", head)
    for name, script in inline.items():
        html = patch(html, f"<!-- build:{name} -->", f"<script>{script.decode()}</script>")
        html = patch(html, "{{" + name + "-hash}}", integrity(script))
    return html.decode()


def _with_imports(script: str, site: Files) -> set[str]:
    folder = script.rpartition("/")[0]
    imported = (f"{folder}/{name.decode()}" for name in _STATIC_IMPORT.findall(site[script]))
    return {script}.union(*(_with_imports(name, site) for name in imported))


def _download(path: str, site: Files) -> dict[str, str | int]:
    content = site[path]
    return {
        "path": path,
        "integrity": integrity(content),
        "size": len(content),
        "gzipSize": sizes.gzipped(content),
    }


def _head(folders: dict[str, str], site: Files, words: dict[str, dict[str, str]]) -> list[str]:
    pyodide, styles = folders["pyodide"], folders["styles"]
    modules = (
        "boot.js",
        *sorted(_with_imports(f"{folders['scripts']}/start-python.js", site)),
        *(name for name in site if name.startswith(folders["pyscript"])),
        f"{pyodide}/pyodide.mjs",
        f"{pyodide}/pyodide.asm.mjs",
    )
    release = {
        "version": VERSION_MARK,
        "folders": folders,
        "files": {
            key: _download(f"{folders[part]}/{name}", site)
            for key, (part, name) in _DOWNLOADS.items()
        },
        "onDemand": {
            path.partition("/")[2]: _download(path, site)
            for path in site
            if path.startswith(sizes.ON_DEMAND)
        },
        "words": words,
        "modules": modules,
    }
    data = json.dumps(release, ensure_ascii=False).replace("<", "\\u003c")
    return [
        f'<link rel="stylesheet" href="{styles}/outfox.css">',
        f'<link rel="preload" href="{styles}/nunito.woff2" as="font" crossorigin>',
        *icons.LINKS,
        f'<script type="application/json" id="release">{data}</script>',
        # Home is drawn once, when `home.js` has filled it in.
        '<link rel="expect" href="#page-end" blocking="render">',
    ]
