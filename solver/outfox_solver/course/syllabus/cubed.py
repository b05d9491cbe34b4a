"""The course of Clever hoch Drei."""

from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games.cubed import RULES, Area

from .. import precepts
from .lesson import Syllabus, Topic

PLAN = parse_sheet(
    "yellow r1c3 r1c4 r1c5 r1c6 r2c3 r2c4 r2c5 r2c6 r3c3 r3c4 r3c5 r3c6, "
    "turquoise r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r2c1 r2c2 r2c3 r2c4 r2c5 r3c1 r3c2 r3c3 r4c1 r4c2 "
    "r5c1, blue left 6 5 4 3 7 6 right 8 9 10 7 8 9, brown 1 2 3 7 8 9 10 11 12, "
    "pink half 1 half 1 half 1 half 2 half 2 half 3 half 3 6 half 2 half 2 12 18",
    RULES,
)
WRITTEN_IN_FULL = 2, 8, 11, 12
"""The pink boxes, from 1, whose bonus may be given up."""
YELLOW_AND_TURQUOISE, BLUE_AND_BROWN = "yellow-turquoise", "blue-brown"

SYLLABUS = Syllabus(
    PLAN,
    {
        Topic.PLAN: (precepts.grow_evenly(PLAN), precepts.take_bonuses),
        Area.PINK.key: (precepts.forfeit_no_bonus(Area.PINK, *WRITTEN_IN_FULL),),
        YELLOW_AND_TURQUOISE: (
            precepts.fill(PLAN, Area.YELLOW),
            precepts.stay_within(PLAN, Area.YELLOW),
            precepts.stay_within(PLAN, Area.TURQUOISE),
        ),
        BLUE_AND_BROWN: (
            precepts.fill(PLAN, Area.BLUE),
            precepts.follow_in_order(PLAN, Area.BROWN),
            precepts.chain_bonuses,
        ),
        Topic.ACTIONS: (
            precepts.actions_for_bonuses,
            precepts.reroll_for_a_pick,
            precepts.keep_the_picks,
        ),
    },
    trials=250,
)
