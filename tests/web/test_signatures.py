"""The annotations that the builder takes off functions, and nothing else."""

import ast

import pytest

from outfox_web.builder import sources
from outfox_web.builder.signatures import without_annotations

AWKWARD = """
class Fox:
    legs: int

    async def hunt(self, größe: (int), *prey: tuple[
        str,
    ], at: "dusk: late" = lambda hour: 1) -> (
        int | None
    ):
        return 1
""".encode()


def outline(tree):
    lines = [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    return ast.dump(tree), lines


@pytest.mark.slow
def test_the_code_and_its_line_numbers_stay_as_they_are():
    shipped = (source for name, source in sources.shipped().items() if name.endswith(".py"))
    for source in (AWKWARD, *shipped):
        expected = ast.parse(source)
        for node in ast.walk(expected):
            if isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                node.returns = None
        assert outline(ast.parse(without_annotations(source))) == outline(expected)
