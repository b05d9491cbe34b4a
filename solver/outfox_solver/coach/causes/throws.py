"""Exact chances of what the throw that is due will offer."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import or_

from outfox_engine import AnyArea, AnyDie, Position, Prize, Roll
from outfox_engine.areas.kind import FACES
from outfox_engine.bits import members_of

from ..outcome import missing_for


def ways_to_throw(*totals: int) -> int:
    """How many of the 36 throws of two dice make one of these sums."""
    return sum(sum(faces) in totals for faces in product(FACES, repeat=2))


def chances_of_prizes(position: Position, area: AnyArea) -> dict[Prize, float]:
    """For each prize that lacks one box, how likely a die is to earn it without a joker.

    There are none where sweeps or jokers would make the true chance higher.
    """
    sheet = position.sheet
    if area.kind.swept_boxes(area.die) or (area.kind.adds_wild and sheet.jokers):
        return {}
    prizes = (prize for prize in position.rules.prizes if prize.area is area)
    near = {prize: boxes[0] for prize in prizes if len(boxes := missing_for(prize, sheet)) == 1}
    throws = _throws(position, area) if near else []
    offers = [reduce(or_, _counted_after(thrown, area), 0) for thrown in throws]
    return {
        prize: sum(counted >> box & 1 for counted in offers) / len(offers)
        for prize, box in near.items()
    }


def chance_to_fit(position: Position, die: AnyDie) -> float:
    """How likely a die that has an area of its own is to fit there without a joker."""
    [area] = position.rules.areas_of[die]
    fits = [bool(thrown.choices_for(die, area)) for thrown in _throws(position, area)]
    return sum(fits) / len(fits)


def _counted_after(thrown: Position, area: AnyArea) -> Iterator[int]:
    """The boxes that count for bonuses after each way to mark one of these dice in the area."""
    kind, marks = area.kind, thrown.sheet.marks[area]
    for die in _dice_for(thrown, area):
        for choice in members_of(thrown.choices_for(die, area)):
            chosen = choice if kind.die_chooses_box else None
            box, value = kind.place(marks, chosen, thrown.value_of(die, area))
            yield kind.counted(kind.write(marks, box, value))


def _throws(position: Position, area: AnyArea) -> list[Position]:
    """Every way in which the dice for this area can fall."""
    dice = _dice_for(position, area)
    rolls = (dict(zip(dice, faces, strict=True)) for faces in product(FACES, repeat=len(dice)))
    return [position.after(Roll.of(roll)) for roll in rolls] if dice else [position]


def _dice_for(position: Position, area: AnyArea) -> list[AnyDie]:
    return [die for die in (area.die, position.rules.wild) if die in position.hand]
