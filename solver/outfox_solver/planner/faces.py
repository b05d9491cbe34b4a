"""What the dice show, where that depends on the line's own choices."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from outfox_engine import AnyArea, AnyDie
from outfox_engine.rules import Rules

from .constraints import TRUE, Literal

Faces: TypeAlias = Mapping[AnyDie, Mapping[int, Literal]]
"""For each die and each value that it might show, whether it does."""


def as_they_lie(rules: Rules, values: Sequence[int]) -> Faces:
    return {die: {values[die]: TRUE} if values[die] else {} for die in rules.dice}


def uses_of(
    rules: Rules, die: AnyDie, value: int, faces: Faces
) -> Iterator[tuple[AnyArea, int, Literal]]:
    """Each area open to a die of this value, what the die counts there, and on what condition.

    In an area that takes a sum, the condition is what the other die of the pair shows.
    """
    for area in rules.areas_of[die]:
        partner = area.die if die is rules.wild else rules.wild
        added = faces[partner] if area.kind.adds_wild else {0: TRUE}
        for other, is_shown in added.items():
            yield area, value + other, is_shown
