"""The jobs of the adviser: hints, the computers' moves, and a whole game to compare with."""

from typing import NamedTuple

from outfox_engine import Move, Record
from outfox_engine.rules import Rules
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.pointer import NOWHERE, Pointer
from outfox_solver.played_out import PlayedOut
from outfox_web.jobs import Job

REASONS_GIVEN = 3
"""Advice has reasons for this many options. The job `REASONS` gives those of the others."""


class AdviceRequest(NamedTuple):
    record: Record
    aim: str = POINTS
    """An `Aim` as text. The advice is for points until the aim's weights have been fetched."""


class SeatOutlook(NamedTuple):
    expected: float
    chance: float


class RatedMove(NamedTuple):
    move: Move
    expected: float
    """The mover's expected final total after the move."""
    chance: float | None = None
    """Of reaching the aim, from 0 to 1. Advice for points has none."""
    standings: tuple[SeatOutlook, ...] = ()
    """Every seat's figures after the move. Advice for points has none."""
    tied: bool = False
    """It is as good as the first move, for the aim, and its reason says so."""


class AdviceResult(NamedTuple):
    options: tuple[RatedMove, ...]
    """Every legal move, best first."""
    exact: bool
    """No throw remains for the mover, so each figure is a final total and not an average."""
    line: tuple[Move, ...]
    """The best move and the mover's next ones."""
    near_tie: float
    """Moves that are closer than this many points count as tied."""
    reasons: tuple[str, ...] = ()
    """One for each of the first few options."""
    aim: str = POINTS
    """The aim that was followed, which may be points whatever was asked for."""
    final: bool = True
    """It is false for the first guess, which stands in while the adviser looks ahead."""
    pointers: tuple[Pointer, ...] = ()
    """What each of the reasons names on the board."""

    def is_tie(self, expected: float) -> bool:
        """Whether this total is as high as the first move's, as far as the adviser can tell."""
        gap = self.options[0].expected - expected
        return gap <= 0 if self.exact else gap < self.near_tie


ADVICE = Job("advice", AdviceRequest, AdviceResult)
"""A first guess if there is more to do, then the advice, and that once more with its reasons."""


class PlayOutRequest(NamedTuple):
    record: Record
    moves: tuple[Move, ...]


PLAY_OUT = Job("play_out", PlayOutRequest, tuple[PlayedOut, ...])
"""The moves, played to the end on shared dice. Each result rests on more games than the last."""


class ReasonsRequest(NamedTuple):
    record: Record
    moves: tuple[Move, ...]
    """Any moves that are legal at the end of the record."""
    aim: str = POINTS


class Reason(NamedTuple):
    move: Move
    text: str
    pointer: Pointer = NOWHERE


REASONS = Job("reasons", ReasonsRequest, Reason)
"""One result for each move, in the order asked. They are the texts that a hint would show."""


class OpponentRequest(NamedTuple):
    record: Record
    level: str
    """The value of an `outfox_solver.opponents.Level`."""


OPPONENT = Job("opponent", OpponentRequest, Move)
"""The move of a computer player at the end of the record."""


class AdviserGameRequest(NamedTuple):
    seed: str
    rules: Rules


ADVISER_GAME = Job("adviser_game", AdviserGameRequest, Move)
"""Each move of the adviser's solo game on the dice of a seed, as soon as it is made."""
