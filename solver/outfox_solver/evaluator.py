"""Gives a sheet's features to a network. Most moves change few of them, so their sums are kept."""

from collections.abc import Callable
from functools import lru_cache, partial
from operator import call, sub
from typing import NamedTuple

from outfox_engine import AnyArea, AnyDie, Phase, Position, Sheet, Track
from outfox_engine.rules import PICKS_PER_TURN

from .features import MOST_ROWS, Features
from .features.groups import NO_ROW
from .features.turn import NO_DIE
from .network import Network
from .points import POINT

_REMEMBERED = 512


class Estimate(NamedTuple):
    """A seat's final total, in `POINT`s."""

    mean: int
    spread: int = 0
    """Its standard deviation. It is 0 where the total is known, or the network cannot tell."""
    units: tuple[int, ...] = ()
    """The network's first layer, for other heads to read. It is empty where the total is known."""


class Clock(NamedTuple):
    """Where a seat stands in the game. `Features.write_clock` explains the fields."""

    players: int
    place: int
    moment: int
    stage: int
    choosing: bool


class Evaluator:
    def __init__(self, features: Features, network: Network) -> None:
        self._features, self._network = features, network
        remember = lru_cache(maxsize=_REMEMBERED)
        self._areas = [remember(partial(self._area_sum, area)) for area in features.rules.areas]
        self._rest = remember(self._sum_of_the_rest)
        self._turn = remember(partial(self._sum, features.turn.write))
        # Crosses and extra dice in another order mostly lead to the same sheet.
        self._known = remember(self._estimate_own)

    def estimate(self, sheet: Sheet, clock: Clock, dice: Position | None = None) -> Estimate:
        """`dice` holds the seat's own turn, if it has begun."""
        if dice is None:
            return self._known(sheet, clock)
        turn = _turn_facts(dice, sheet) if self._features.turn.is_needed else ()
        return self._known(sheet, clock, dice.dice, _bits(dice.hand), _bits(dice.extras_used), turn)

    def estimate_watching(self, sheet: Sheet, clock: Clock, dice: Position, offer: int) -> Estimate:
        """`dice` holds another seat's turn, between two of its picks."""
        hand, platter = _bits(dice.hand), _bits(dice.platter)
        write = self._features.dice.write_watched
        rows = self._sum(write, sheet.marks, dice.dice, hand, platter, sheet.extras > 0)
        rows += self._sum(self._features.write_watched, len(dice.picks), offer)
        return self._estimate(sheet, clock, rows)

    def _estimate_own(
        self,
        sheet: Sheet,
        clock: Clock,
        dice: tuple[int, ...] = (),
        hand: int = 0,
        used: int = 0,
        turn: tuple[object, ...] = (),
    ) -> Estimate:
        write = self._features.dice.write
        rows = self._sum(write, sheet.marks, dice, hand, used, sheet.extras > 0) if dice else 0
        if turn:
            rows += self._turn(dice, *turn)
        return self._estimate(sheet, clock, rows)

    def _estimate(self, sheet: Sheet, clock: Clock, dice_sum: int) -> Estimate:
        _rules, marks, foxes, earned, spent, owed, numbers = sheet
        sums, points = zip(*map(call, self._areas, marks), strict=True)
        lowest = min(points)
        rest = self._rest(lowest, foxes, earned, spent, owed, numbers, clock)
        network = self._network
        hidden = network.hidden((*sums, rest, dice_sum))
        mean = (sum(points) + foxes * lowest) * POINT + network.to_come(hidden)
        return Estimate(mean, max(network.spread(hidden), 0) if network.spread else 0, hidden)

    def _area_sum(self, area: AnyArea, marks: int) -> tuple[int, int]:
        """The sum of the area's rows, and its points."""
        points = area.kind.points(marks)
        return self._sum(self._features.write_area, area, marks, points), points

    def _sum_of_the_rest(
        self,
        lowest: int,
        foxes: int,
        earned: tuple[int, ...],
        spent: tuple[int, ...],
        owed: tuple[int, ...],
        joker_numbers_spent: int,
        clock: Clock,
    ) -> int:
        features, rows = self._features, [NO_ROW] * MOST_ROWS
        at = features.write_foxes(lowest, foxes, rows, 0)
        left = tuple(map(sub, earned, spent))
        at = features.reserves.write(left, earned, owed, joker_numbers_spent, rows, at)
        at = features.write_clock(*clock, rows, at)
        return self._network.sum_of(rows[:at])

    def _sum(self, write: Callable[..., int], *facts: object) -> int:
        rows = [NO_ROW] * MOST_ROWS
        return self._network.sum_of(rows[: write(*facts, rows, 0)])


def _turn_facts(position: Position, sheet: Sheet) -> tuple[object, ...]:
    """The arguments of `TurnFeatures.write` that follow the dice."""
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    may_return = phase is not Phase.EXTRAS and sheet.left(Track.RETURN)
    returnable = _bits(position.platter) if may_return else 0
    crosses = position.further_crosses
    fields = _fields(position.picks) if position.rules.fields_matter else ()
    return fields, returnable, phase is Phase.RETURN, len(crosses), crosses[0][1] if crosses else 0


@lru_cache(maxsize=_REMEMBERED)
def _fields(picks: tuple[AnyDie | None, ...]) -> tuple[int, ...]:
    fields = (*picks, *[None] * PICKS_PER_TURN)[:PICKS_PER_TURN]
    return tuple(NO_DIE if die is None else int(die) for die in fields)


@lru_cache(maxsize=_REMEMBERED)
def _bits(dice: tuple[AnyDie, ...]) -> int:
    return sum(1 << die for die in dice)
