"""Everything that is printed on the score sheet.

A box is a number within its area: 0 to 15 in reading order for yellow, the sum 2 to 12 for blue,
and 0 to 10 from the left for green, orange and purple.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple


class Area(IntEnum):
    YELLOW = 0
    BLUE = 1
    GREEN = 2
    ORANGE = 3
    PURPLE = 4


class Die(IntEnum):
    """A coloured die has the number of its area."""

    YELLOW = 0
    BLUE = 1
    GREEN = 2
    ORANGE = 3
    PURPLE = 4
    WHITE = 5

    @property
    def letter(self) -> str:
        return "ybgopw"[self]


class Bonus(IntEnum):
    REROLL = 0
    EXTRA_DIE = 1
    FOX = 2
    YELLOW_CROSS = 3
    BLUE_CROSS = 4
    GREEN_CROSS = 5
    ORANGE_4 = 6
    ORANGE_5 = 7
    ORANGE_6 = 8
    PURPLE_6 = 9


class Prize(NamedTuple):
    """A bonus where it is printed: it is earned once all of `boxes` are marked."""

    name: str
    bonus: Bonus
    area: Area
    boxes: tuple[int, ...]


AREAS = tuple(Area)
DICE = tuple(Die)
DIE_AREAS = (*((area,) for area in AREAS), AREAS)
"""Where each die may be marked."""

YELLOW_NUMBERS = (3, 6, 5, 0, 2, 1, 0, 5, 1, 0, 2, 4, 0, 3, 4, 6)
"""0 stands for a box that is crossed from the start."""
YELLOW_BOXES = tuple(box for box, number in enumerate(YELLOW_NUMBERS) if number)
YELLOW_ROWS = tuple(tuple(box for box in YELLOW_BOXES if box // 4 == row) for row in range(4))
YELLOW_COLUMNS = tuple(tuple(box for box in YELLOW_BOXES if box % 4 == col) for col in range(4))
YELLOW_DIAGONAL = (0, 5, 10, 15)
YELLOW_POINTS = (10, 14, 16, 20)
"""By column."""

BLUE_BOXES = tuple(range(2, 13))
BLUE_ROWS = ((2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12))
BLUE_COLUMNS = ((5, 9), (2, 6, 10), (3, 7, 11), (4, 8, 12))
BLUE_POINTS = (0, 1, 2, 4, 7, 11, 16, 22, 29, 37, 46, 56)
"""By number of crosses, from none."""

ROW_LENGTH = 11
"""Boxes in green, in orange and in purple."""
GREEN_LEAST = (1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6)
GREEN_POINTS = (0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66)
"""By number of crosses, from none."""
ORANGE_FACTORS = (1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 3)

TRACK_LENGTH = 7
"""Rerolls, and extra dice, that can be earned in a game."""
PICKS_PER_TURN = 3
ROUNDS = {1: 6, 2: 6, 3: 5, 4: 4}
"""By number of players."""
ROUND_BONUSES = {1: Bonus.REROLL, 2: Bonus.EXTRA_DIE, 3: Bonus.REROLL}
CHOICE_ROUND = 4
"""The round that opens with a free cross or a 6."""

BONUS_MARKS = {
    Bonus.YELLOW_CROSS: (Area.YELLOW, 0),
    Bonus.BLUE_CROSS: (Area.BLUE, 0),
    Bonus.GREEN_CROSS: (Area.GREEN, 0),
    Bonus.ORANGE_4: (Area.ORANGE, 4),
    Bonus.ORANGE_5: (Area.ORANGE, 5),
    Bonus.ORANGE_6: (Area.ORANGE, 6),
    Bonus.PURPLE_6: (Area.PURPLE, 6),
}
"""The area that a bonus marks and the number it writes there, 0 for a cross."""


def _lines(
    area: Area, kind: str, lines: Iterable[tuple[int, ...]], *bonuses: Bonus
) -> tuple[Prize, ...]:
    return tuple(
        Prize(f"{area.name.lower()}-{kind}-{number}", bonus, area, boxes)
        for number, (boxes, bonus) in enumerate(zip(lines, bonuses, strict=True), 1)
    )


def _under_boxes(area: Area, bonuses: dict[int, Bonus]) -> tuple[Prize, ...]:
    return tuple(
        Prize(f"{area.name.lower()}-{count}", bonus, area, tuple(range(count)))
        for count, bonus in bonuses.items()
    )


# fmt: off
PRIZES = (
    *_lines(Area.YELLOW, "row", YELLOW_ROWS,
            Bonus.BLUE_CROSS, Bonus.ORANGE_4, Bonus.GREEN_CROSS, Bonus.FOX),
    Prize("yellow-diagonal", Bonus.EXTRA_DIE, Area.YELLOW, YELLOW_DIAGONAL),
    *_lines(Area.BLUE, "row", BLUE_ROWS,
            Bonus.ORANGE_5, Bonus.YELLOW_CROSS, Bonus.FOX),
    *_lines(Area.BLUE, "column", BLUE_COLUMNS,
            Bonus.REROLL, Bonus.GREEN_CROSS, Bonus.PURPLE_6, Bonus.EXTRA_DIE),
    *_under_boxes(Area.GREEN, {
        4: Bonus.EXTRA_DIE, 6: Bonus.BLUE_CROSS, 7: Bonus.FOX, 9: Bonus.PURPLE_6,
        10: Bonus.REROLL,
    }),
    *_under_boxes(Area.ORANGE, {
        3: Bonus.REROLL, 5: Bonus.YELLOW_CROSS, 6: Bonus.EXTRA_DIE, 8: Bonus.FOX,
        10: Bonus.PURPLE_6,
    }),
    *_under_boxes(Area.PURPLE, {
        3: Bonus.REROLL, 4: Bonus.BLUE_CROSS, 5: Bonus.EXTRA_DIE, 6: Bonus.YELLOW_CROSS,
        7: Bonus.FOX, 8: Bonus.REROLL, 9: Bonus.GREEN_CROSS, 10: Bonus.ORANGE_6,
        11: Bonus.EXTRA_DIE,
    }),
)
"""In the order in which they are taken: a row's before a column's or the diagonal's."""
# fmt: on


def mask(boxes: Iterable[int]) -> int:
    """The boxes as a set of bits, which is how a sheet holds its crosses."""
    return sum(1 << box for box in boxes)
