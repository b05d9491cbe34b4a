"""Doppelt so clever (Twice as Clever), by Wolfgang Warsch."""

from collections import namedtuple

from ..areas.circle_grid import CircleGrid
from ..areas.difference_row import DifferenceRow
from ..areas.falling_row import FallingRow
from ..areas.grid import GAP
from ..areas.qualifying_row import QualifyingRow
from ..areas.sweep_grid import SweepGrid
from ..bonuses import AnyBonus, Mark, Track, beside_rows, under_boxes, under_columns
from ..colours import AnyArea, AnyDie
from ..language import N_
from ..rules import Rules
from ..score import AnyScore


class Die(AnyDie):
    SILVER = "s", N_("Silver"), N_("silver")
    YELLOW = "y", N_("Yellow"), N_("yellow")
    BLUE = "b", N_("Blue"), N_("blue")
    GREEN = "g", N_("Green"), N_("green")
    PINK = "p", N_("Pink"), N_("pink")
    WHITE = "w", N_("White"), N_("white")


# fmt: off
class Area(AnyArea):
    SILVER = Die.SILVER, SweepGrid(
        row_dice=(Die.YELLOW, Die.BLUE, Die.GREEN, Die.PINK),
        points_by_count=(2, 4, 7, 11, 16, 22),
    )
    YELLOW = Die.YELLOW, CircleGrid(
        (GAP, 3,   GAP, 6),
        (1,   GAP, 2,   GAP),
        (GAP, 4,   GAP, 3),
        (2,   GAP, 5,   GAP),
        (GAP, 5,   GAP, 4),
        points_by_count=(3, 10, 21, 36, 55, 75, 96, 118, 141, 165),
    )
    BLUE = Die.BLUE, FallingRow(points_by_count=(1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78))
    GREEN = Die.GREEN, DifferenceRow(factors=(2, 2, 2, 1, 3, 3, 3, 2, 3, 1, 4, 1))
    PINK = Die.PINK, QualifyingRow(least=(1, 1, 2, 3, 4, 5, 6, 2, 3, 4, 5, 6))


class Bonus(AnyBonus):
    REROLL = N_("reroll"), Track.REROLL
    RETURN = N_("return"), Track.RETURN
    EXTRA_DIE = N_("extra die"), Track.EXTRA_DIE
    FOX = N_("fox"), None
    SILVER = N_("silver “?”"), Mark(Area.SILVER)
    YELLOW = N_("yellow “?”"), Mark(Area.YELLOW)
    BLUE = N_("blue “?”"), Mark(Area.BLUE)
    GREEN = N_("green “?”"), Mark(Area.GREEN)
    PINK = N_("pink “?”"), Mark(Area.PINK)


class Score(namedtuple("Score", "silver yellow blue green pink foxes fox_points total"), AnyScore):
    __slots__ = ()


RULES = Rules(
    key="twice",
    title=N_("Twice as Clever"),
    dice=tuple(Die),
    areas=tuple(Area),
    bonuses=tuple(Bonus),
    prizes=(
        *under_columns(Area.SILVER, Bonus.EXTRA_DIE, Bonus.YELLOW, Bonus.FOX, Bonus.BLUE,
                       Bonus.GREEN, Bonus.PINK),
        *beside_rows(Area.YELLOW, Bonus.BLUE, Bonus.RETURN, Bonus.YELLOW, Bonus.GREEN, Bonus.PINK),
        *under_columns(Area.YELLOW, Bonus.REROLL, Bonus.EXTRA_DIE, Bonus.SILVER, Bonus.FOX),
        *under_boxes(Area.BLUE, {
            2: Bonus.RETURN, 3: Bonus.YELLOW, 5: Bonus.EXTRA_DIE, 6: Bonus.REROLL, 7: Bonus.PINK,
            9: Bonus.FOX, 10: Bonus.RETURN, 12: Bonus.GREEN,
        }),
        *under_boxes(Area.GREEN, {
            2: Bonus.REROLL, 4: Bonus.BLUE, 5: Bonus.RETURN, 7: Bonus.FOX, 8: Bonus.SILVER,
            9: Bonus.EXTRA_DIE, 11: Bonus.PINK, 12: Bonus.YELLOW,
        }),
        *under_boxes(Area.PINK, {
            3: Bonus.REROLL, 4: Bonus.RETURN, 5: Bonus.EXTRA_DIE, 6: Bonus.GREEN, 7: Bonus.YELLOW,
            8: Bonus.FOX, 9: Bonus.SILVER, 10: Bonus.REROLL, 11: Bonus.BLUE, 12: Bonus.YELLOW,
        }),
    ),
    tracks={Track.REROLL: 6, Track.RETURN: 6, Track.EXTRA_DIE: 6},
    track_bonuses={
        Track.REROLL: Bonus.FOX, Track.RETURN: Bonus.PINK, Track.EXTRA_DIE: Bonus.SILVER,
    },
    round_bonuses={1: Bonus.REROLL, 2: Bonus.EXTRA_DIE, 3: Bonus.RETURN},
    free_marks=(Bonus.SILVER, Bonus.YELLOW, Bonus.BLUE, Bonus.GREEN, Bonus.PINK),
    may_decline=True,
    score_type=Score,
    grades=(
        (0, N_("Still in the den")),
        (140, N_("Curious cub")),
        (160, N_("On the scent")),
        (180, N_("Quick on the paws")),
        (200, N_("Sharp-eyed")),
        (220, N_("Sly")),
        (240, N_("Old fox")),
        (260, N_("Twice as sly")),
        (280, N_("Silver fox")),
        (300, N_("Master of the woods")),
        (320, N_("You outfoxed the dice")),
    ),
)
# fmt: on
