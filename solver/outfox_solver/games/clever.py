"""The adviser's profile of the first game."""

import sys

from outfox_engine.games.clever import RULES, Area

from ..aims.chance import Odds
from .profile import Profile

PROFILE = Profile(
    rules=RULES,
    point_rows={Area.ORANGE: (60, 24), Area.PURPLE: (56, 17)},
    lowest_area_rows=48,
    fox_band_rows=52,
    weights_prefix="",
    finish_limit=sys.maxsize,
    odds={
        1: Odds(trust=0.8),
        2: Odds(own_luck=0.57, turn_edge=1.5, last_word=4.4, optimism=0.6),
        3: Odds(own_luck=0.48, turn_edge=1.5, last_word=4.0, optimism=0.5),
        4: Odds(own_luck=0.57, turn_edge=1.5, last_word=3.0, optimism=0.4),
    },
    same_features={"611d59a75b26ee69": "7475cc8bec82dd4d", "c562c1604b66342a": "fe5f94159aa54f67"},
)
