"""When a box is marked, as a number that orders the marks exactly as the rules do.

A line is a run of steps, one for each die that may be marked; step 0 holds what is owed at the
start. The die is marked at the start of its step, and each owed cross at a later tick of it. A
bonus that is entered on the spot follows its cause by a fixed delay, too short to reach the next
tick. As every mark comes strictly after its cause, no chain can pay for itself.
"""

from outfox_engine import Prize, layout

_LONGEST_CHAIN = 5
"""Bonuses entered on the spot, one after another: orange, purple, green, purple, orange."""

TICK = 2 * _LONGEST_CHAIN + 1
MOST_CROSSES = 8
"""Each has a tick of its own: six that are printed on the sheet, and two that round 4 offers."""
STEP = TICK * (MOST_CROSSES + 1)


def delay(prize: Prize) -> int:
    """A column's bonus waits until the row's has played out its whole chain."""
    return 1 + _LONGEST_CHAIN * (prize.boxes in layout.BLUE_COLUMNS)
