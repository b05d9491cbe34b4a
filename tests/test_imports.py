"""Imports run one way: from cli to web, solver and engine, and down the layers of the page."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ["outfox_engine", "outfox_solver", "outfox_web", "outfox_cli"]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts[1:]).removesuffix(".__init__"): path
    for path in ROOT.glob("*/outfox_*/**/*.py")
}


def imports_of(module):
    """Every module that this one names, also inside a function or for type checks alone."""
    path = SOURCES[module]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in SOURCES else source


IMPORTS = {module: set(imports_of(module)) for module in SOURCES}


def top(module):
    return module.partition(".")[0]


def test_a_package_imports_only_those_below_it():
    upwards = [
        (module, other)
        for module, others in IMPORTS.items()
        for other in others
        if top(other) in PACKAGES[PACKAGES.index(top(module)) + 1 :]
    ]
    assert {top(module) for module in IMPORTS} == set(PACKAGES)
    assert upwards == []


def test_the_engine_needs_only_the_standard_library():
    needed = {top(other) for name in IMPORTS if top(name) == PACKAGES[0] for other in IMPORTS[name]}
    assert needed - sys.stdlib_module_names == {PACKAGES[0]}


def test_no_module_imports_itself_by_way_of_others():
    own = {module: others & SOURCES.keys() - {module} for module, others in IMPORTS.items()}
    assert set(TopologicalSorter(own).static_order()) == set(SOURCES)  # It raises at a cycle.


PAGE = "outfox_web.page."
LAYERS = ["model", "kit", "board", "parts", "screens", "services", "main", "launch"]
BROWSER = {"js", "pyodide", "outfox_boot"}
PAGE_IMPORTS = [
    (module.split(".")[2:], other.split(".")[2:])
    for module, others in IMPORTS.items()
    for other in others
    if module.startswith(PAGE) and other.startswith(PAGE)
]
"""Each import within the page, as the two paths below it."""


def test_a_layer_of_the_page_imports_only_those_below_it():
    assert {name.split(".")[2] for name in IMPORTS if name.startswith(PAGE)} == set(LAYERS)
    assert [(a, b) for a, b in PAGE_IMPORTS if LAYERS.index(b[0]) > LAYERS.index(a[0])] == []


def test_only_the_start_imports_a_screen_or_a_service():
    borrowed = [(a, b) for a, b in PAGE_IMPORTS if b[0] in LAYERS[4:6] and a[:2] != b[:2]]
    assert {a[0] for a, _b in borrowed} == {"main"}


def test_the_shared_parts_import_each_other_in_no_circle():
    sorter = TopologicalSorter()
    for a, b in PAGE_IMPORTS:
        if a[0] == b[0] == "parts" and a[1] != b[1]:
            sorter.add(a[1], b[1])
    assert {"app", "hints", "review"} < set(sorter.static_order())


def test_the_pages_logic_reaches_no_browser():
    reached = {name for name in IMPORTS if name.startswith(f"{PAGE}model.")}
    while more := {other for name in reached for other in IMPORTS.get(name, ())} - reached:
        reached |= more
    assert "outfox_web.storage.store" in reached
    assert BROWSER.isdisjoint(map(top, reached))


@pytest.mark.parametrize(
    ("call", "caller"),
    [("game.take(", "referee"), ("store.save(", "referee"), ("solver.submit(", "query")],
)
def test_moving_saving_and_asking_each_have_one_door(call, caller):
    pages = (name for name in SOURCES if name.startswith(PAGE))
    callers = {name for name in pages if call in SOURCES[name].read_text(encoding="utf-8")}
    assert callers == {f"{PAGE}model.{caller}"}


def test_no_screen_changes_the_meta_of_the_game_on_the_board_in_place():
    """It has to go through `Referee.amending`, which saves it and tells the others."""
    in_place = re.compile(r"app\.game\.meta\.\w+ *=[^=]")
    pages = (name for name in SOURCES if name.startswith(PAGE))
    assert [name for name in pages if in_place.search(SOURCES[name].read_text("utf-8"))] == []
