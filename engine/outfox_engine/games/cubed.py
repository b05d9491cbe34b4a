"""Clever hoch Drei (Clever Cubed), by Wolfgang Warsch."""

from collections import namedtuple

from ..areas.field_grid import FieldGrid
from ..areas.halving_row import HalvingRow
from ..areas.match_grid import MatchGrid
from ..areas.skipping_row import SkippingRow
from ..areas.stepping_row import SteppingRow
from ..bonuses import (
    AnyBonus,
    Mark,
    Track,
    before_boxes,
    beside_rows,
    between_rows,
    on_side,
    under_boxes,
    under_columns,
)
from ..colours import AnyArea, AnyDie
from ..language import N_
from ..rules import Rules
from ..score import AnyScore


class Die(AnyDie):
    YELLOW = "y", N_("Yellow"), N_("yellow")
    TURQUOISE = "t", N_("Turquoise"), N_("turquoise")
    BLUE = "b", N_("Blue"), N_("blue")
    BROWN = "n", N_("Brown"), N_("brown")
    PINK = "p", N_("Pink"), N_("pink")
    WHITE = "w", N_("White"), N_("white")


# fmt: off
class Area(AnyArea):
    YELLOW = Die.YELLOW, FieldGrid(
        grey=((5, 6), (3, 4), (1, 2)),
        points_by_count=(2, 6, 12, 20, 30, 42),
    )
    TURQUOISE = Die.TURQUOISE, MatchGrid(
        tinted=(6, 5, 3, 2, 1),
        points_by_count=(1, 3, 6, 10, 15, 21),
    )
    BLUE = Die.BLUE, SteppingRow(
        points_by_count=(3, 6, 9, 13, 17, 22),
        rare=(2, 3, 4, 10, 11, 12),
        points_for_rare=4,
    )
    BROWN = Die.BROWN, SkippingRow(
        numbers=(1, 5, 3, 4, 2, 6, 4, 5, 2, 1, 6, 3),
        points_by_count=(2, 5, 9, 14, 20, 27, 35, 44, 54, 65, 77, 90),
    )
    PINK = Die.PINK, HalvingRow(factors=(0, 1, 2, 2, 1, 2, 2, 1, 3, 2, 2, 3))


class Bonus(AnyBonus):
    REROLL = N_("reroll"), Track.REROLL
    JOKER = N_("joker"), Track.JOKER
    EXTRA_DIE = N_("extra die"), Track.EXTRA_DIE
    FOX = N_("fox"), None
    YELLOW = N_("yellow “?”"), Mark(Area.YELLOW)
    TURQUOISE = N_("turquoise “?”"), Mark(Area.TURQUOISE)
    BLUE = N_("blue “?”"), Mark(Area.BLUE)
    BROWN = N_("brown “?”"), Mark(Area.BROWN)
    PINK = N_("pink “?”"), Mark(Area.PINK)
    BLACK = N_("black “?”"), Mark(None)


class Score(namedtuple("Score", "yellow turquoise blue brown pink foxes fox_points total"),
            AnyScore):
    __slots__ = ()


RULES = Rules(
    key="cubed",
    title=N_("Clever Cubed"),
    dice=tuple(Die),
    areas=tuple(Area),
    bonuses=tuple(Bonus),
    prizes=(
        *between_rows(Area.YELLOW, 1, Bonus.REROLL, Bonus.JOKER, Bonus.PINK, Bonus.EXTRA_DIE,
                      Bonus.TURQUOISE, Bonus.FOX),
        *between_rows(Area.YELLOW, 2, Bonus.JOKER, Bonus.TURQUOISE, Bonus.BLUE, Bonus.BROWN,
                      Bonus.YELLOW, Bonus.EXTRA_DIE),
        *beside_rows(Area.TURQUOISE, Bonus.FOX, Bonus.EXTRA_DIE, Bonus.BROWN, Bonus.TURQUOISE,
                     None),
        *under_columns(Area.TURQUOISE, Bonus.BROWN, Bonus.PINK, Bonus.YELLOW, Bonus.JOKER,
                       Bonus.BLUE, Bonus.REROLL),
        *on_side(Area.BLUE, "left", {
            2: Bonus.JOKER, 3: Bonus.YELLOW, 5: Bonus.PINK, 6: Bonus.EXTRA_DIE,
        }),
        *on_side(Area.BLUE, "right", {
            2: Bonus.REROLL, 3: Bonus.BROWN, 5: Bonus.TURQUOISE, 6: Bonus.FOX,
        }),
        *before_boxes(Area.BROWN, {
            2: Bonus.JOKER, 3: Bonus.PINK, 5: Bonus.REROLL, 6: Bonus.TURQUOISE, 8: Bonus.EXTRA_DIE,
            9: Bonus.BLUE, 11: Bonus.YELLOW, 12: Bonus.FOX,
        }),
        *under_boxes(Area.PINK, {
            2: Bonus.REROLL, 3: Bonus.BLUE, 4: Bonus.EXTRA_DIE, 5: Bonus.JOKER, 6: Bonus.YELLOW,
            7: Bonus.BROWN, 8: Bonus.REROLL, 9: Bonus.FOX, 10: Bonus.BLUE, 11: Bonus.TURQUOISE,
            12: Bonus.BLACK,
        }),
    ),
    tracks={Track.REROLL: 7, Track.JOKER: 7, Track.EXTRA_DIE: 7},
    track_bonuses={Track.REROLL: Bonus.FOX, Track.JOKER: Bonus.PINK, Track.EXTRA_DIE: Bonus.BROWN},
    joker_numbers=(3, 4, 5, 6),
    round_bonuses={1: Bonus.REROLL, 2: Bonus.EXTRA_DIE, 3: Bonus.JOKER},
    free_marks=(Bonus.YELLOW, Bonus.TURQUOISE, Bonus.BLUE, Bonus.BROWN, Bonus.PINK),
    may_decline=True,
    fields_matter=True,
    score_type=Score,
    grades=(
        (0, N_("Still in the den")),
        (180, N_("Curious cub")),
        (210, N_("On the scent")),
        (240, N_("Quick on the paws")),
        (270, N_("Sharp-eyed")),
        (300, N_("Sly")),
        (330, N_("Old fox")),
        (360, N_("Three times as sly")),
        (390, N_("Silver fox")),
        (420, N_("Master of the woods")),
        (450, N_("You outfoxed the dice")),
    ),
)
# fmt: on
