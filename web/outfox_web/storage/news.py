"""What the store has to tell the player."""

from dataclasses import dataclass

from outfox_web.storage.backend import Trouble
from outfox_web.storage.formats import SavedGame


@dataclass(frozen=True)
class Health:
    """Saving has stopped for this reason, or works again (None)."""

    trouble: Trouble | None


@dataclass(frozen=True)
class Forked:
    """Another tab played this game differently, so this tab's line is now a game of its own."""

    game: SavedGame


@dataclass(frozen=True)
class SetAside:
    """A stored text could not be read, and is kept unchanged."""

    newer: bool


News = Health | Forked | SetAside
