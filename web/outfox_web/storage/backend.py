"""What the store needs from a database: shelves of texts, and an atomic compare-and-swap."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import Protocol


class Shelf(StrEnum):
    """The values are the names of IndexedDB's object stores."""

    GAMES = "games"
    SUMMARIES = "summaries"
    DOCUMENTS = "documents"
    ASIDE = "aside"
    STATE = "state"


Slots = Mapping[tuple[Shelf, str], str | None]
"""Texts by shelf and key; None is an empty slot."""


class Trouble(Enum):
    """Why nothing is being saved."""

    FULL = auto()
    FORBIDDEN = auto()
    FAILED = auto()


class StorageError(Exception):
    """The database refused a read or a write, and is unchanged."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.name)
        self.trouble = trouble


class Backend(Protocol):
    """Any method may raise `StorageError`."""

    async def get(self, shelf: Shelf, key: str) -> str | None: ...

    async def keys(self, shelf: Shelf) -> list[str]: ...

    async def items(self, shelf: Shelf) -> dict[str, str]: ...

    async def swap(self, expected: Slots, writes: Slots) -> bool:
        """Make all `writes` if every slot is as `expected`, else none. True once they are safe."""


class MemoryBackend:
    """Lasts as long as the tab: for tests, and for browsers that forbid storage."""

    def __init__(self) -> None:
        self.shelves: dict[Shelf, dict[str, str]] = {shelf: {} for shelf in Shelf}

    async def get(self, shelf: Shelf, key: str) -> str | None:
        return self.shelves[shelf].get(key)

    async def keys(self, shelf: Shelf) -> list[str]:
        return list(self.shelves[shelf])

    async def items(self, shelf: Shelf) -> dict[str, str]:
        return dict(self.shelves[shelf])

    async def swap(self, expected: Slots, writes: Slots) -> bool:
        if any(self.shelves[shelf].get(key) != text for (shelf, key), text in expected.items()):
            return False
        for (shelf, key), text in writes.items():
            if text is None:
                self.shelves[shelf].pop(key, None)
            else:
                self.shelves[shelf][key] = text
        return True
