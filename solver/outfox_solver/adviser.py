"""Advice: every legal move with the final total that it leads to on average.

Advice is a function of the position alone, and a position knows nothing of dice not yet thrown.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from outfox_engine import DONE, Action, Die, Move, Phase, Position

from .network import POINT, shipped_network, weights_name
from .outlook import Outlook
from .search import Finish, Line, Search, Steps, best_first, is_finish, is_open

NEAR_TIE = 1.0
"""Moves closer than this many points count as tied: the gap between two is typically off by it."""
STINGY_MARGIN = 0.25
"""The most that a pick gives up to leave the others less. Even near-ties add up over a game."""

_EXPANSIONS_PER_SLICE = 8


class Option(NamedTuple):
    move: Move
    expected: float
    """The mover's expected final total after the move."""


class Advice(NamedTuple):
    options: tuple[Option, ...]
    """Every legal move, best first."""
    exact: bool
    """No throw remains for the mover, and each figure is the most that its move can still reach."""
    line: tuple[Move, ...]
    """The best move and the mover's next ones, up to a throw or through `done`."""


def advise(position: Position) -> Advice:
    """The advice for the seat to move. With no decision open it has no options."""
    return deque(filter(None, advise_in_steps(position)), maxlen=1)[0]


def advise_in_steps(position: Position) -> Iterator[Advice | None]:
    """Yields None between slices of work, and advice as it improves: the last is `advise`'s.

    The first advice takes bounded work. A second follows only in the last turn, where every way to
    finish is tried.
    """
    if not position.legal_moves():
        yield Advice((), exact=False, line=())
        return
    lines = yield from _sliced(Search(_outlook(position, position.mover)).lines(position))
    results = [position.after(line.moves[0]) for line in lines]
    if any(is_finish(result) and is_open(result) for result in results):
        yield _advice(position, lines, exact=False)
        lines = yield from _sliced(_with_exact_finishes(lines, results))
    exact = position.is_last_turn and all(
        line.moves[0] is DONE or is_finish(position.after(line.moves[0])) for line in lines
    )
    yield _advice(position, lines, exact=exact)


def expected_total(position: Position, seat: int) -> float:
    """What the seat will end on, on average, if it follows the advice from here."""
    if seat == position.mover and (options := advise(position).options):
        return options[0].expected
    return _outlook(position, seat)(position) / POINT


def _outlook(position: Position, seat: int) -> Outlook:
    return Outlook(shipped_network(weights_name(position.table.players)), position.table, seat)


def _sliced(steps: Steps[list[Line]]) -> Steps[list[Line]]:
    while True:
        try:
            for _ in range(_EXPANSIONS_PER_SLICE):
                next(steps)
        except StopIteration as stop:
            lines: list[Line] = stop.value
            return lines
        yield


def _with_exact_finishes(lines: list[Line], results: list[Position]) -> Steps[list[Line]]:
    finish, exact = Finish(), []
    for line, result in zip(lines, results, strict=True):
        if is_finish(result):
            rest = yield from finish.best(result)
            exact.append(Line(rest.value, (line.moves[0], *rest.moves)))
        else:
            exact.append(line)
    return sorted(exact, key=best_first)


def _advice(position: Position, lines: list[Line], *, exact: bool) -> Advice:
    if position.phase is Phase.PICK and len(position.sheets) > 1:
        lines = _stingiest_first(position, lines)
    options = tuple(Option(line.moves[0], line.value / POINT) for line in lines)
    return Advice(options, exact, _completed(position, lines[0].moves))


def _stingiest_first(position: Position, lines: list[Line]) -> list[Line]:
    """Among picks that are tied for best, the one that leaves the others least goes first.

    It takes the leader's figure, so that the list stays sorted. In the last turn figures can be
    exact, and only equal ones are tied.
    """
    top = lines[0]
    least = top.value - (0 if position.is_last_turn else round(STINGY_MARGIN * POINT))
    tied = [line for line in lines if line.value >= least and line.moves[0].action is Action.TAKE]
    if top not in tied or len(tied) == 1:
        return lines
    chosen = min(tied, key=lambda line: _left_to_others(position, line.moves[0]))
    return [chosen._replace(value=top.value), *(line for line in lines if line is not chosen)]


def _left_to_others(position: Position, pick: Move) -> int:
    """What the others can expect, in all, from the platter as this pick leaves it."""
    after = position.after(pick)
    # While dice are still in hand, nobody knows yet whether the platter will fit.
    on_offer = (None, *(after.platter if after.hand else Die))
    left = 0
    for seat in range(len(position.sheets)):
        if seat != position.mover:
            passive = position._replace(
                phase=Phase.PASSIVE_PICK, mover=seat, hand=(), platter=after.platter
            )
            moves = [move for move in passive.legal_moves() if move.die in on_offer]
            left += max(map(_outlook(position, seat), map(passive.after, moves)))
    return left


def _completed(position: Position, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Where the search stopped short of a throw or `done`, the network's favourites go on."""
    outlook = _outlook(position, position.mover)
    for move in moves:
        position = position.after(move)
    while position.phase in {Phase.CROSS, Phase.EXTRAS}:
        lines = [Line(outlook(position.after(move)), (move,)) for move in position.legal_moves()]
        moves += min(lines, key=best_first).moves
        position = position.after(moves[-1])
    return moves
