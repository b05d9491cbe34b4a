"""Who plays when: the table's order of turns, and the phases within one."""

from dataclasses import dataclass
from enum import Enum, auto

from .games import FIRST_GAME
from .rules import ROUNDS, Rules


class Phase(Enum):
    """What the game waits for."""

    THROW = auto()
    """A `Roll` of the dice in hand."""
    PLATTER = auto()
    """A `Platter`, in a turn whose active player has no sheet here."""
    PICK = auto()
    """The active player takes a die, rerolls or passes."""
    PASSIVE_PICK = auto()
    """A passive player takes a die or passes."""
    CROSS = auto()
    """The mover places a mark that a bonus or a sweep owes."""
    EXTRAS = auto()
    """The mover spends extra dice, or is done."""
    CHOICE = auto()
    """The mover chooses the bonus of round 4."""
    OVER = auto()
    RETURN = auto()
    """The active player takes a die back from the platter, or is ready to go on."""
    FIELDS = auto()
    """`Fields`, after a `Platter` in a game where they matter."""


@dataclass(frozen=True)
class Table:
    """How many play, and which game.

    With `own_seat` (from 0), only that player's sheet is kept, as sheet 0.
    """

    players: int = 1
    own_seat: int | None = None
    rules: Rules = FIRST_GAME

    def __post_init__(self) -> None:
        if self.players not in ROUNDS:
            raise ValueError(f"a table seats 1 to 4 players, not {self.players}")
        if self.own_seat is not None and not (self.players > 1 and self.own_seat in self.seats):
            raise ValueError(f"no seat {self.own_seat} to follow at a table of {self.players}")

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def is_solo(self) -> bool:
        return self.players == 1

    @property
    def sheets(self) -> int:
        return self.players if self.own_seat is None else 1

    @property
    def rounds(self) -> int:
        return ROUNDS[self.players]

    @property
    def turns(self) -> int:
        """Turns in a round. Solo has two: an active one, then a passive one."""
        return max(self.players, 2)

    def active_in(self, turn: int) -> int | None:
        """The sheet whose player is active in this turn of a round, if it is kept here."""
        if self.sheets > 1:
            return turn
        return 0 if turn == (self.own_seat or 0) else None
