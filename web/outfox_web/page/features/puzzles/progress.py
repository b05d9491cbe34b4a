"""Which puzzles are solved, and where an unfinished one was left."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import Any

from outfox_web.storage import Store

DOCUMENT = "puzzles"
"""Holds, by puzzle id, any of: `moves`, `helped`, `solved` and `unaided`.

A flag is only ever added, so merging two backups loses none.
"""


class Progress:
    def __init__(self, store: Store, document: dict[str, Any]) -> None:
        self._store = store
        self._document = document

    @classmethod
    async def load(cls, store: Store) -> Progress:
        return cls(store, await store.document(DOCUMENT))

    def of(self, puzzle_id: str) -> dict[str, Any]:
        return _entry(self._document, puzzle_id)

    def is_solved(self, puzzle_id: str) -> bool:
        return bool(self.of(puzzle_id).get("solved"))

    def solve(self, puzzle_id: str) -> Awaitable[object]:
        unaided = {} if self.of(puzzle_id).get("helped") else {"unaided": True}
        return self.note(puzzle_id, moves="", solved=True, **unaided)

    def note(self, puzzle_id: str, **facts: object) -> Awaitable[object]:
        """Takes effect at once; await the result to store it."""

        def change(document: dict[str, Any]) -> None:
            document[puzzle_id] = _entry(document, puzzle_id) | facts

        change(self._document)
        return self._store.update_document(DOCUMENT, change)


def _entry(document: dict[str, Any], puzzle_id: str) -> dict[str, Any]:
    entry = document.get(puzzle_id)
    return entry if isinstance(entry, dict) else {}
