"""The moments that a review steps through, and the graph of the expected score along them."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import Move, Position, Record
from outfox_solver.coach.grades import NOTABLE_LUCK, Grade
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.page.game import is_formality
from outfox_web.page.review.plot import LARGE, MEDIUM, SMALL, Plot, Symbol, picture

GRADE_SYMBOLS = {
    Grade.GREAT: Symbol("diamond", LARGE, Grade.GREAT),
    Grade.INACCURACY: Symbol("dot", SMALL, Grade.INACCURACY),
    Grade.MISTAKE: Symbol("dot", MEDIUM, Grade.MISTAKE),
    Grade.BLUNDER: Symbol("dot", LARGE, Grade.BLUNDER),
}
GOOD_LUCK = Symbol("up", MEDIUM, "lucky")
BAD_LUCK = Symbol("down", MEDIUM, "unlucky")

_LEAST_SPAN = 20
"""The graph covers at least this many points, so that a calm game looks calm."""
_GRID_LINES = 4
_HALFWAY = 0.5
"""Luck and the start of a round lie between two moments."""


class Moment(NamedTuple):
    """A move of the player's or, without a verdict, the end of the record."""

    verdict: Verdict | None
    luck: float
    """The change since the moment before, if dice fell or others moved in between."""
    before: float
    after: float

    @property
    def luck_symbol(self) -> Symbol | None:
        if abs(self.luck) < NOTABLE_LUCK:
            return None
        return GOOD_LUCK if self.luck > 0 else BAD_LUCK

    @property
    def grade_symbol(self) -> Symbol | None:
        return GRADE_SYMBOLS.get(self.verdict.grade) if self.verdict else None


def moment_events(record: Record, positions: Sequence[Position], seat: int) -> list[int]:
    """The index of each move that the seat made itself, and last the number of events."""
    moves = [
        index
        for index, (position, event) in enumerate(zip(positions, record.events, strict=False))
        if isinstance(event, Move) and position.mover == seat and not is_formality(position)
    ]
    return [*moves, len(record.events)]


def judged_moments(review: SeatReview, events: Sequence[int]) -> list[Moment]:
    """A moment for each of these events that the review has reached."""
    moments, previous, last_event, is_interrupted = [], review.start, -1, False
    wanted = set(events)
    for verdict in review.verdicts:
        is_interrupted |= verdict.event > last_event + 1
        last_event = verdict.event
        if verdict.event in wanted:
            luck = verdict.before - previous if is_interrupted else 0
            moments.append(Moment(verdict, luck, verdict.before, verdict.after))
            previous, is_interrupted = verdict.after, False
    if review.end is not None:
        is_interrupted |= events[-1] > last_event + 1
        luck = review.end - previous if is_interrupted else 0
        moments.append(Moment(None, luck, review.end, review.end))
    return moments


def graph(start: float, moments: Sequence[Moment], rounds: Sequence[int]) -> str:
    """The start is at x = 0 and moment `i` at `i + 1`. `rounds` also covers those still unjudged.

    Luck moves the line between moments, and a loss drops it straight down.
    """
    points = [(0.0, start)]
    for x, moment in enumerate(moments, 1):
        points += [(x, moment.before), (x, moment.after)]
    plot = Plot(len(rounds), [value for _x, value in points], _LEAST_SPAN)
    parts = [plot.rule(level, f"{level:.0f}") for level in plot.levels(_GRID_LINES)]
    for index, number in enumerate(rounds):
        if not index or number != rounds[index - 1]:
            begins = index + _HALFWAY
            parts += [plot.upright(begins, "rule"), plot.caption(begins, number)]
    parts += [plot.upright(0, "cursor"), plot.curve(points, "curve")]
    for x, moment in enumerate(moments, 1):
        if symbol := moment.luck_symbol:
            parts.append(plot.symbol((x - _HALFWAY, moment.before - moment.luck / 2), symbol))
    for x, moment in enumerate(moments, 1):
        if symbol := moment.grade_symbol:
            parts.append(plot.symbol((x, moment.after), symbol))
    return picture(parts)
