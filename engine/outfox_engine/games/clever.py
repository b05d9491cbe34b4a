"""Ganz schön clever (That's Pretty Clever), by Wolfgang Warsch."""

from collections import namedtuple

from ..areas.column_grid import ColumnGrid
from ..areas.grid import GAP
from ..areas.multiplier_row import MultiplierRow
from ..areas.rising_row import RisingRow
from ..areas.sum_grid import SumGrid
from ..areas.threshold_row import ThresholdRow
from ..bonuses import AnyBonus, Mark, Prize, Track, beside_rows, under_boxes, under_columns
from ..colours import AnyArea, AnyDie
from ..language import N_
from ..rules import Rules
from ..score import AnyScore


class Die(AnyDie):
    YELLOW = "y", N_("Yellow"), N_("yellow")
    BLUE = "b", N_("Blue"), N_("blue")
    GREEN = "g", N_("Green"), N_("green")
    ORANGE = "o", N_("Orange"), N_("orange")
    PURPLE = "p", N_("Purple"), N_("purple")
    WHITE = "w", N_("White"), N_("white")


# fmt: off
class Area(AnyArea):
    YELLOW = Die.YELLOW, ColumnGrid(
        (3,   6,   5,   GAP),
        (2,   1,   GAP, 5),
        (1,   GAP, 2,   4),
        (GAP, 3,   4,   6),
        column_points=(10, 14, 16, 20),
    )
    BLUE = Die.BLUE, SumGrid(points_by_count=(1, 2, 4, 7, 11, 16, 22, 29, 37, 46, 56))
    GREEN = Die.GREEN, ThresholdRow(
        least=(1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6),
        points_by_count=(1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66),
    )
    ORANGE = Die.ORANGE, MultiplierRow(factors=(1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 3))
    PURPLE = Die.PURPLE, RisingRow(length=11)


class Bonus(AnyBonus):
    REROLL = N_("reroll"), Track.REROLL
    EXTRA_DIE = N_("extra die"), Track.EXTRA_DIE
    FOX = N_("fox"), None
    YELLOW_CROSS = N_("yellow cross"), Mark(Area.YELLOW)
    BLUE_CROSS = N_("blue cross"), Mark(Area.BLUE)
    GREEN_CROSS = N_("green cross"), Mark(Area.GREEN, 0)
    ORANGE_4 = N_("orange 4"), Mark(Area.ORANGE, 4)
    ORANGE_5 = N_("orange 5"), Mark(Area.ORANGE, 5)
    ORANGE_6 = N_("orange 6"), Mark(Area.ORANGE, 6)
    PURPLE_6 = N_("purple 6"), Mark(Area.PURPLE, 6)


class Score(namedtuple("Score", "yellow blue green orange purple foxes fox_points total"),
            AnyScore):
    __slots__ = ()


RULES = Rules(
    key="clever",
    title=N_("That's Pretty Clever"),
    dice=tuple(Die),
    areas=tuple(Area),
    bonuses=tuple(Bonus),
    prizes=(
        *beside_rows(Area.YELLOW, Bonus.BLUE_CROSS, Bonus.ORANGE_4, Bonus.GREEN_CROSS, Bonus.FOX),
        Prize("yellow-diagonal", Bonus.EXTRA_DIE, Area.YELLOW, (0, 5, 10, 15)),
        *beside_rows(Area.BLUE, Bonus.ORANGE_5, Bonus.YELLOW_CROSS, Bonus.FOX),
        *under_columns(Area.BLUE, Bonus.REROLL, Bonus.GREEN_CROSS, Bonus.PURPLE_6, Bonus.EXTRA_DIE),
        *under_boxes(Area.GREEN, {
            4: Bonus.EXTRA_DIE, 6: Bonus.BLUE_CROSS, 7: Bonus.FOX, 9: Bonus.PURPLE_6,
            10: Bonus.REROLL,
        }),
        *under_boxes(Area.ORANGE, {
            3: Bonus.REROLL, 5: Bonus.YELLOW_CROSS, 6: Bonus.EXTRA_DIE, 8: Bonus.FOX,
            10: Bonus.PURPLE_6,
        }),
        *under_boxes(Area.PURPLE, {
            3: Bonus.REROLL, 4: Bonus.BLUE_CROSS, 5: Bonus.EXTRA_DIE, 6: Bonus.YELLOW_CROSS,
            7: Bonus.FOX, 8: Bonus.REROLL, 9: Bonus.GREEN_CROSS, 10: Bonus.ORANGE_6,
            11: Bonus.EXTRA_DIE,
        }),
    ),
    tracks={Track.REROLL: 7, Track.EXTRA_DIE: 7},
    round_bonuses={1: Bonus.REROLL, 2: Bonus.EXTRA_DIE, 3: Bonus.REROLL},
    free_marks=(
        Bonus.YELLOW_CROSS, Bonus.BLUE_CROSS, Bonus.GREEN_CROSS, Bonus.ORANGE_6, Bonus.PURPLE_6,
    ),
    score_type=Score,
    grades=(
        (0, N_("Still in the den")),
        (140, N_("Curious cub")),
        (160, N_("On the scent")),
        (180, N_("Quick on the paws")),
        (200, N_("Sharp-eyed")),
        (220, N_("Sly")),
        (240, N_("Old fox")),
        (260, N_("Master of the woods")),
        (281, N_("You outfoxed the dice")),
    ),
)
# fmt: on
