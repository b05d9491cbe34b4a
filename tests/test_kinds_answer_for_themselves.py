"""The page and the command never ask which kind an area has. They ask the kind."""

import ast
from pathlib import Path

import outfox_cli
import outfox_web
from outfox_engine import GAMES

KINDS = {
    kind.__name__
    for rules in GAMES.values()
    for area in rules.areas
    for kind in type(area.kind).__mro__
    if kind.__module__.startswith("outfox_engine")
}
DRAWINGS = Path(outfox_web.__file__).parent / "page" / "model" / "board" / "areas"


def sources():
    for package in outfox_web, outfox_cli:
        for path in Path(package.__file__).parent.rglob("*.py"):
            text = path.read_text("utf-8")
            if path.parent == DRAWINGS or any(name in text for name in (*KINDS, "engine.areas")):
                yield path, list(ast.walk(ast.parse(text)))


def test_only_the_drawings_import_a_kind():
    folders = {
        path.parent
        for path, nodes in sources()
        for node in nodes
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("outfox_engine")
        if node.module == "outfox_engine.areas" or KINDS & {alias.name for alias in node.names}
    }
    assert folders == {DRAWINGS}


def test_the_drawings_go_by_one_table_and_test_for_no_kind():
    drawings = [node for path, nodes in sources() if path.parent == DRAWINGS for node in nodes]
    assert not any(isinstance(node, ast.Match) for node in drawings)
    names = [node.id for node in drawings if isinstance(node, ast.Name)]
    assert {"isinstance", "issubclass"}.isdisjoint(names)
