"""What a move does at once, by the rules alone."""

from collections.abc import Iterable

from outfox_engine import AnyBonus, AnyDie, Move, Phase, Position, Step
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
        self.bonuses = _earned(self.steps)
        self.area = move.area
        self.box = self.steps[0].box if self.steps else None

    @property
    def hand(self) -> tuple[AnyDie, ...] | None:
        """The dice left to throw, if this move takes a die and the turn has picks to spare."""
        is_early_pick = (
            self.position.phase is Phase.PICK and len(self.position.picks) < PICKS_PER_TURN - 1
        )
        return self.after.hand if is_early_pick and self.move.die is not None else None

    @property
    def has_future(self) -> bool:
        """Whether dice will still fall for the player."""
        return bool(turns_left(self.position) or self.after.hand)


def earned_by(position: Position, line: Iterable[Move]) -> list[AnyBonus]:
    """The bonuses that these moves earn, one after another."""
    bonuses: list[AnyBonus] = []
    for move in line:
        bonuses += _earned(position.marks(move))
        position = position.after(move)
    return bonuses


def turns_left(position: Position) -> int:
    """The turns after this one, active and passive."""
    table = position.table
    return (table.rounds - position.round + 1) * table.turns - position.turn - 1


def active_turns_left(position: Position) -> int:
    """The turns after this one in which the mover is active."""
    table = position.table
    rest_of_round = map(table.active_in, range(position.turn + 1, table.turns))
    return table.rounds - position.round + (position.mover in rest_of_round)


def _earned(steps: tuple[Step, ...]) -> tuple[AnyBonus, ...]:
    return tuple(step.prize.bonus for step in steps if step.prize and not step.lost)
