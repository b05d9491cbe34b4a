"""Decides which position a search expands next. The adviser and the trainer both run this.

Each supplies the nodes: objects in the adviser, and records of an array under Numba. The search is
bounded by work and breaks ties by the moves' text, so the clock never changes an answer.
"""

from typing import Any, NamedTuple

from .points import POINT

ROOT = 0
NO_NODE = -1


class Limits(NamedTuple):
    root_margin: int
    inner_margin: int
    """A move is searched further only if it looks within its margin of the best so far."""
    work: int
    """Positions valued, after which no more are expanded."""


NO_SEARCH = Limits(0, 0, 0)
ADVICE_LIMITS = Limits(root_margin=1000 * POINT, inner_margin=2 * POINT, work=1500)
"""A review shows the figure of a bad move too, so every first move is searched."""


def is_better(one: Any, other: Any) -> bool:
    return bool(one.value > other.value or (one.value == other.value and one.order < other.order))


def next_to_expand(nodes: Any, at: int, work: int, limits: Limits) -> int:
    """Goes on after `nodes[at]` was given its children, and returns `NO_NODE` when it is done.

    A node has its `parent`, its children from `first` to before `end`, and a `value`. It is
    `pending` while more could be searched below it. Once a node's search ends, it takes the
    value and the `leaf` of its best child.
    """
    while True:
        node, pending, settled = nodes[at], NO_NODE, NO_NODE
        for child in range(node.first, node.end):
            if nodes[child].pending:
                if pending == NO_NODE or is_better(nodes[child], nodes[pending]):
                    pending = child
            elif settled == NO_NODE or is_better(nodes[child], nodes[settled]):
                settled = child
        best = settled
        if pending != NO_NODE:
            margin = limits.root_margin if at == ROOT else limits.inner_margin
            is_close = settled == NO_NODE or nodes[pending].value >= nodes[settled].value - margin
            if is_close and work < limits.work:
                nodes[pending].pending = False
                return pending
            if settled == NO_NODE or is_better(nodes[pending], nodes[settled]):
                best = pending
        if at == ROOT:
            return NO_NODE
        node.value, node.leaf = nodes[best].value, nodes[best].leaf
        at = node.parent
