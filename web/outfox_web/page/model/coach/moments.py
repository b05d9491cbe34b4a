"""The moments that a review steps through, and the graph of score or chances along them."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import Move, Position, Record
from outfox_engine.language import _
from outfox_solver.coach.grades import NOTABLE_LUCK, Grade
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.jobs.chances import Standings
from outfox_web.page.model.coach.plot import LARGE, MEDIUM, SMALL, Plot, Symbol, picture
from outfox_web.page.model.line import is_formality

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
_NOTABLE_SWING = 10
"""Luck that moves a chance by this many percentage points gets a symbol."""
_CERTAIN = 100
_GRID_LINES = 4
_HALFWAY = 0.5
"""Luck and the start of a round lie between two moments."""


class Moment(NamedTuple):
    """A move of the player's or, without a verdict, the end of the record.

    Its figures are the expected score or, if it has `chances`, the player's chance in per cent.
    """

    verdict: Verdict | None
    luck: float
    """The change since the moment before, if dice fell or others moved in between.

    Between moves that follow each other at once, the adviser may revise its figure. That counts
    as the luck of the throw which led to them, so that luck and losses add up to the whole change.
    """
    before: float
    after: float
    chances: tuple[float, ...] = ()
    """Every seat's, in per cent."""

    @property
    def luck_symbol(self) -> Symbol | None:
        if abs(self.luck) < (_NOTABLE_SWING if self.chances else NOTABLE_LUCK):
            return None
        return GOOD_LUCK if self.luck > 0 else BAD_LUCK

    @property
    def swing(self) -> float:
        """How far the figure has moved since the moment before, either way."""
        return abs(self.luck + self.after - self.before)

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


def ends_of(
    review: SeatReview, seat: int, course: Sequence[Standings] = ()
) -> tuple[Moment, Moment | None]:
    """The start of the game, and its end once the review has reached that.

    With the `course` of the chances, their figures are chances too.
    """
    if course:
        first, last = (_by_chance(None, [s.chance for s in course[i].seats], seat) for i in (0, -1))
    else:
        first, last = (Moment(None, 0, total, total) for total in (review.start, review.total))
    return first, None if review.end is None else last


def judged_moments(
    review: SeatReview, events: Sequence[int], seat: int = 0, course: Sequence[Standings] = ()
) -> list[Moment]:
    """A moment for each of these events that the review has reached."""
    start, end = ends_of(review, seat, course)
    moments: list[Moment] = []
    last_event, last_throw, is_interrupted = -1, 0, True

    def add(moment: Moment) -> None:
        nonlocal last_throw
        change = moment.before - (moments[-1] if moments else start).after
        if is_interrupted:
            last_throw = len(moments)
        moments.append(moment)
        moments[last_throw] = moments[last_throw]._replace(luck=moments[last_throw].luck + change)

    wanted = set(events)
    for verdict in review.verdicts:
        is_interrupted |= verdict.event > last_event + 1
        last_event = verdict.event
        if verdict.event in wanted:
            by_points = Moment(verdict, 0, verdict.before, verdict.after)
            add(_by_chance(verdict, verdict.chances, seat) if course else by_points)
            is_interrupted = False
    if end is not None:
        is_interrupted |= events[-1] > last_event + 1
        add(end)
    return moments


def _by_chance(verdict: Verdict | None, shares: Sequence[float], seat: int) -> Moment:
    chances = tuple(_CERTAIN * share for share in shares)
    lost = _CERTAIN * (verdict.chance_lost or 0) if verdict else 0
    return Moment(verdict, 0, chances[seat] + lost, chances[seat], chances)


def graph(start: Moment, moments: Sequence[Moment], rounds: Sequence[int], seat: int = 0) -> str:
    """The start is at x = 0 and moment `i` at `i + 1`. `rounds` also covers those still unjudged.

    Luck moves the line between moments, and a loss drops it straight down.
    """
    points = [(0.0, start.after)]
    for x, moment in enumerate(moments, 1):
        points += [(x, moment.before), (x, moment.after)]
    values = (0, _CERTAIN) if start.chances else [value for _x, value in points]
    plot = Plot(len(rounds), values, _LEAST_SPAN)
    label = _("{share}%") if start.chances else "{share}"
    parts = [plot.rule(at, label.format(share=f"{at:.0f}")) for at in plot.levels(_GRID_LINES)]
    for rival in set(range(len(start.chances))) - {seat}:
        line = [(x, moment.chances[rival]) for x, moment in enumerate([start, *moments])]
        parts.append(plot.curve(line, f"rival seat-{rival}"))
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
