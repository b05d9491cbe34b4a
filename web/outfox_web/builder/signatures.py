"""Takes the annotations off functions, as Python 3.14 compiles a second function for each."""

import ast
from collections.abc import Iterator
from itertools import accumulate

Span = tuple[int, int]


def without_annotations(source: bytes) -> bytes:
    """Every statement keeps its line, for tracebacks. The fields of classes keep their types."""
    kept, done = [], 0
    for start, end in sorted(_annotations(source)):
        kept += [source[done:start], b"\\\n" * source.count(b"\n", start, end)]
        done = end
    return b"".join([*kept, source[done:]])


def _annotations(source: bytes) -> Iterator[Span]:
    """Each with the colon or the arrow before it, and any parentheses around it."""
    line_starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def span(annotation: ast.expr, sign: bytes) -> Span:
        first = line_starts[annotation.lineno] + annotation.col_offset
        end = line_starts[annotation.end_lineno or 0] + (annotation.end_col_offset or 0)
        start = source.rindex(sign, 0, first)
        for _parenthesis in range(source.count(b"(", start, first)):
            end = source.index(b")", end) + 1
        return start, end

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg) and node.annotation:
            yield span(node.annotation, b":")
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
            yield span(node.returns, b"->")
