"""The course of Doppelt so clever."""

from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games.twice import RULES, Area

from .. import precepts
from .lesson import Syllabus, Topic

PLAN = parse_sheet(
    "silver r1c1 r1c2 r1c3 r1c4 r1c5 r2c1 r2c2 r2c3 r2c4 r2c5 r3c1 r3c2 r3c3 r3c4 "
    "r4c1 r4c2 r4c3 r4c4, yellow r1c2 r1c2 r1c4 r1c4 r3c2 r3c2 r3c4 r5c2 r5c4 r5c4, "
    "blue 8 7 7 6 5 5 4 3, green 8 4 10 2 15 3 15 4 15 2 20 2, pink 2 3 4 5 6 6 6 5",
    RULES,
)
BLUE_AND_PINK = "blue-pink"
"""No colour's advice gains much alone, because each lives on the others' bonuses."""

SYLLABUS = Syllabus(
    PLAN,
    {
        Topic.PLAN: (
            precepts.stay_within(PLAN, Area.YELLOW),
            precepts.circle_first(PLAN, Area.YELLOW),
            precepts.high_then_low(Area.GREEN, any_die_up_to=4),
        ),
        BLUE_AND_PINK: (
            precepts.fill(PLAN, Area.BLUE),
            precepts.fall_slowly(Area.BLUE, step=2, first=6),
            precepts.forfeit_no_bonus(Area.PINK),
            precepts.stop_at(PLAN, Area.PINK),
            precepts.chain_bonuses,
        ),
        Topic.OPENINGS: (precepts.keep_the_picks, precepts.sweep_well(Area.SILVER, least=3)),
        Topic.ACTIONS: (
            precepts.keep_a_good_throw(PLAN, Area.YELLOW, Area.GREEN),
            precepts.reroll_for_a_pick,
            precepts.return_for_a_pick,
            precepts.extras_for_the_laggards(PLAN),
        ),
    },
    trials=600,
)
