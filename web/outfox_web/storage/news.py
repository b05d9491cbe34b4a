"""What the store has to tell the player."""

from typing import NamedTuple

from outfox_web.storage.backend import Trouble
from outfox_web.storage.formats import AnySaved


class Health(NamedTuple):
    """Saving has stopped for this reason, or works again (None)."""

    trouble: Trouble | None


class Forked(NamedTuple):
    """Another tab played this game differently, so this tab's line is now a game of its own."""

    game: AnySaved


class SetAside(NamedTuple):
    """A stored text could not be read, and is kept unchanged."""

    newer: bool


News = Health | Forked | SetAside
