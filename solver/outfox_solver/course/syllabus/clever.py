"""The course of Ganz schön clever."""

from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games.clever import RULES, Area

from .. import precepts
from .lesson import Syllabus, Topic

PLAN = parse_sheet(
    "yellow r1c1 r1c2 r1c3 r2c2 r3c3 r4c2 r4c3 r4c4, blue 2 3 4 5 6 7 8 9 10 11 12, green 8, "
    "orange 3 4 5 10 6 5, purple 3 6 4 6 2 6 6",
    RULES,
)
RARE_SUMS = 2, 3, 11, 12
CROSSED = Area.YELLOW, Area.BLUE, Area.GREEN

SYLLABUS = Syllabus(
    PLAN,
    {
        Topic.PLAN: (precepts.grow_evenly(PLAN), precepts.stop_at(PLAN, Area.ORANGE, Area.PURPLE)),
        Topic.CROSSES: (
            precepts.fill(PLAN, *CROSSED),
            precepts.stay_within(PLAN, Area.YELLOW),
            precepts.free_marks_for(Area.BLUE, *RARE_SUMS),
            precepts.chain_bonuses,
        ),
        Topic.OPENINGS: (precepts.start_low, precepts.keep_the_picks),
        Topic.REROLLS: (precepts.keep_a_good_throw(PLAN, *CROSSED), precepts.reroll_for_a_pick),
        Topic.EXTRA_DICE: (precepts.extras_for_the_laggards(PLAN),),
    },
    trials=700,
)
