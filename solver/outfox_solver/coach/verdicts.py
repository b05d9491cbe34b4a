"""The results of a review, as plain values that pass from the worker to the page."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from outfox_engine import Move

from .grades import Grade, Kind, cost_of
from .pointer import NOWHERE, Pointer

DIGITS = 2
"""Points are rounded once, before they are added, so that what is shown adds up."""


class ToldCause(NamedTuple):
    """A cause that has passed its test, as a whole reason."""

    habit: str
    reason: str
    pointer: Pointer = NOWHERE


class Verdict(NamedTuple):
    """The adviser's view of one move, from what the mover could see."""

    event: int
    """The move's index in the record's events."""
    played: Move
    best: Move
    before: float
    """The mover's expected final total with the best move."""
    lost: float
    grade: Grade
    kind: Kind
    reason: str
    """What is wrong with the move, or else what is good about it. Empty if it was forced."""
    chance_lost: float | None = None
    """From 0 to 1, in a review for an aim other than points."""
    chances: tuple[float, ...] = ()
    """In such a review, every seat's chance after the move."""
    decided: bool = False
    """In such a review, the aim was as good as reached or as good as out of reach."""
    pointer: Pointer = NOWHERE
    """What the reason names on the board."""
    causes: tuple[ToldCause, ...] = ()
    leanings: tuple[str, ...] = ()
    """Both are as the move's `Reason` has them."""

    @property
    def habits(self) -> tuple[str, ...]:
        """The keys of those that the move shows, tested causes first."""
        return (*(cause.habit for cause in self.causes), *self.leanings)

    def as_case_of(self, habit: str) -> Verdict:
        """The same verdict with the reason that belongs to this habit, if the move has one."""
        own = next((cause for cause in self.causes if cause.habit == habit), None)
        return self._replace(reason=own.reason, pointer=own.pointer) if own else self

    @property
    def forced(self) -> bool:
        return not self.reason

    @property
    def after(self) -> float:
        return round(self.before - self.lost, DIGITS)

    @property
    def cost(self) -> float:
        return cost_of(self.lost, self.chance_lost, decided=self.decided)

    @property
    def by_points(self) -> bool:
        """Whether the grade comes from the points lost, and not from the chance."""
        return self.chance_lost is None or (self.decided and self.cost == self.lost)


@dataclass
class SeatReview:
    """One player's game, or as much of it as has been judged: `start + luck - lost == total`."""

    start: float
    verdicts: list[Verdict] = field(default_factory=list)
    end: float | None = None
    """The final total, or the expected one of an unfinished game. None until all is judged."""
    summary: str = ""
    """Up to three sentences on the whole game. It is empty until all is judged."""

    @property
    def total(self) -> float:
        if self.end is not None:
            return self.end
        return self.verdicts[-1].after if self.verdicts else self.start

    @property
    def lost(self) -> float:
        return round(sum(verdict.lost for verdict in self.verdicts), DIGITS)

    @property
    def luck(self) -> float:
        """Every change between the player's own moves: the throws, and what opponents chose."""
        return round(self.total - self.start + self.lost, DIGITS)

    @property
    def decisions(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if not verdict.forced]

    def costliest(self, count: int = 3) -> list[Verdict]:
        """The worst errors, worst first. A loss within the adviser's own error is not one."""
        errors = [verdict for verdict in self.verdicts if verdict.grade.is_error]
        return sorted(errors, key=lambda verdict: -verdict.cost)[:count]

    def in_whole_points(self) -> tuple[int, int, int, int]:
        """Start, luck, lost and total, rounded so that they still add up."""
        start, lost, total = round(self.start), round(self.lost), round(self.total)
        return start, total - start + lost, lost, total
