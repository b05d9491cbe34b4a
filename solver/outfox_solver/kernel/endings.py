"""Tries every way to end the game, once no throw remains."""

from ..features import PASSIVE_THROW
from ..machine.layouts import AREAS, TIE_BREAK_STEPS
from . import memory
from . import simulator as sim
from .search import LOWEST, add_results_of
from .tables import Tables
from .vectors import Array, Struct, compiled


@compiled
def begin(desk: Struct) -> None:
    """A small attempt keeps to the start of the table, which the processor has at hand."""
    desk.moves_met, desk.ending_places = 0, 1
    while desk.ending_places < desk.finish_limit * 8:
        desk.ending_places *= 2


@compiled
def is_cut_short(desk: Struct) -> bool:
    return bool(desk.moves_met > desk.finish_limit)


@compiled
def _has_choices(seat: Struct) -> bool:
    return bool(sim.is_open(seat) or seat.stage == PASSIVE_THROW)


@compiled
def _add_ways_on(game: Tables, nodes: Array, at: int, top: int, desk: Struct) -> int:
    """Like `add_results`, but owed marks are placed area by area where their order is no matter."""
    seat, moves = nodes[at], desk.moves
    count, area = sim.legal_moves(game, seat, moves), AREAS - 1
    while area >= 0 and not seat.owed[area]:
        area -= 1
    if game.owes_every_mark and area >= 0 and not seat.crosses:
        legal, count = count, 0
        for index in range(legal):
            moves[count] = moves[index]
            count += game.parts[moves[index], 2] == area
    return add_results_of(game, nodes, at, top, moves, count)


@compiled
def best_ending(game: Tables, nodes: Array, at: int, top: int, desk: Struct) -> int:
    """The highest rank that the seat at `at` can reach. The nodes from `top` on are free.

    It means nothing once the attempt `is_cut_short`. The endings that were found by then are kept,
    so another attempt in the same epoch goes on from there.
    """
    seat = nodes[at]
    if not _has_choices(seat):
        return int(sim.total_of(seat) * TIE_BREAK_STEPS + sim.best_area(seat))
    position = memory.key_of_ending(game, seat)
    place, key = position & desk.ending_places - 1, memory.mixed(position, desk.epoch)
    best = memory.recall(desk.endings, place, key)
    if best != memory.UNKNOWN or is_cut_short(desk):
        return best
    end = _add_ways_on(game, nodes, at, top, desk)
    desk.moves_met += end - top
    for index in range(top, end):
        best = max(best, best_ending(game, nodes, index, end, desk))
    if not is_cut_short(desk):
        memory.store(desk.endings, place, key, best)
    return best


@compiled
def note_best_line(
    game: Tables, nodes: Array, at: int, top: int, rating: Struct, desk: Struct
) -> None:
    """Writes the move that led to `nodes[at]`, and those that lead on to its best ending."""
    rating.line[0], rating.line_length = nodes[at].order, 1
    while _has_choices(nodes[at]):
        end, highest = _add_ways_on(game, nodes, at, top, desk), LOWEST
        for index in range(top, end):
            rank = best_ending(game, nodes, index, end, desk)
            if rank > highest or (rank == highest and nodes[index].order < nodes[at].order):
                at, highest = index, rank
        rating.line[rating.line_length] = nodes[at].order
        rating.line_length += 1
        top = end
