"""The adviser's profile of Twice as Clever."""

from outfox_engine.games.twice import RULES, Area

from ..aims.chance import Odds
from .profile import Profile

PROFILE = Profile(
    rules=RULES,
    point_rows={Area.SILVER: (89, 23), Area.GREEN: (100, 26), Area.PINK: (64, 17)},
    points_below_zero=12,
    lowest_area_rows=80,
    fox_band_rows=80,
    weights_prefix="on_demand/twice-",
    finish_limit=20_000,
    odds={
        1: Odds(trust=0.8),
        2: Odds(own_luck=0.73, turn_edge=1.5, last_word=3.9, optimism=0.7),
        3: Odds(own_luck=0.78, turn_edge=1.5, last_word=3.1, optimism=0.6),
        4: Odds(own_luck=0.7, turn_edge=1.5, last_word=2.3, optimism=0.5),
    },
    leaning=(-0.5, -0.5, 0.6, 0.3, 0.6),
)
