"""The stops on the way through a game, and the graph of the expected score along them."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import Move, Position, Record
from outfox_solver.coach.grades import NOTABLE_LUCK, Grade
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.page.game import is_formality
from outfox_web.page.review.plot import Plot, picture

MARKS = {
    Grade.GREAT: ("diamond", 5.5),
    Grade.INACCURACY: ("dot", 3),
    Grade.MISTAKE: ("dot", 4),
    Grade.BLUNDER: ("dot", 5.5),
}
"""The shape and size of each grade that the graph shows."""
_LEAST_SPAN = 20


class Step(NamedTuple):
    """A move of the player's or, without a verdict, where the record ends."""

    verdict: Verdict | None
    luck: float
    """The change since the step before, if dice fell or others moved in between."""
    before: float
    after: float


def stops(record: Record, positions: Sequence[Position], seat: int) -> list[int]:
    """The index of each event that is worth a look, and last the number of events."""
    moves = [
        index
        for index, (position, event) in enumerate(zip(positions, record.events, strict=False))
        if isinstance(event, Move) and position.mover == seat and not is_formality(position)
    ]
    return [*moves, len(record.events)]


def judged_steps(review: SeatReview, events: Sequence[int]) -> list[Step]:
    """A step for each of the stops that the review has reached."""
    steps, previous, last_event, is_interrupted = [], review.start, -1, False
    wanted = set(events)
    for verdict in review.verdicts:
        is_interrupted |= verdict.event > last_event + 1
        last_event = verdict.event
        if verdict.event in wanted:
            luck = verdict.before - previous if is_interrupted else 0
            steps.append(Step(verdict, luck, verdict.before, verdict.after))
            previous, is_interrupted = verdict.after, False
    if review.end is not None:
        is_interrupted |= events[-1] > last_event + 1
        luck = review.end - previous if is_interrupted else 0
        steps.append(Step(None, luck, review.end, review.end))
    return steps


def is_marked(step: Step) -> bool:
    return abs(step.luck) >= NOTABLE_LUCK or bool(step.verdict and step.verdict.grade in MARKS)


def graph(start: float, steps: Sequence[Step], rounds: Sequence[int]) -> str:
    """The start is at x = 0 and step `i` at `i + 1`. `rounds` has the round of every stop.

    Luck moves the line between steps, and a loss drops it straight down.
    """
    points = [(0.0, start)]
    for x, step in enumerate(steps, 1):
        points += [(x, step.before), (x, step.after)]
    plot = Plot(len(rounds), [value for _x, value in points], _LEAST_SPAN)
    parts = [plot.rule(level, f"{level:.0f}") for level in plot.levels(4)]
    for index, number in enumerate(rounds):
        if not index or number != rounds[index - 1]:
            parts += [plot.upright(index + 0.5, "rule"), plot.caption(index + 0.5, number)]
    parts += [plot.upright(0, "cursor"), plot.curve(points, "curve")]
    for x, step in enumerate(steps, 1):
        if abs(step.luck) >= NOTABLE_LUCK:
            shape, kind = ("up", "lucky") if step.luck > 0 else ("down", "unlucky")
            parts.append(plot.mark((x - 0.5, step.before - step.luck / 2), shape, 3.5, kind))
    for x, step in enumerate(steps, 1):
        if step.verdict and (grade := step.verdict.grade) in MARKS:
            parts.append(plot.mark((x, step.after), *MARKS[grade], grade))
    return picture(parts)
