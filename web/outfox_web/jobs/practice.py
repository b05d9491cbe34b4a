"""The jobs that make new things to practise on. The same request gives the same result."""

from typing import NamedTuple

from outfox_engine import Record
from outfox_engine.rules import Rules
from outfox_solver.puzzles.pack import Difficulty
from outfox_web.jobs import Job


class NewErrorRequest(NamedTuple):
    rules: Rules
    seed: str
    step: int
    """The difficulty, from 0."""
    habit: str = ""


class NewError(NamedTuple):
    record: Record
    """Its last move is tempting and wrong."""
    habit: str
    """The one that was asked for, or empty if none was or the move does not show it."""


NEW_ERROR = Job("new_error", NewErrorRequest, NewError)


class NewPuzzleRequest(NamedTuple):
    rules: Rules
    seed: str
    difficulty: Difficulty


NEW_PUZZLE = Job("new_puzzle", NewPuzzleRequest, Record)
"""A last turn in which taking the most points falls short. The planner has yet to prove it."""
