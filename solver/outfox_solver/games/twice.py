"""The adviser's profile of Twice as Clever."""

from outfox_engine.games.twice import RULES, Area

from ..aims.chance import Odds
from ..limits import TO_THE_END, Depth
from .profile import Profile

PROFILE = Profile(
    rules=RULES,
    point_rows={Area.SILVER: (89, 23), Area.GREEN: (100, 26), Area.PINK: (64, 17)},
    points_below_zero=12,
    lowest_area_rows=80,
    fox_band_rows=80,
    weights_prefix="on_demand/twice-",
    surplus=(8, 0.75),
    breadth=1.1,
    early=Depth(throws=2, work=90_000, margin=4, moves=5, doubt=1.1),
    late=Depth(throws=5, work=400_000, margin=10, moves=6, doubt=3.2),
    last=Depth(throws=TO_THE_END, work=300_000, margin=12, moves=8, doubt=3, precision=1.5),
    search_gain=(0.021, 0.021),
    odd_gain=(1.7, 0.05),
    odds={
        1: Odds(trust=0.8),
        2: Odds(own_luck=0.73, turn_edge=1.5, last_word=3.9, optimism=0.7),
        3: Odds(own_luck=0.78, turn_edge=1.5, last_word=3.1, optimism=0.6),
        4: Odds(own_luck=0.7, turn_edge=1.5, last_word=2.3, optimism=0.5),
    },
    leaning=(-0.5, -0.5, 0.6, 0.3, 0.6),
)
