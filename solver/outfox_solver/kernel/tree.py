"""Decides which position a search expands next.

The search is bounded by work and breaks ties by the moves' text, so the clock never changes an
answer.
"""

from .vectors import Array, Struct, compiled

ROOT = 0
NO_NODE = -1


@compiled
def is_better(one: Struct, other: Struct) -> bool:
    return bool(one.value > other.value or (one.value == other.value and one.order < other.order))


@compiled
def next_to_expand(nodes: Array, at: int, work: int, limits: Struct) -> int:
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
