"""The one value that tells the screens what has changed."""

from dataclasses import dataclass
from enum import Enum, auto

from outfox_engine import Event, Position
from outfox_web.page.model.game import Game
from outfox_web.page.model.inputs import Correct, Input
from outfox_web.page.model.line import Line


class Occasion(Enum):
    """A change that is no input to the game."""

    OPENED = auto()
    """Another game has come onto the board."""
    CHOSEN = auto()
    """The player has chosen another game of the family."""
    NOTED = auto()
    """Something beside the moves has changed, such as the meta or a setting."""
    DELETED = auto()
    """A live game has been deleted."""


@dataclass(frozen=True)
class Change:
    game: Game
    """It has been saved."""
    cause: Input | Occasion
    before: Line
    after: Line
    """Both hold what has really been played, as `Game.shared` does."""
    played: tuple[Position, Event] | None = None
    """The move or throw to play out, with the position before it."""
    is_copy: bool = False
    """A finished game was taken back and went another way, so play goes on in a copy."""
    passes_turn: bool = False
    """At a live table, the turn has come to this player or has left them."""
    is_asked_for: bool = False
    """The player has opened this game, and so wants to see it."""

    @property
    def first_new(self) -> int | None:
        """The index of the first event that was added. None if the game must be told afresh."""
        known, is_renamed = (
            self.before.events,
            self.before.record.players != self.after.record.players,
        )
        is_same = self.cause is not Occasion.OPENED and not is_renamed
        goes_on = is_same and self.after.events[: len(known)] == known
        return len(known) if goes_on else None

    @property
    def finishes(self) -> bool:
        """Whether a move has just ended the game."""
        has_ended = self.after.position.over and not self.before.position.over
        return has_ended and not isinstance(self.cause, Correct)
