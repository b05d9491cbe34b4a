"""What can happen in a game: a player's move, or dice falling. `str()` gives the record line."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple, TypeAlias

from .layout import Area, Die


class Action(Enum):
    TAKE = "take"
    EXTRA = "extra"
    BONUS = "bonus"
    REROLL = "reroll"
    PASS = "pass"
    DONE = "done"


class Move(NamedTuple):
    """A decision. It has a `box` only where the player chooses one: in yellow, or a blue bonus."""

    action: Action
    die: Die | None = None
    area: Area | None = None
    box: int | None = None

    def __str__(self) -> str:
        words = [self.action.value]
        if self.die is not None:
            words.append(self.die.letter)
        if self.area is not None:
            words.append(self.area.name.lower())
        if self.box is not None:
            row, column = divmod(self.box, 4)
            words.append(f"r{row + 1}c{column + 1}" if self.area is Area.YELLOW else str(self.box))
        return " ".join(words)


class Roll(NamedTuple):
    """A throw: six values indexed by `Die`, with 0 for each die that was not thrown."""

    values: tuple[int, ...]

    @classmethod
    def of(cls, thrown: dict[Die, int]) -> Roll:
        return cls(tuple(thrown.get(die, 0) for die in Die))

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for die in Die if self.values[die])

    def __str__(self) -> str:
        return " ".join(["roll", *(f"{die.letter}{self.values[die]}" for die in self.dice)])


class Platter(NamedTuple):
    """The platter of a turn whose active player has no sheet in this game."""

    dice: tuple[Die, ...]

    def __str__(self) -> str:
        return " ".join(["platter", *(die.letter for die in sorted(self.dice))])


Event: TypeAlias = Move | Roll | Platter

REROLL = Move(Action.REROLL)
PASS = Move(Action.PASS)
DONE = Move(Action.DONE)
