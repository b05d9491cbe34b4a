"""What can be done to a game. Each of these enters by `Referee.enter`."""

from dataclasses import dataclass
from typing import TypeAlias

from outfox_engine import Event, Record


@dataclass(frozen=True)
class Play:
    """Moves or dice, whether from a finger, a computer, the seed or the keypad."""

    events: tuple[Event, ...]
    seat: int | None = None
    """The seat of the computer that makes them. At a live table it may move beside others."""


@dataclass(frozen=True)
class Rewind:
    """Take back all but the first `count` events."""

    count: int


@dataclass(frozen=True)
class Correct:
    """Go on with another record of the same game, as when a die was entered wrongly."""

    record: Record


@dataclass(frozen=True)
class Hear:
    """Follow a live table, at which other devices have moved or the connection has changed."""


Input: TypeAlias = Play | Rewind | Correct | Hear
