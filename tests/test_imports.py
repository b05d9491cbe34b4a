"""Imports run one way: from cli to web, solver and engine, and from features to what they share."""

import ast
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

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


def feature_of(module):
    return module.split(".")[3] if module.startswith("outfox_web.page.features.") else None


def test_nothing_imports_a_feature_but_the_feature_itself():
    borrowed = [
        (module, other)
        for module, others in IMPORTS.items()
        for other in others
        if feature_of(other) not in {None, feature_of(module)}
    ]
    assert {"daily", "review"} < set(map(feature_of, IMPORTS))
    assert borrowed == []
