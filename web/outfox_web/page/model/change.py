"""The one value that tells the screens what has changed."""

from dataclasses import dataclass
from enum import Enum, auto

from outfox_engine import Event, Position
from outfox_web.page.model.game import Game
from outfox_web.page.model.inputs import Input


class Occasion(Enum):
    """A change that is no input to the game on the board."""

    OPENED = auto()
    """Another game has come onto the board."""
    CHOSEN = auto()
    """The player has chosen another game of the family."""
    NOTED = auto()
    """Something beside the moves has changed, such as the meta or a setting."""
    ELSEWHERE = auto()
    """A game that is not on the board has changed."""


@dataclass(frozen=True)
class Change:
    game: Game
    """The game on the board, as it is after the change. It has been saved."""
    cause: Input | Occasion
    played: tuple[Position, Event] | None = None
    """The move or throw to play out, with the position before it."""
    finishes: bool = False
    """The game has just come to its end."""
    is_copy: bool = False
    """A finished game was taken back and went another way, so play goes on in a copy."""
