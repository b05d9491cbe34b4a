"""The adviser's profile of Clever Cubed."""

from outfox_engine.games.cubed import RULES, Area

from ..aims.chance import Odds
from ..limits import TO_THE_END, Depth
from .profile import Profile

PROFILE = Profile(
    rules=RULES,
    point_rows={
        Area.YELLOW: (80, 32),
        Area.TURQUOISE: (80, 27),
        Area.BLUE: (69, 18),
        Area.PINK: (80, 28),
    },
    lowest_area_rows=69,
    fox_band_rows=90,
    weights_prefix="on_demand/cubed-",
    surplus=(6, 0.8),
    breadth=2.4,
    early=Depth(throws=2, work=160_000, margin=5, moves=5, doubt=1.6),
    late=Depth(throws=3, work=400_000, margin=8, moves=7, doubt=2.4),
    last=Depth(throws=TO_THE_END, work=450_000, margin=14, moves=8, doubt=3.5, precision=2),
    search_gain=(0.046, 0.032),
    odd_gain=(3.8, 0),
    odds={
        1: Odds(trust=0.8),
        2: Odds(own_luck=0.37, turn_edge=1.5, last_word=3.9, optimism=0.7),
        3: Odds(own_luck=0.39, turn_edge=1.5, last_word=3.1, optimism=0.6),
        4: Odds(own_luck=0.36, turn_edge=1.5, last_word=2.3, optimism=0.5),
    },
    leaning=(-0.7, -0.3, 0.4, 0.5, 0.3),
)
