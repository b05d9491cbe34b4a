"""Advice: every legal move with the final total that it leads to, and its chance of an aim.

Advice is a function of what the mover can see, which holds nothing of dice not yet thrown.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple, TypeVar

from outfox_engine import DONE, Action, Move, Phase, Position
from outfox_engine.views import View

from . import machine
from .aims.aim import POINTS, Aim, aim_at
from .aims.standings import Standing, final_standings
from .games import require_adviser
from .machine import Rating
from .machine.layouts import TIE_BREAK_STEPS
from .prospects import Prospects

NEAR_TIE = 1.0
"""Moves closer than this many points count as tied: the gap between two is typically off by it."""
FULL_EFFORT, FIRST_GUESS = 1.0, 0.0
"""An effort multiplies the work of looking ahead. A last turn is exact with any."""

_ADVICE_KEPT = 1024
"""Enough for a whole game of four, so that its review need not search again."""
_WITHIN_A_TURN = {Phase.CROSS, Phase.RETURN, Phase.EXTRAS}
_Result = TypeVar("_Result")


class Option(NamedTuple):
    move: Move
    expected: float
    """The mover's expected final total after the move."""
    chance: float | None = None
    """Of reaching the aim, from 0 to 1. Advice for points has none."""
    standings: tuple[Standing, ...] = ()
    """With a chance, every seat's figures after the move."""
    exact: bool = False
    """No throw remains after the move, so its figures hold if everyone finishes their best."""
    plan: tuple[Move, ...] = ()
    """The move and the next ones behind its figures. `whole_line` leads it on to a throw."""


class Advice(NamedTuple):
    aim: Aim
    """The aim that was followed. It is `POINTS` where the one that was asked for cannot apply."""
    options: tuple[Option, ...]
    """Every legal move, best first: by chance, and then by expected total."""
    exact: bool
    """No throw remains for the mover, and each figure is the most that its move can still reach."""
    line: tuple[Move, ...]
    """The best move and the mover's next ones, up to a throw or through `done`."""
    final: bool = True
    """No better advice will follow."""


_kept: dict[tuple[View, Aim, float], Advice] = {}


def advise(position: Position, effort: float = FULL_EFFORT) -> Advice:
    """The advice for points. With no decision open it has no options."""
    return advise_from(View(position), POINTS, effort)


def advise_from(view: View, aim: Aim, effort: float = FULL_EFFORT) -> Advice:
    return last_of(advice_in_steps(view, aim, effort))


def advice_in_steps(view: View, aim: Aim, effort: float = FULL_EFFORT) -> Iterator[Advice | None]:
    """Yields None between slices of work, a first guess if there is more to do, and the advice."""
    position = view.position
    require_adviser(position.rules)
    aim = aim_at(position.table, aim)
    if not position.legal_moves():
        yield Advice(aim, (), exact=False, line=())
        return
    if advice := _kept.get((view, aim, effort)):
        yield advice
        return
    prospects = Prospects(position, position.mover, aim, effort)
    rated = machine.rate(view, prospects.open_aim)
    ratings = next(rated) or []
    first_guess = _advice(position, aim, ratings, prospects)

    def improve() -> Iterator[None]:
        for better in rated:
            ratings[:] = better or ratings
            yield
        yield from prospects.look_ahead(ratings)

    is_improved = False
    for _pause in improve():
        yield None if is_improved else first_guess
        is_improved = True
    advice = _advice(position, aim, ratings, prospects) if is_improved else first_guess
    _kept[view, aim, effort] = advice = advice._replace(final=True)
    if len(_kept) > _ADVICE_KEPT:
        del _kept[next(iter(_kept))]
    yield advice


def expected_total(position: Position, seat: int, effort: float = FULL_EFFORT) -> float:
    """What the seat will end on, on average, if it follows the hints for points from here."""
    if seat == position.mover and position.legal_moves():
        return advise(position, effort).options[0].expected
    return _standings(View(position), seat, POINTS, effort)[0].expected


def standings_from(view: View, aim: Aim, effort: float = FULL_EFFORT) -> tuple[Standing, ...]:
    """Every seat's expected total and chance. There are none where the aim is points."""
    position = view.position
    aim = aim_at(position.table, aim)
    if aim == POINTS:
        return ()
    if position.legal_moves():
        return advise_from(view, aim, effort).options[0].standings
    if position.over:
        scores = [sheet.score() for sheet in position.sheets]
        return final_standings([s.total * TIE_BREAK_STEPS + max(s.areas) for s in scores], aim)
    return _standings(view, position.mover, aim, effort)


def whole_line(position: Position, option: Option) -> tuple[Move, ...]:
    """The plan up to a throw or through `done`. Where it stops short, first guesses go on."""
    plan = option.plan or (option.move,)
    after = reduce(Position.after, plan, position)
    if plan[-1] == DONE or after.phase not in _WITHIN_A_TURN:
        return plan
    rest = (DONE,) if after.legal_moves() == (DONE,) else advise(after, FIRST_GUESS).line
    return (*plan, *rest)


def stingiest(position: Position, options: Sequence[Option], margin: float) -> Option:
    """Among picks within `margin` points of the best, the one that leaves the others least."""
    top = options[0]
    if position.phase is not Phase.PICK or len(position.sheets) == 1:
        return top
    close = (option for option in options if option.expected >= top.expected - margin)
    picks = [option for option in close if option.move.action is Action.TAKE]
    if top not in picks or len({pick.move.die for pick in picks}) == 1:
        return top
    return min(picks, key=lambda pick: machine.left_to_others(position, pick.move))


def last_of(steps: Iterator[_Result | None]) -> _Result:
    """Does all the work without a pause."""
    return deque((step for step in steps if step is not None), maxlen=1)[0]


def _standings(view: View, seat: int, aim: Aim, effort: float) -> tuple[Standing, ...]:
    prospects, rating = Prospects(view.position, seat, aim, effort), machine.stand(view, seat, aim)
    deque(prospects.look_ahead([rating]), maxlen=0)
    return prospects.standings(rating)


def _advice(position: Position, aim: Aim, ratings: list[Rating], prospects: Prospects) -> Advice:
    options = sorted((_option(position, aim, each, prospects) for each in ratings), key=_best_first)
    if aim == POINTS:
        options.insert(0, options.pop(options.index(stingiest(position, options, margin=0))))
    exact, line = all(option.exact for option in options), whole_line(position, options[0])
    return Advice(aim, tuple(options), exact, line, final=False)


def _option(position: Position, aim: Aim, rating: Rating, prospects: Prospects) -> Option:
    standings = prospects.standings(rating)
    expected, chance = standings[position.mover if len(standings) > 1 else 0]
    option = Option(rating.line[0], expected, exact=bool(rating.ranks), plan=rating.line)
    return option if aim == POINTS else option._replace(chance=chance, standings=standings)


def _best_first(option: Option) -> tuple[float, float, str]:
    return -(option.chance or 0), -option.expected, str(option.move)
