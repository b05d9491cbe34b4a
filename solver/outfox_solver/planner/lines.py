"""Lines of moves, and their replay through the engine. Nothing here needs OR-Tools."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from outfox_engine import READY, Move, Phase, Position, Sheet, Track, parse_event
from outfox_engine.language import _
from outfox_engine.rules import Rules

from .games import require_open_dice, require_planner
from .throws import Throws

Line: TypeAlias = tuple[Move, ...]
"""One player's moves in order, without the throws between them."""


class Limit(NamedTuple):
    """When the solver gives up on a proof and returns the best line that it has."""

    seconds: float = 30
    work: float = math.inf
    """In CP-SAT's deterministic seconds, which stop it at the same point on every run."""


class Plan(NamedTuple):
    """The line that leaves the most points on the sheet."""

    line: Line
    total: int
    bound: int | None
    """No line leaves more than this. Without a proof, a sequel has no such figure."""
    proven: bool


class GoalPlan(NamedTuple):
    """The line that earns a goal with the fewest extra dice, and among those the most points."""

    line: Line | None
    """None if there is none (when proven), or if none was found in time (when not)."""
    bound: int
    """No line earns the goal with fewer extra dice than this."""
    proven: bool


class PlanError(RuntimeError):
    """The engine does not confirm the solver's answer, so that answer is never shown."""


def format_line(line: Line | None) -> list[str] | None:
    return None if line is None else list(map(str, line))


def parse_line(moves: Iterable[str], rules: Rules) -> Line:
    """Raises `NotationError` for a text that is not a record line; dice are left out."""
    events = (parse_event(move, rules) for move in moves)
    return tuple(event for event in events if isinstance(event, Move))


def require_decision(position: Position, throws: Throws | None = None) -> None:
    """Raises `ValueError`, with the reason in a player's words, if nothing can be planned."""
    require_planner(position.rules)
    if throws:
        require_open_dice(position.rules)
    if not (throws.thrown(position) if throws else position).legal_moves():
        raise ValueError(_("No decision is open: the game is over, or dice are to fall first"))
    if position.unseen:
        raise ValueError(_("The planner needs to know what all six dice show"))


def is_finished(start: Position, position: Position, throws: Throws | None = None) -> bool:
    """Whether a line from `start` ends here: at the next throw, or once the mover is done.

    With open dice it runs to the end of the game.
    """
    if throws:
        return position.over
    moved_on = (position.round, position.mover) != (start.round, start.mover)
    return moved_on or not position.legal_moves()


def replay(start: Position, line: Iterable[Move], throws: Throws | None = None) -> list[Position]:
    """The position before each move and after the last. Raises `IllegalMoveError`."""
    positions = [throws.thrown(start) if throws else start]
    for move in line:
        position = positions[-1].play(move)
        positions.append(throws.thrown(position) if throws else position)
    return positions


def without_returns(start: Position, moves: Iterable[Move]) -> Line:
    """The moves, with `ready` where a return is on offer. Raises `IllegalMoveError`.

    A return leads to a throw and marks nothing, so it adds nothing to a line.
    """
    line, position = [], start
    for move in (*moves, None):
        if position.phase is Phase.RETURN:
            line.append(READY)
            position = position.play(READY)
        if move is not None:
            line.append(move)
            position = position.play(move)
    return tuple(line)


def sheet_after(start: Position, line: Iterable[Move], throws: Throws | None = None) -> Sheet:
    """The mover's sheet at the end of the line."""
    return replay(start, line, throws)[-1].sheets[start.mover]


def reaches(start: Position, line: Line, total: int) -> bool:
    """Whether the line is whole, and leaves this total."""
    end = replay(start, line)[-1]
    return is_finished(start, end) and end.sheets[start.mover].score().total == total


def extras_in(start: Position, line: Line) -> int:
    """How many extra dice the line spends."""
    return sheet_after(start, line).spent[Track.EXTRA_DIE] - start.sheet.spent[Track.EXTRA_DIE]


def next_phase(position: Position) -> Phase:
    """The phase that comes once nothing is owed."""
    return position.after_crosses if position.phase is Phase.CROSS else position.phase


def throw_remains(position: Position) -> bool:
    """Whether dice may still be thrown before the mover's part of this turn ends."""
    phase = next_phase(position)
    if phase is Phase.PICK:
        return any(position.after(move).hand for move in position.legal_moves())
    return phase not in {Phase.PASSIVE_PICK, Phase.EXTRAS, Phase.OVER}
