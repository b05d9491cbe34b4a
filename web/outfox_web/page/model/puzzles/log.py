"""Which puzzles are solved, and where an unfinished one was left."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.storage import Json, Store

DOCUMENT = "puzzles"
"""Holds the fields of a `Standing` by puzzle id.

A flag is only ever added, so merging two backups loses none.
"""


class Standing(NamedTuple):
    moves: str
    """The moves of the attempt that was left, as `Attempt.saved_moves` gives them."""
    moved_at: float
    helped: bool
    solved: bool
    unaided: bool
    """It was solved before any hint or the solution was shown."""

    @property
    def is_begun(self) -> bool:
        return bool(self.moves) and not self.solved


class PuzzleLog:
    """A change takes effect at once; await what it returns to store it."""

    def __init__(self, store: Store, document: Json) -> None:
        self._store = store
        self._document = document

    @classmethod
    async def load(cls, store: Store) -> PuzzleLog:
        return cls(store, await store.document(DOCUMENT))

    def of(self, puzzle_id: str) -> Standing:
        entry = _entry(self._document, puzzle_id)
        moves, moved_at = entry.get("moves"), entry.get("moved_at")
        return Standing(
            moves=moves if isinstance(moves, str) else "",
            moved_at=moved_at if isinstance(moved_at, int | float) else 0,
            helped=bool(entry.get("helped")),
            solved=bool(entry.get("solved")),
            unaided=bool(entry.get("unaided")),
        )

    def to_play(self, puzzle_ids: Sequence[str]) -> str:
        """The one that was left last, or else the first unsolved one, or else the first."""
        if begun := [key for key in puzzle_ids if self.of(key).is_begun]:
            return max(begun, key=lambda key: self.of(key).moved_at)
        return self.first_unsolved(puzzle_ids)

    def first_unsolved(self, puzzle_ids: Sequence[str]) -> str:
        return next((key for key in puzzle_ids if not self.of(key).solved), puzzle_ids[0])

    def is_new(self, puzzle_id: str) -> bool:
        """It is neither solved, nor was it left unsolved in a day's practice."""
        return not (self.of(puzzle_id).solved or _entry(self._document, puzzle_id).get("posed"))

    def note_posed(self, puzzle_id: str) -> Awaitable[object]:
        return self._note(puzzle_id, {"posed": True})

    def note_attempt(self, puzzle_id: str, attempt: Attempt) -> Awaitable[object]:
        if attempt.is_solved:
            return self.note_solved(puzzle_id)
        return self.note_moves(puzzle_id, attempt.saved_moves())

    def note_moves(self, puzzle_id: str, moves: str) -> Awaitable[object]:
        return self._note(puzzle_id, {"moves": moves, "moved_at": time.time()})

    def note_help(self, puzzle_id: str) -> Awaitable[object]:
        return self._note(puzzle_id, {"helped": True})

    def note_solved(self, puzzle_id: str) -> Awaitable[object]:
        unaided = {} if self.of(puzzle_id).helped else {"unaided": True}
        return self._note(puzzle_id, {"moves": "", "solved": True, **unaided})

    def _note(self, puzzle_id: str, fields: Json) -> Awaitable[object]:
        def change(document: Json) -> None:
            document[puzzle_id] = _entry(document, puzzle_id) | fields

        change(self._document)
        return self._store.update_document(DOCUMENT, change)


def _entry(document: Json, puzzle_id: str) -> Json:
    entry = document.get(puzzle_id)
    return entry if isinstance(entry, dict) else {}
