"""Everyone's chances over a whole game, and the turn in which they swung most."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from outfox_engine import Phase, Position
from outfox_engine.language import _
from outfox_web.jobs.chances import Standings
from outfox_web.page.model.aims import percent
from outfox_web.page.model.game import Game

_LEAST_SWING = 0.1
"""A game in which no turn moved the chance this far has no turning point."""


class TurningPoint(NamedTuple):
    seat: int
    """Whose chance is told."""
    before: Standings
    after: Standings

    @property
    def swing(self) -> float:
        return self.after.seats[self.seat].chance - self.before.seats[self.seat].chance


def turn_starts(positions: Sequence[Position]) -> tuple[int, ...]:
    """The number of events before each turn's first throw, with the record's start and end."""
    starts = (
        index
        for index, position in enumerate(positions)
        if position.phase is Phase.THROW and not (position.picks or position.rerolls_on_pick)
    )
    return tuple(sorted({0, *starts, len(positions) - 1}))


def turning_point(course: Sequence[Standings]) -> TurningPoint | None:
    """The turn that did most for whoever leads at the end.

    In a solo game it is the one that did most to reach the target, or to miss it.
    """
    first, last = course[0].seats, course[-1].seats
    seat = max(range(len(last)), key=lambda each: last[each].chance)
    direction = -1 if len(last) == 1 and last[0].chance < first[0].chance else 1
    turns = (TurningPoint(seat, *pair) for pair in pairwise(course))
    point = max(turns, key=lambda turn: direction * turn.swing, default=None)
    return point if point and direction * point.swing >= _LEAST_SWING else None


def tell(point: TurningPoint, game: Game) -> str:
    position = game.positions[point.before.event]
    before, after = (
        percent(each.seats[point.seat].chance, exact=each.exact)
        for each in (point.before, point.after)
    )
    if len(game.seats) == 1:
        text = _("In round {round} the chance went from {before} to {after}.")
    elif position.mover == point.seat:
        text = _("{name}'s turn in round {round} took their chance from {before} to {after}.")
    else:
        text = _("In {active}'s turn in round {round}, {name} went from {before} to {after}.")
    names = {"name": game.name(point.seat), "active": game.name(position.mover)}
    return text.format(round=position.round, before=before, after=after, **names)
