"""What lies ahead of a line: to the next throw or through `done`, or with open dice to the end."""

from __future__ import annotations

from typing import NamedTuple

from outfox_engine import Phase, Position

from .reach import Budget
from .throws import Throws


class Course(NamedTuple):
    """The parts of a line, in the order of play. Owed crosses come before all of them."""

    choice: bool
    """The bonus of round 4."""
    active_picks: list[list[tuple[int, ...]]]
    """For each pick, the values of its throw and of each reroll."""
    passive_pick: bool
    extras: bool
    """The line may come to this turn's extra dice."""
    next_turn: Throws | None
    """The open dice, if their passive turn is still to come."""

    @classmethod
    def of(cls, position: Position, throws: Throws | None = None) -> Course:
        phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
        picks = []
        if throws:
            picks = [[roll.values for roll in rolls] for rolls in throws.ahead(position).values()]
        elif phase is Phase.PICK:
            picks = [[position.dice]]
        return cls(
            choice=position.phase is Phase.CHOICE,
            active_picks=picks,
            passive_pick=phase is Phase.PASSIVE_PICK,
            extras=bool(picks) or phase in {Phase.PASSIVE_PICK, Phase.EXTRAS},
            next_turn=throws if position.active is not None else None,
        )

    @property
    def budget(self) -> Budget:
        more = self.next_turn is not None
        picks = self.choice + len(self.active_picks) + self.passive_pick + more
        return Budget(picks, turns=self.extras + more)
