"""Where the dice lie, which decides the boxes that a die reaches and its further crosses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from outfox_engine import AnyArea, AnyDie, Phase, Position
from outfox_engine.areas.kind import FACES
from outfox_engine.situation import Picks, dice_beside, place_of

from .constraints import TRUE, Literal
from .lines import next_phase

ANY_BOX = -1
_MARKS_DICE = {Phase.PICK, Phase.PASSIVE_PICK, Phase.EXTRAS}
_MOST_DICE_IN_AREA = 3
"""Before the next throw: a pick, and the area's own die and the wild one as extra dice."""


class Further(NamedTuple):
    """A cross that a die brings besides its own, in one of these boxes."""

    value: int
    among: int = ANY_BOX
    is_chosen: bool = True
    """The player names the box in a move."""


class _Way(NamedTuple):
    """One way in which the dice may lie, and whether they do."""

    holds: Literal
    picks: Picks
    platter: tuple[AnyDie, ...]


class Layout(NamedTuple):
    """Each way in which the position's dice may lie when the next one is marked."""

    position: Position
    is_picking: bool
    """That die is the active player's pick, so it goes on the next field."""
    ways: tuple[_Way, ...]

    @classmethod
    def of(cls, position: Position) -> Layout:
        way = _Way(TRUE, position.picks, position.platter)
        return cls(position, next_phase(position) is Phase.PICK, (way,))

    def after_pick(self, picked: Mapping[AnyDie | None, Literal]) -> Layout:
        """The dice for extras, given which die the active player takes, if any."""
        position, ways = self.position, self.ways
        if position.rules.fields_matter:
            fields = [(holds, (*position.picks, die)) for die, holds in picked.items()]
            ways = tuple(
                _Way(holds, picks, position.all_dice_but(picks)) for holds, picks in fields
            )
        return Layout(position, is_picking=False, ways=ways)

    def limits(self, die: AnyDie, area: AnyArea) -> dict[int, list[Literal]]:
        """Each set of choices to which its place may confine the die, and in which ways."""
        limits: dict[int, list[Literal]] = {}
        for way in self.ways:
            if (reach := area.kind.reach(place_of(die, self._picks_with(die, way)))) != ANY_BOX:
                limits.setdefault(reach, []).append(way.holds)
        return limits

    def further_crosses(
        self, die: AnyDie, area: AnyArea, value: int
    ) -> dict[tuple[int, Further], list[Literal]]:
        """Each cross that the mark may bring, with its place in their order, and in which ways."""
        crosses: dict[tuple[int, Further], list[Literal]] = {}
        for way in self.ways:
            for numbered in enumerate(self._crosses(way, die, area, value), 1):
                crosses.setdefault(numbered, []).append(way.holds)
        return crosses

    def _crosses(self, way: _Way, die: AnyDie, area: AnyArea, value: int) -> Iterator[Further]:
        kind, values = area.kind, self.position.dice
        if kind.swept_boxes(die) and self.is_picking:
            swept = []
            for other in self.position.lower_than(die):
                boxes = kind.fitting(0, values[other]) & kind.swept_boxes(other)
                swept.append(Further(values[other], boxes, is_chosen=boxes.bit_count() > 1))
            yield from sorted(swept, key=lambda cross: cross.is_chosen)
        if kind.crosses_matches:
            beside = dice_beside(die, self._picks_with(die, way), way.platter)
            yield from (Further(value) for other in beside if values[other] == value)

    def _picks_with(self, die: AnyDie, way: _Way) -> Picks:
        return (*way.picks, die) if self.is_picking else way.picks


def most_further_crosses(position: Position) -> tuple[AnyArea, ...]:
    """The area of each further cross that is owed, or that the dice as they lie could bring."""
    areas, phase = [area for area, _value in position.further_crosses], next_phase(position)
    for area in position.rules.areas:
        if area.kind.swept_boxes(area.die) and phase is Phase.PICK:
            areas += [area] * (len(position.hand) - 1)
        if area.kind.crosses_matches and phase in _MARKS_DICE:
            most_alike = max(map(position.dice.count, FACES))
            areas += [area] * most_alike * _MOST_DICE_IN_AREA
    return tuple(areas)
