"""The decisions that a line has to go through."""

from __future__ import annotations

from typing import NamedTuple

from outfox_engine import AnyArea, Phase, Position

from .layout import most_further_crosses
from .lines import next_phase
from .reach import Budget
from .throws import Throws


class Stages(NamedTuple):
    """The parts of a line, in the order of play. Marks that are owed come before all of them."""

    choice: bool
    """The line chooses the bonus of round 4."""
    active_picks: list[list[tuple[int, ...]]]
    """For each pick, the values of its throw and of each reroll."""
    passive_pick: bool
    extras: bool
    """The line may come to this turn's extra dice."""
    passive_turn: Throws | None
    """The open dice, if their passive turn has yet to be thrown."""
    further: tuple[AnyArea, ...]
    """The area of each further cross that the line may come to."""

    @classmethod
    def of(cls, position: Position, throws: Throws | None = None) -> Stages:
        phase = next_phase(position)
        picks = []
        if throws:
            picks = [[roll.values for roll in rolls] for rolls in throws.ahead(position).values()]
        elif phase is Phase.PICK:
            picks = [[position.dice]]
        is_passive_turn_thrown = position.active is None and phase is not Phase.THROW
        # Without a return, a player who has no die left in hand goes on to the extra dice.
        ends_picks = phase is Phase.RETURN and not position.hand
        return cls(
            choice=position.phase is Phase.CHOICE,
            active_picks=picks,
            passive_pick=phase is Phase.PASSIVE_PICK,
            extras=bool(picks) or ends_picks or phase in {Phase.PASSIVE_PICK, Phase.EXTRAS},
            passive_turn=None if is_passive_turn_thrown else throws,
            further=most_further_crosses(position),
        )

    @property
    def budget(self) -> Budget:
        later_turns = self.passive_turn is not None
        picks = self.choice + len(self.active_picks) + self.passive_pick + later_turns
        return Budget(picks, turns=self.extras + later_turns, further=self.further)
