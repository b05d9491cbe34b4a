"""Where the dice lie, which decides the boxes that a die reaches and its further crosses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from outfox_engine import AnyArea, AnyDie, Phase, Position
from outfox_engine.areas.kind import FACES

from .constraints import TRUE, Literal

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


class Layout(NamedTuple):
    """Each way in which the dice may lie, and whether they do. The engine is asked about each."""

    ways: tuple[tuple[Literal, Position], ...]

    @classmethod
    def of(cls, position: Position) -> Layout:
        return cls(((TRUE, position),))

    def after_pick(self, picked: Mapping[AnyDie | None, Literal]) -> Layout:
        """The dice for extras, given which die the active player takes, if any."""
        ((_always, position),) = self.ways
        position = position._replace(phase=Phase.EXTRAS)
        if not position.rules.fields_matter:
            return Layout.of(position)
        fields = [(holds, (*position.picks, die)) for die, holds in picked.items()]
        return Layout(
            tuple(
                (holds, position._replace(picks=picks, platter=position.all_dice_but(picks)))
                for holds, picks in fields
            )
        )

    def limits(self, die: AnyDie, area: AnyArea) -> dict[int, list[Literal]]:
        """Each set of choices to which its place may confine the die, and in which ways."""
        limits: dict[int, list[Literal]] = {}
        for holds, position in self.ways:
            if (reach := area.kind.reach(position.lies_on(die))) != ANY_BOX:
                limits.setdefault(reach, []).append(holds)
        return limits

    def further_crosses(
        self, die: AnyDie, area: AnyArea, value: int
    ) -> dict[tuple[int, Further], list[Literal]]:
        """Each cross that the mark may bring, with its place in their order, and in which ways."""
        crosses: dict[tuple[int, Further], list[Literal]] = {}
        for holds, position in self.ways:
            for numbered in enumerate(_further_crosses(position, die, area, value), 1):
                crosses.setdefault(numbered, []).append(holds)
        return crosses


def most_further_crosses(position: Position) -> tuple[AnyArea, ...]:
    """The area of each further cross that is owed, or that the dice as they lie could bring."""
    areas = [area for area, _value in position.further_crosses]
    for area in position.rules.areas:
        if area.kind.swept_boxes(area.die) and position.phase is Phase.PICK:
            areas += [area] * (len(position.hand) - 1)
        if area.kind.crosses_matches and position.phase in _MARKS_DICE:
            most_alike = max(map(position.dice.count, FACES))
            areas += [area] * most_alike * _MOST_DICE_IN_AREA
    return tuple(areas)


def _further_crosses(
    position: Position, die: AnyDie, area: AnyArea, value: int
) -> Iterator[Further]:
    kind = area.kind
    if kind.swept_boxes(die) and position.phase is Phase.PICK:
        swept = []
        for other in position.lower_than(die):
            boxes = kind.fitting(0, position.dice[other]) & kind.swept_boxes(other)
            swept.append(Further(position.dice[other], boxes, is_chosen=boxes.bit_count() > 1))
        yield from sorted(swept, key=lambda cross: cross.is_chosen)
    if kind.crosses_matches:
        yield from [Further(value)] * len(position.matching(die, value))
