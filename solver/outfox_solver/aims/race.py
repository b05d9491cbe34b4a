"""One seat's race to an aim: the bar that each move leaves, and the chance of getting over it."""

from functools import cached_property, reduce
from itertools import starmap
from typing import NamedTuple

from outfox_engine import AnyDie, Move, Phase, Position
from outfox_engine.views import View

from ..evaluator import Estimate
from ..games import require_adviser
from ..outlook import Outlook
from ..points import POINT
from ..search import Appraisal, for_points
from ..shipped import network_for_chances, shipped_evaluator, shipped_ladder
from . import chance
from .chance import Total
from .target import Target

_MOVING_DICE = (Phase.PICK, Phase.RETURN)
_LEAST_SHARE = 1e-12
"""Keeps the others' shares from adding up to nothing when the mover is far ahead."""


class Standing(NamedTuple):
    """Where a seat is heading if everyone follows the advice."""

    expected: float
    chance: float


class Field(NamedTuple):
    """The other seats after one of the mover's moves."""

    estimates: dict[int, Estimate]
    bar: Total


class Race:
    def __init__(self, view: View, target: int | None) -> None:
        """Without a target, the aim is to win."""
        position, table = view.position, view.position.table
        evaluator = shipped_evaluator(table.rules, network_for_chances(table))
        self.position, self.target = position, target
        self.others = [seat for seat in range(table.sheets) if seat != position.mover]
        self._hidden = view.hidden
        self._outlooks = [Outlook(evaluator, table, seat) for seat in range(table.sheets)]
        self.outlook = self._outlooks[position.mover]
        self._odds = require_adviser(table.rules).odds[table.players]
        turns = _turns_to_come(position)
        self._edges = [
            chance.edge_of(self._odds, table.players, seat, turns, seat == position.mover)
            for seat in table.seats
        ]
        self._fields: dict[AnyDie | str | None, Field] = {}

    def dice_after(self, move: Move | None) -> Position:
        """The position whose platter and dice fields the others will see."""
        moves_dice = self.position.phase in _MOVING_DICE
        return self.position.after(move) if move and moves_dice else self.position

    def has_finished_turn(self, seat: int) -> bool:
        position = self.position
        return position.over or (position.has_played_turn(seat) and seat not in self._hidden)

    def field_after(self, move: Move | None) -> Field:
        """What the others get depends on the die that is picked, and not on where it goes."""
        key: AnyDie | str | None = None
        if move and self.position.phase in _MOVING_DICE:
            key = move.action.value if move.die is None else move.die
        if key not in self._fields:
            dice = self.dice_after(move)
            estimates = {seat: self._estimate(seat, dice) for seat in self.others}
            self._fields[key] = Field(estimates, self._bar(estimates))
        return self._fields[key]

    def appraisal(self) -> Appraisal:
        """Values a line by its lead, on the scale of points, or in a decided game by points."""
        starts = [
            (estimate, self.field_after(move).bar) for move, estimate in self._results.items()
        ]
        own, bar = max(starts, key=lambda start: self._lead(*start))
        if abs(self._lead(own, bar)) >= chance.DECIDED_LEAD:
            return for_points
        width = chance.gap_width(self._own_total(own), bar) if self.others else chance.USUAL_SPREAD
        scale = width * POINT
        return lambda move, estimate: int(scale * self._lead(estimate, self.field_after(move).bar))

    def standings(self, move: Move | None, own: Estimate) -> tuple[Standing, ...]:
        """By seat. The others share what is left of the chance, each by its own lead."""
        estimates, bar = self.field_after(move)
        everyone = {**estimates, self.position.mover: own}
        own_chance = chance.stated_chance(self._lead(own, bar))
        shares = {}
        for seat, estimate in estimates.items():
            rest = self._bar({other: each for other, each in everyone.items() if other != seat})
            lead = chance.lead_over(self._total(seat, estimate), rest)
            shares[seat] = chance.share_below(lead) + _LEAST_SHARE
        factor = (1 - own_chance) / (sum(shares.values()) or 1)
        return tuple(
            Standing(estimate.mean / POINT, shares[seat] * factor if seat in shares else own_chance)
            for seat, estimate in sorted(everyone.items())
        )

    @cached_property
    def _results(self) -> dict[Move, Estimate]:
        moves = sorted(self.position.legal_moves(), key=str)
        return {move: self.outlook(self.position.after(move)) for move in moves}

    @cached_property
    def _solo_target(self) -> Target:
        position = self.position
        results = list(self._results.values()) or [self.outlook(position)]
        usual = max(results, key=lambda estimate: estimate.mean)
        trust = self._odds.trust if position.round == position.table.rounds else 0.0
        return Target(shipped_ladder(position.rules), self.target or 0, usual, trust)

    def _estimate(self, seat: int, dice: Position) -> Estimate:
        position, outlook = self.position, self._outlooks[seat]
        if Phase.CHOICE in (position.phase, position.after_crosses):
            return outlook.before_choice(position) if seat in self._hidden else outlook(position)
        if self.has_finished_turn(seat) or (dice.hand and not dice.picks):
            return outlook(position)
        if dice.hand:
            return outlook.watching(dice)
        offer = dice.offered_to(seat)
        results = (outlook(offer.after(move)) for move in sorted(offer.legal_moves(), key=str))
        return max(results, key=lambda estimate: estimate.mean)

    def _total(self, seat: int, estimate: Estimate) -> Total:
        own_luck = self._odds.own_luck
        return chance.total_from(estimate.mean, estimate.spread, own_luck, self._edges[seat])

    def _own_total(self, estimate: Estimate) -> Total:
        return self._total(self.position.mover, estimate)

    def _lead(self, own: Estimate, bar: Total) -> float:
        if self.target is not None:
            return self._solo_target.lead(own)
        return chance.lead_over(self._own_total(own), bar)

    def _bar(self, others: dict[int, Estimate]) -> Total:
        if not others:
            return Total(0, 0)
        return reduce(chance.higher_of, starmap(self._total, others.items()))


def _turns_to_come(position: Position) -> int:
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    picks_are_made = phase in {Phase.EXTRAS, Phase.PASSIVE_PICK}
    rounds_to_come = position.table.rounds - position.round + 1
    return rounds_to_come * position.table.turns - position.turn - picks_are_made
