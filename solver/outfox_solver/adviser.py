"""Advice for points: every legal move with the final total that it leads to on average.

Advice is a function of the position alone, and a position knows nothing of dice not yet thrown.
"""

from collections import deque
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from outfox_engine import Action, Move, Phase, Position

from .evaluator import Estimate
from .finish import Finish, TooWideError, is_exact, is_finish
from .games import NoAdviserError, require_adviser
from .outlook import Outlook
from .points import POINT
from .search import Line, Steps, best_first, completed, for_points, is_open, search, sliced
from .shipped import network_for_points, shipped_evaluator

__all__ = [
    "NEAR_TIE",
    "Advice",
    "NoAdviserError",
    "Option",
    "advise",
    "advise_in_steps",
    "expected_total",
    "require_adviser",
]

NEAR_TIE = 1.0
"""Moves closer than this many points count as tied: the gap between two is typically off by it."""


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
    finish is tried, unless there are too many.
    """
    outlook = outlook_for(position, position.mover)
    if not position.legal_moves():
        yield Advice((), exact=False, line=())
        return
    lines = yield from sliced(search(position, outlook, for_points))
    results = [position.after(line.moves[0]) for line in lines] if position.is_last_turn else []
    if any(is_finish(result) and is_open(result) for result in results):
        yield _advice(position, lines, exact=False)
        try:
            lines = yield from sliced(_with_exact_finishes(position, lines))
        except TooWideError:
            return
    yield _advice(position, lines, exact=is_exact(position))


def expected_total(position: Position, seat: int) -> float:
    """What the seat will end on, on average, if it follows the advice from here."""
    if seat == position.mover and (options := advise(position).options):
        return options[0].expected
    return outlook_for(position, seat)(position).mean / POINT


def stingiest(position: Position, options: tuple[Option, ...], margin: float) -> Option:
    """Among picks within `margin` points of the best, the one that leaves the others least."""
    top = options[0]
    if position.phase is not Phase.PICK or len(position.sheets) == 1:
        return top
    close = (option for option in options if option.expected >= top.expected - margin)
    picks = [option for option in close if option.move.action is Action.TAKE]
    if top not in picks or len({pick.move.die for pick in picks}) == 1:
        return top
    return min(picks, key=lambda pick: _left_to_others(position, pick.move))


def outlook_for(position: Position, seat: int) -> Outlook:
    """The network that advises for points, looking at this seat."""
    table = position.table
    return Outlook(shipped_evaluator(table.rules, network_for_points(table)), table, seat)


def _with_exact_finishes(position: Position, lines: list[Line]) -> Steps[list[Line]]:
    finish, exact = Finish(attrgetter("total"), require_adviser(position.rules).finish_limit), []
    for line in lines:
        if is_finish(position.after(line.moves[0])):
            ending = yield from finish.starting_with(position, line.moves[0])
            total = ending.score.total * POINT
            exact.append(Line(total, ending.moves, Estimate(total)))
        else:
            exact.append(line)
    return sorted(exact, key=best_first)


def _advice(position: Position, lines: list[Line], *, exact: bool) -> Advice:
    options = tuple(Option(line.moves[0], line.value / POINT) for line in lines)
    best = stingiest(position, options, margin=0)
    moves = lines[options.index(best)].moves
    line = completed(position, moves, outlook_for(position, position.mover), for_points)
    return Advice((best, *(option for option in options if option is not best)), exact, line)


def _left_to_others(position: Position, pick: Move) -> int:
    """What the others can expect, in all, from the platter as this pick leaves it."""
    after = position.after(pick)
    # While dice are still in hand, nobody knows yet whether the platter will fit.
    on_offer = (None, *(after.platter if after.hand else position.rules.dice))
    left = 0
    for seat in range(len(position.sheets)):
        if seat != position.mover:
            # The dice keep the values that they had at the pick, as some areas add one in hand.
            passive, outlook = position.offered_to(seat, after), outlook_for(position, seat)
            moves = [move for move in passive.legal_moves() if move.die in on_offer]
            left += max(outlook(passive.after(move)).mean for move in moves)
    return left
