"""Tries every way to end the game, once no throw remains."""

from collections.abc import Callable
from typing import NamedTuple

from outfox_engine import DONE, AnyScore, Move, Phase, Position

from .search import Steps, is_open


class Ending(NamedTuple):
    score: AnyScore
    moves: tuple[Move, ...]


def is_finish(position: Position) -> bool:
    """Whether only crosses and extra dice stand between the mover and their final score."""
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    return phase is Phase.EXTRAS and position.is_last_turn


def is_exact(position: Position) -> bool:
    """Whether no legal move leads to another throw."""
    return position.is_last_turn and all(
        move is DONE or is_finish(position.after(move)) for move in position.legal_moves()
    )


class TooWideError(Exception):
    """There are too many ways to finish to try them all."""


class Finish:
    """Serves one seat, in positions whose dice show the same values.

    It raises `TooWideError` once it has met more moves than `limit`. A position that is known
    already counts in full again, so that the compiled twin, which remembers none, stops alike.
    """

    def __init__(self, rank: Callable[[AnyScore], int], limit: int) -> None:
        self._rank, self._limit, self._moves_met = rank, limit, 0
        self._known: dict[tuple[object, ...], tuple[Ending, int]] = {}

    def best(self, position: Position) -> Steps[Ending]:
        """The ending that ranks highest, from a position where `is_finish` holds."""
        sheet = position.sheet
        if not is_open(position):
            return Ending(sheet.score(), (DONE,))
        areas = (area.kind.summary(sheet.marks[area]) for area in sheet.rules.areas)
        fields = position.picks if sheet.rules.fields_matter else ()
        key = (*areas, sheet[2:], position.extras_used, position.further_crosses, fields)
        if key in self._known:
            self._meet(self._known[key][1])
        else:
            before = self._moves_met
            ending = yield from self.best_after_a_move(position)
            self._known[key] = ending, self._moves_met - before
        return self._known[key][0]

    def best_after_a_move(self, position: Position) -> Steps[Ending]:
        """The same from any position where `is_exact` holds."""
        yield
        moves, endings = position.legal_moves(), []
        self._meet(len(moves))
        for move in moves:
            endings.append((yield from self.starting_with(position, move)))
        highest = max(self._rank(ending.score) for ending in endings)
        tied = (ending for ending in endings if self._rank(ending.score) == highest)
        return min(tied, key=lambda ending: str(ending.moves[0]))

    def starting_with(self, position: Position, move: Move) -> Steps[Ending]:
        if move is DONE:
            return Ending(position.sheet.score(), (DONE,))
        rest = yield from self.best(position.after(move))
        return Ending(rest.score, (move, *rest.moves))

    def count_afresh(self) -> None:
        self._moves_met = 0

    def _meet(self, moves: int) -> None:
        self._moves_met += moves
        if self._moves_met > self._limit:
            raise TooWideError
