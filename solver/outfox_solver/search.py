"""Looks through crosses, returns and extra dice to the next throw, where the network takes over.

Searches are generators that pause after each position they expand, so a worker can attend to other
things.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from outfox_engine import DONE, Move, Phase, Position

from .evaluator import Estimate
from .outlook import Outlook
from .tree import ADVICE_LIMITS, NO_NODE, ROOT, next_to_expand

_EXPANSIONS_PER_SLICE = 8

_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[None, None, _Result]
Appraisal: TypeAlias = Callable[[Move, Estimate], int]
"""What an estimate is worth to the mover in `POINT`s, in a line that starts with this move."""


class Line(NamedTuple):
    """Moves in a row by one player, with the estimate after them and what that is worth."""

    value: int
    moves: tuple[Move, ...]
    estimate: Estimate


@dataclass(slots=True)
class _Node:
    """`tree.next_to_expand` explains the fields."""

    position: Position
    moves: tuple[Move, ...]
    estimate: Estimate
    value: int
    pending: bool
    parent: int
    leaf: int
    first: int = 0
    end: int = 0

    @property
    def order(self) -> str:
        return str(self.moves[-1])


def is_open(position: Position) -> bool:
    """Whether the player who just moved has another choice to make before any dice fall."""
    phase = position.phase
    if phase is Phase.EXTRAS:
        return position.sheet.extras > 0
    return phase is Phase.CROSS or phase is Phase.RETURN


def best_first(line: Line) -> tuple[int, str]:
    return -line.value, str(line.moves[0])


def for_points(_first_move: Move, estimate: Estimate) -> int:
    return estimate.mean


def search(position: Position, outlook: Outlook, appraise: Appraisal) -> Steps[list[Line]]:
    """A line for each legal move, best first."""
    nodes = [_Node(position, (), Estimate(0), 0, pending=False, parent=NO_NODE, leaf=ROOT)]
    at = ROOT
    while at != NO_NODE:
        node = nodes[at]
        node.first = len(nodes)
        for move in node.position.legal_moves():
            result, moves = node.position.after(move), (*node.moves, move)
            estimate = outlook(result)
            value = appraise(moves[0], estimate)
            nodes.append(_Node(result, moves, estimate, value, is_open(result), at, len(nodes)))
        node.end = len(nodes)
        yield
        at = next_to_expand(nodes, at, len(nodes) - 1, ADVICE_LIMITS)
    leaves = (nodes[node.leaf] for node in nodes[nodes[ROOT].first : nodes[ROOT].end])
    return sorted((Line(leaf.value, leaf.moves, leaf.estimate) for leaf in leaves), key=best_first)


def completed(
    position: Position, moves: tuple[Move, ...], outlook: Outlook, appraise: Appraisal
) -> tuple[Move, ...]:
    """Where a line stops short of a throw or `done`, the network's favourites go on."""
    for move in moves:
        position = position.after(move)
    while position.phase in {Phase.CROSS, Phase.RETURN, Phase.EXTRAS}:
        choices = sorted(position.legal_moves(), key=str) if is_open(position) else [DONE]
        values = {move: appraise(moves[0], outlook(position.after(move))) for move in choices}
        moves += (max(values, key=values.__getitem__),)
        position = position.after(moves[-1])
    return moves


def sliced(steps: Steps[_Result]) -> Steps[_Result]:
    """The same work with fewer pauses."""
    while True:
        try:
            for _ in range(_EXPANSIONS_PER_SLICE):
                next(steps)
        except StopIteration as stop:
            result: _Result = stop.value
            return result
        yield
