"""What a move does at once, by the rules alone."""

from collections.abc import Iterable

from outfox_engine import (
    REROLL,
    AnyArea,
    AnyDie,
    Move,
    Phase,
    Position,
    Prize,
    Sheet,
    Step,
)
from outfox_engine.bonuses import TrackPrize
from outfox_engine.rules import PICKS_PER_TURN


class Outcome:
    """One legal move, played."""

    def __init__(self, position: Position, move: Move) -> None:
        self.position = position
        self.move = move
        self.after = position.after(move)
        self.steps = position.marks(move)
        # The sheet of `after` would not do, as it may hold the next round's bonus already.
        self.sheet = self.steps[-1].sheet if self.steps else position.sheet
        self.points = self.sheet.score().total - position.sheet.score().total
        self.prizes = _earned(self.steps)
        self.bonuses = [prize.bonus for prize in self.prizes]
        self.area = move.area
        self.box = self.steps[0].box if self.steps else None

    def box_in(self, area: AnyArea) -> int | None:
        """The box that the move marks, if that is in this area."""
        return self.box if self.area is area else None

    @property
    def further_crosses(self) -> int:
        """How many crosses its die brings besides its own, by a sweep or by matching dice."""
        if self.move.die is None or not self.steps:
            return 0
        swept = sum(step.prize is None for step in self.steps[1:])
        return swept + len(self.after.further_crosses)

    @property
    def hand(self) -> tuple[AnyDie, ...] | None:
        """The dice that stay in hand, if this move is a pick or a pass and a pick is to come."""
        is_early_pick = (
            self.position.phase is Phase.PICK and len(self.position.picks) < PICKS_PER_TURN - 1
        )
        return self.after.hand if is_early_pick and self.move != REROLL else None


def earned_by(position: Position, line: Iterable[Move]) -> list[Prize | TrackPrize]:
    """The prizes that these moves earn, one after another."""
    prizes: list[Prize | TrackPrize] = []
    for move in line:
        prizes += _earned(position.marks(move))
        position = position.after(move)
    return prizes


def missing_for(prize: Prize, sheet: Sheet) -> list[int]:
    """The boxes that the prize still needs."""
    counted = prize.area.kind.counted(sheet.marks[prize.area])
    return [box for box in prize.boxes if not counted >> box & 1]


def turns_left(position: Position) -> int:
    """The turns after this one, active and passive."""
    table = position.table
    return (table.rounds - position.round + 1) * table.turns - position.turn - 1


def active_turns_left(position: Position) -> int:
    """The turns after this one in which the mover is active."""
    table = position.table
    rest_of_round = map(table.active_in, range(position.turn + 1, table.turns))
    return table.rounds - position.round + (position.mover in rest_of_round)


def _earned(steps: tuple[Step, ...]) -> list[Prize | TrackPrize]:
    return [step.prize for step in steps if step.prize and not step.lost]
