"""The one function that a compiled file offers."""

from typing import Any

from numba import cfunc, types
from numba.np.numpy_support import carray

from outfox_engine.rules import Rules

from ..machine.layouts import Task
from . import playouts, rating, search
from .desk import DESK
from .evaluation import network_type
from .tables import Tables, tables_of
from .tree import ROOT
from .vectors import Struct, compiled, widened

_RATE, _PLAY_ON, _LEAVE = int(Task.RATE), int(Task.PLAY_ON), int(Task.LEAVE)


def entry_for(rules: Rules) -> Any:
    """A C function of a `Task`, a desk's address and a network's."""
    game = tables_of(rules)
    network_record = network_type(game)

    def entry(task: int, desk: Any, network: Any) -> int:
        return _serve(game, task, carray(network, 1, network_record)[0], carray(desk, 1, DESK)[0])

    signature = types.int32(types.int32, types.voidptr, types.voidptr)
    return cfunc(signature, error_model="numpy", fastmath=True)(entry)


@compiled
def _serve(game: Tables, task: int, network: Struct, desk: Struct) -> int:
    """Returns the number of ratings or outcomes, or what a pick leaves."""
    nodes = desk.nodes[:]
    nodes[ROOT], desk.spent = desk.asked[0], 0
    if task == _PLAY_ON:
        playouts.play_on(game, nodes, network, desk)
        return int(desk.samples)
    if task == _LEAVE:
        nodes[ROOT].end, desk.target, desk.wants_only_means = 1, 0, True
        return search.left_to_others(game, nodes, widened(desk.line[0]), network, desk)
    rating.rate(game, nodes, task == _RATE, network, desk)
    rating.complete_ratings(game, nodes, desk)
    return int(nodes[ROOT].end - 1)
