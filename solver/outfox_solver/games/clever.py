"""The adviser's profile of the first game."""

from outfox_engine.games.clever import RULES, Area

from ..aims.chance import Odds
from ..limits import TO_THE_END, Depth
from .profile import Profile

PROFILE = Profile(
    rules=RULES,
    point_rows={Area.ORANGE: (60, 24), Area.PURPLE: (56, 17)},
    lowest_area_rows=48,
    fox_band_rows=52,
    weights_prefix="",
    surplus=(4, 0.35),
    breadth=1.5,
    early=Depth(throws=2, work=20_000, margin=2.5, moves=4, doubt=0.5),
    late=Depth(throws=3, work=70_000, margin=5, moves=5, doubt=1.4),
    last=Depth(throws=TO_THE_END, work=120_000, margin=8, moves=6, doubt=2, precision=1),
    search_gain=(0.008, 0.008),
    odd_gain=(2.2, 0),
    odds={
        1: Odds(trust=0.8),
        2: Odds(own_luck=0.57, turn_edge=1.5, last_word=4.4, optimism=0.6),
        3: Odds(own_luck=0.48, turn_edge=1.5, last_word=4.0, optimism=0.5),
        4: Odds(own_luck=0.57, turn_edge=1.5, last_word=3.0, optimism=0.4),
    },
    same_features={"611d59a75b26ee69": "7475cc8bec82dd4d", "c562c1604b66342a": "fe5f94159aa54f67"},
)
