"""A move that is half made, and the choices that are left in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from outfox_engine import AnyDie, Move, Position
from outfox_web.page.model.board import keys


@dataclass(frozen=True)
class Selection:
    """What the player has touched so far."""

    die: AnyDie | None = None
    joker: int | None = None
    """The number that a joker is to give the die."""
    box: str | None = None
    """The key of a box that can be marked in several ways."""
    is_passing: bool = False


NOTHING = Selection()
PASSING = Selection(is_passing=True)
"""Pass comes up right where Throw was, so giving up a choice takes a second touch elsewhere."""


@dataclass(frozen=True)
class Choices:
    position: Position
    selection: Selection = NOTHING

    @cached_property
    def of_die(self) -> list[Move]:
        """The moves of the selected die, with any joker or none."""
        return [move for move in self.position.legal_moves() if move.die is self.selection.die]

    @cached_property
    def jokers(self) -> dict[str, int]:
        """By key, the numbers with which a joker would make the die fit."""
        numbers = sorted({move.joker for move in self.of_die if move.joker})
        return {keys.joker_key(number): number for number in numbers}

    @cached_property
    def by_box(self) -> dict[str, list[Move]]:
        """The moves that go on from the selection, by the key of their box."""
        position = self.position
        boxes: dict[str, list[Move]] = {}
        for move in self.of_die:
            if move.joker == self.selection.joker and (target := position.target(move)):
                boxes.setdefault(keys.box_key(*target), []).append(move)
        return boxes

    @property
    def moves(self) -> list[Move]:
        return [move for moves in self.by_box.values() for move in moves]

    @property
    def only_box(self) -> str | None:
        return next(iter(self.by_box)) if len(self.by_box) == 1 else None

    @cached_property
    def asked_box(self) -> str | None:
        """The box whose options are shown. With nothing else to choose, it need not be touched."""
        is_settled = self.selection.joker or not self.jokers
        box = self.selection.box or (self.only_box if is_settled else None)
        return box if box and len(self.by_box[box]) > 1 else None

    @cached_property
    def options(self) -> dict[str, Move]:
        """By key, the ways to mark the asked box. Moves that write the same share one."""
        moves = self.by_box[self.asked_box] if self.asked_box else ()
        return {option_key(self.position, move): move for move in moves}


def option_key(position: Position, move: Move) -> str:
    """It names the area's marks after the move."""
    step = position.marks(move)[0]
    assert step.area is not None
    return f"option-{step.area.key}-{step.sheet.marks[step.area]:x}"


def matched_move(position: Position, moves: Iterable[Move]) -> Move | None:
    """One of these moves to which matching dice would add crosses."""
    move = next((m for m in moves if m.area is not None and m.area.kind.crosses_matches), None)
    return move if move and position.after(move).further_crosses else None
