"""A move that is half made, and the choices that are left in it."""

from dataclasses import dataclass
from functools import cached_property

from outfox_engine import AnyDie, Move, Position
from outfox_web.page.board import keys


@dataclass(frozen=True)
class Selection:
    """What the player has touched so far."""

    die: AnyDie | None = None
    box: str | None = None
    """The key of a box that can be marked in several ways."""


NOTHING = Selection()


@dataclass(frozen=True)
class Choices:
    position: Position
    selection: Selection = NOTHING

    @cached_property
    def by_box(self) -> dict[str, list[Move]]:
        """The moves that go on from the selection, by the key of their box."""
        position = self.position
        boxes: dict[str, list[Move]] = {}
        for move in position.legal_moves():
            if move.die is self.selection.die and (target := position.target(move)):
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
        """The box whose options are shown. If no other can be chosen, it need not be touched."""
        box = self.selection.box or self.only_box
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
