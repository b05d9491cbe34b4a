"""Completes index.html: the static board, and what the boot script must know."""

import json
import re
from pkgutil import resolve_name

from outfox_web.builder import catalogues, icons
from outfox_web.builder.archives import Files
from outfox_web.builder.runtime import patch

VERSION_MARK = "{{version}}"

_FIRST_SCRIPTS = (
    "start-python",
    "head-start",
    "offline",
    "page-interpreter",
    "snapshot",
    "solver-link",
    "lifeline",
)
_INCLUDE = re.compile(r"<!-- build:include (\S+) -->")


def expand(template: str) -> str:
    """Put the markup that each `module:function` returns in place of its include comment."""
    return _INCLUDE.sub(lambda comment: resolve_name(comment[1])(), template)


def render(template: str, folders: dict[str, str], site: Files) -> str:
    page = expand(template)
    head = "\n".join(_head(folders, site, catalogues.static_words(page)))
    return patch(page.encode(), "<!-- build:head -->", head).decode()


def _head(folders: dict[str, str], site: Files, words: dict[str, dict[str, str]]) -> list[str]:
    pyodide, styles = folders["pyodide"], folders["styles"]
    downloads = (
        f"{pyodide}/pyodide.asm.wasm",
        f"{pyodide}/python_stdlib.zip",
        f"{pyodide}/pyodide-lock.json",
        f"{folders['page']}/page.zip",
    )
    modules = (
        *(f"{folders['scripts']}/{name}.js" for name in _FIRST_SCRIPTS),
        *(name for name in site if name.startswith(folders["pyscript"])),
        f"{pyodide}/pyodide.mjs",
        f"{pyodide}/pyodide.asm.mjs",
    )
    release = {
        "version": VERSION_MARK,
        "folders": folders,
        "downloads": {name: len(site[name]) for name in downloads},
        "words": words,
    }
    data = json.dumps(release, ensure_ascii=False).replace("<", "\\u003c")
    return [
        f'<link rel="stylesheet" href="{styles}/outfox.css">',
        f'<link rel="preload" href="{styles}/nunito.woff2" as="font" crossorigin>',
        *icons.LINKS,
        f'<script type="application/json" id="release">{data}</script>',
        '<script type="module" src="boot.js"></script>',
        *(f'<link rel="modulepreload" href="{name}">' for name in modules),
    ]
