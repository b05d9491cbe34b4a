"""Which puzzles are solved, and where an unfinished one was left."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from outfox_engine import parse_record
from outfox_solver.puzzles.pack import Puzzle
from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.storage import Json, Store

DOCUMENT = "puzzles"
"""Holds the fields of a `Progress` by puzzle id.

A flag is only ever added, so merging two backups loses none.
"""


class Progress(NamedTuple):
    moves: str = ""
    """The moves of the attempt that was left, as `Attempt.saved_moves` gives them."""
    moved_at: float = 0
    helped: bool = False
    solved: bool = False
    unaided: bool = False
    """It was solved before any hint or the solution was shown."""
    posed: bool = False
    """A day's practice has had it."""

    @property
    def is_begun(self) -> bool:
        return bool(self.moves) and not self.solved


class PuzzleLog(NamedTuple):
    store: Store
    document: Json

    @classmethod
    async def load(cls, store: Store) -> PuzzleLog:
        return cls(store, await store.document(DOCUMENT))

    def of(self, puzzle: Puzzle) -> Progress:
        entry = _entry(self.document, puzzle)
        moves, moved_at = entry.get("moves"), entry.get("moved_at")
        return Progress(
            moves if isinstance(moves, str) else "",
            moved_at if isinstance(moved_at, int | float) else 0,
            *(bool(entry.get(flag)) for flag in ("helped", "solved", "unaided", "posed")),
        )

    def to_play(self, puzzles: Sequence[Puzzle]) -> Puzzle:
        """The one that was left last, or else the first unsolved one, or else the first."""
        begun = (each for each in puzzles if self.of(each).is_begun)
        left = max(begun, key=lambda each: self.of(each).moved_at, default=None)
        return left or self.first_unsolved(puzzles)

    def first_unsolved(self, puzzles: Sequence[Puzzle]) -> Puzzle:
        return next((each for each in puzzles if not self.of(each).solved), puzzles[0])

    def attempt_at(self, puzzle: Puzzle) -> Attempt:
        """As it was left."""
        attempt, progress = Attempt(parse_record(puzzle.record), puzzle.plan), self.of(puzzle)
        attempt.resume(progress.moves)
        attempt.is_helped = progress.helped
        return attempt

    def note(self, puzzle: Puzzle, attempt: Attempt, *, posed: bool = False) -> Awaitable[object]:
        """It takes effect at once. Await the result to store it."""
        helped, solved = attempt.is_helped, attempt.is_solved
        moves = "" if solved else attempt.saved_moves()
        progress = Progress(moves, time.time(), helped, solved, solved and not helped, posed)
        fields = {key: value for key, value in progress._asdict().items() if value is not False}

        def change(document: Json) -> None:
            document[puzzle.id] = _entry(document, puzzle) | fields

        change(self.document)
        return self.store.update_document(DOCUMENT, change)


def _entry(document: Json, puzzle: Puzzle) -> Json:
    entry = document.get(puzzle.id)
    return entry if isinstance(entry, dict) else {}
