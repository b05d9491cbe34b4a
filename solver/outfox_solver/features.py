"""What the value network sees of one seat: a row of its first layer for each fact.

The trainer compiles these very functions with Numba, so they keep to integer arithmetic and
tuples of fixed length. Row 0 is always zero and fills the place of a fact that does not apply.
"""

from collections.abc import Sequence
from itertools import accumulate

from outfox_engine import layout

PASSIVE_THROW, FIRST_THROW, SECOND_THROW, THIRD_THROW, ACTIVE_EXTRAS, PASSIVE_EXTRAS = range(6)
"""A seat's stage within a turn: the throw it waits for, or its extra dice."""

GROUP_SIZES = {
    "none": 1,
    "yellow rows": 4 * 16, "yellow columns": 4 * 16, "yellow diagonal": 4,
    "blue rows": 3 * 16, "blue columns": 4 * 8, "blue crosses": 12,
    "green boxes": 12, "orange boxes": 12, "purple boxes": 12, "purple to beat": 7,
    "orange points": 60, "orange points / 4": 24, "purple points": 56, "purple points / 4": 17,
    "lowest area": 48, "foxes": 6, "fox points / 4": 52,
    "rerolls": 8, "extra dice": 8, "owed crosses": 9,
    "stage by active turns left": 6 * 6, "choice of round 4": 1,
    "passive turns left": 13, "seat and turn": 3 * 4 * 16,
    "yellow die": 49, "blue die": 13, "green die": 25, "orange die": 49, "purple die": 25,
    "white die": 49, "white die in yellow": 49, "blue sum": 51, "dice in hand": 7,
}  # fmt: skip
(
    _, YELLOW_ROWS, YELLOW_COLUMNS, YELLOW_DIAGONAL, BLUE_ROWS, BLUE_COLUMNS, BLUE_CROSSES,
    GREEN_BOXES, ORANGE_BOXES, PURPLE_BOXES, PURPLE_TO_BEAT,
    ORANGE_POINTS, ORANGE_BAND, PURPLE_POINTS, PURPLE_BAND,
    LOWEST_AREA, FOXES, FOX_BAND, REROLLS, EXTRA_DICE, OWED_CROSSES,
    STAGE, CHOICE, PASSIVES_LEFT, SEAT_AND_TURN,
    YELLOW_DIE, BLUE_DIE, GREEN_DIE, ORANGE_DIE, PURPLE_DIE,
    WHITE_DIE, WHITE_IN_YELLOW, BLUE_SUM, DICE_IN_HAND,
    ROW_COUNT,
) = accumulate(GROUP_SIZES.values(), initial=0)  # fmt: skip

ROWS_PER_POSITION = 44
NO_DICE: tuple[int, ...] = (0,) * 9

_ROUNDS = (0, *layout.ROUNDS.values())
_GREEN_LEAST = (*layout.GREEN_LEAST, 7)
_ORANGE_FACTORS = (*layout.ORANGE_FACTORS, 0)
_FIRST_YELLOW_BOX = tuple(layout.YELLOW_NUMBERS.index(number) for number in range(7))
_SECOND_YELLOW_BOX = tuple(15 - layout.YELLOW_NUMBERS[::-1].index(number) for number in range(7))


def bit_count(bits: int) -> int:
    """For up to 16 bits; Numba has no `int.bit_count`."""
    bits -= bits >> 1 & 0x5555
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333)
    bits = bits + (bits >> 4) & 0x0F0F
    return bits + (bits >> 8) & 0x1F


def column_of(grid: int, column: int) -> int:
    """One column of a grid that is four boxes wide, as adjacent bits."""
    grid >>= column
    return grid & 1 | grid >> 3 & 2 | grid >> 6 & 4 | grid >> 9 & 8


def yellow_rows(yellow: int) -> tuple[int, ...]:
    return (
        YELLOW_ROWS + (yellow & 15),
        YELLOW_ROWS + 16 + (yellow >> 4 & 15),
        YELLOW_ROWS + 32 + (yellow >> 8 & 15),
        YELLOW_ROWS + 48 + (yellow >> 12),
        YELLOW_COLUMNS + column_of(yellow, 0),
        YELLOW_COLUMNS + 16 + column_of(yellow, 1),
        YELLOW_COLUMNS + 32 + column_of(yellow, 2),
        YELLOW_COLUMNS + 48 + column_of(yellow, 3),
        YELLOW_DIAGONAL - 1 + bit_count(yellow & 0x8421) if yellow & 0x8421 else 0,
    )


def blue_rows(blue: int) -> tuple[int, ...]:
    grid = blue >> 1
    return (
        BLUE_ROWS + (grid & 15),
        BLUE_ROWS + 16 + (grid >> 4 & 15),
        BLUE_ROWS + 32 + (grid >> 8),
        BLUE_COLUMNS + column_of(grid, 0),
        BLUE_COLUMNS + 8 + column_of(grid, 1),
        BLUE_COLUMNS + 16 + column_of(grid, 2),
        BLUE_COLUMNS + 24 + column_of(grid, 3),
        BLUE_CROSSES + bit_count(blue),
    )


def progress_rows(green: int, orange: int, purple: int, to_beat: int) -> tuple[int, ...]:
    """Boxes filled in the three rows. `to_beat` is 6 when purple is full."""
    return (
        GREEN_BOXES + green,
        ORANGE_BOXES + orange,
        PURPLE_BOXES + purple,
        PURPLE_TO_BEAT + to_beat,
    )


def score_rows(orange: int, purple: int, lowest: int, foxes: int) -> tuple[int, ...]:
    """Points come finely and in bands, so that a rare total learns from its neighbours."""
    return (
        ORANGE_POINTS + min(orange, 59),
        ORANGE_BAND + min(orange // 4, 23),
        PURPLE_POINTS + min(purple, 55),
        PURPLE_BAND + purple // 4,
        LOWEST_AREA + min(lowest, 47),
        FOXES + foxes,
        FOX_BAND + min(foxes * lowest // 4, 51),
    )


def reserve_rows(rerolls: int, extras: int, owed_yellow: int, owed_blue: int) -> tuple[int, ...]:
    return (
        REROLLS + rerolls,
        EXTRA_DICE + extras,
        OWED_CROSSES + min(owed_yellow, 2) * 3 + min(owed_blue, 2),
    )


def clock_rows(players: int, seat: int, moment: int, stage: int, choosing: int) -> tuple[int, ...]:
    """`moment` counts turns from the start of the game. Solo play leaves the last two rows out."""
    turns = max(players, 2)
    turns_left = _ROUNDS[players] * turns - 1 - moment
    actives_left = _ROUNDS[players] - moment // turns - (moment % turns >= seat)
    return (
        STAGE + stage * 6 + min(actives_left, 5),
        CHOICE if choosing else 0,
        PASSIVES_LEFT + turns_left - actives_left if players > 1 else 0,
        SEAT_AND_TURN + ((players - 2) * 4 + seat) * 16 + moment if players > 1 else 0,
    )


def dice_rows(
    dice: Sequence[int],
    hand: int,
    used: int,
    extras: int,
    marks: tuple[int, int, int, int, int],
) -> tuple[int, ...]:
    """The dice in hand, and the ones set aside with what they would fill as an extra die.

    `hand` and `used` are bit sets of dice. `marks` holds the yellow and blue crosses, the boxes
    filled in green and orange, and the purple number to beat.
    """
    yellow, blue, green, orange, to_beat = marks
    y, b, g, o, p, w = dice[0], dice[1], dice[2], dice[3], dice[4], dice[5]
    held = 1 if extras else 0
    least = _GREEN_LEAST[green]
    return (
        die_row(YELLOW_DIE, hand & 1, used & 1, y, yellow_fit(yellow, y), held),
        die_row(BLUE_DIE, hand & 2, used & 2, b, 0, held),
        die_row(GREEN_DIE, hand & 4, used & 4, g, int(g >= least), held),
        die_row(ORANGE_DIE, hand & 8, used & 8, o, _ORANGE_FACTORS[orange], held),
        die_row(PURPLE_DIE, hand & 16, used & 16, p, int(p > to_beat), held),
        die_row(WHITE_DIE, hand & 32, used & 32, w, (w >= least) * 2 + (w > to_beat), held),
        die_row(WHITE_IN_YELLOW, 0, (hand | used) & 32, w, yellow_fit(yellow, w), held),
        blue_sum_row(blue, 0 if hand & 2 else b, 0 if hand & 32 else w, held),
        DICE_IN_HAND + bit_count(hand),
    )


def die_row(group: int, in_hand: int, used: int, value: int, fit: int, held: int) -> int:
    if used:
        return 0
    return group if in_hand else group + (fit * 2 + held) * 6 + value


def yellow_fit(yellow: int, value: int) -> int:
    """Which of the two boxes that show this value are crossed."""
    return (yellow >> _FIRST_YELLOW_BOX[value] & 1) * 2 + (yellow >> _SECOND_YELLOW_BOX[value] & 1)


def blue_sum_row(blue: int, blue_die: int, white_die: int, held: int) -> int:
    """With one of the two still in hand (0), how many of the six sums in reach are crossed."""
    total = blue_die + white_die
    if blue_die and white_die:
        return BLUE_SUM + 7 + ((blue >> total & 1) * 2 + held) * 11 + total - 2
    return BLUE_SUM + bit_count(blue >> total + 1 & 63) if total else 0
