"""What a lesson advises, in a form that can be followed and put to the test."""

from enum import StrEnum
from typing import NamedTuple

from outfox_engine import PASS, REROLL, Move, Position, Sheet

from ..precepts import AGAINST, SILENT, Precept


class Topic(StrEnum):
    """A lesson about areas goes by their keys instead. Results are stored by topic."""

    PLAN = "plan"
    CROSSES = "crosses"
    OPENINGS = "openings"
    REROLLS = "rerolls"
    EXTRA_DICE = "extras"
    ACTIONS = "actions"


class Syllabus(NamedTuple):
    plan: Sheet
    """The finished sheet to aim for."""
    lessons: dict[str, tuple[Precept, ...]]
    """By topic, in the order of the course."""
    trials: int
    """So many games tell each lesson's gain from luck."""

    def vote(self, topic: str, position: Position, move: Move) -> int:
        return sum(precept(position, move) for precept in self.lessons[topic])

    def allowed(self, topic: str, position: Position) -> list[Move]:
        """The moves that the lesson likes best, and a reroll unless it speaks against that.

        A pass is never among them just because the lesson is silent on it.
        """
        votes = {move: self.vote(topic, position, move) for move in position.legal_moves()}
        if (reroll := votes.pop(REROLL, AGAINST)) > SILENT:
            return [REROLL]
        if len(votes) > 1 and votes.get(PASS) == SILENT:
            del votes[PASS]
        most = max(votes.values())
        liked = [move for move, vote in votes.items() if vote == most]
        return [*liked, REROLL] if reroll == SILENT else liked
