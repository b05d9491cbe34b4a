"""Outfox's own code always says which game it means, so it cannot pick the first by forgetting.

Four public names assume the first game, because the manual shows them so.
"""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = [*ROOT.glob("*/outfox_*/**/*.py"), *ROOT.glob("benchmarks/*.py")]
ASSUMING = {
    "parse_event": (1, "rules"),
    "Table": (2, "rules"),
    "Position.start": (0, "table"),
    "Record.new": (2, "table"),
}
"""For each, the place and the name of the argument that says which game."""


def nodes():
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path, node


def forgets_the_game(call):
    if (argument := ASSUMING.get(ast.unparse(call.func))) is None:
        return False
    place, name = argument
    return len(call.args) <= place and name not in {keyword.arg for keyword in call.keywords}


def defaults_of(node):
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return [*node.args.defaults, *filter(None, node.args.kw_defaults)]
    if isinstance(node, ast.ClassDef):
        return [each.value for each in node.body if isinstance(each, ast.AnnAssign) and each.value]
    return []


def test_no_call_leaves_the_game_out_and_nothing_else_defaults_to_the_first():
    forgetful, assuming = [], []
    for path, node in nodes():
        if isinstance(node, ast.Call) and forgets_the_game(node):
            forgetful.append(f"{path}:{node.lineno}")
        if any("FIRST_GAME" in ast.unparse(default) for default in defaults_of(node)):
            assuming.append(node.name)
    assert forgetful == []
    assert sorted(assuming) == ["Table", "parse_event"]
