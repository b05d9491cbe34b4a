"""The adviser's profile of Clever Cubed."""

from outfox_engine.games.cubed import RULES, Area

from ..aims.chance import Odds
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
    finish_limit=20_000,
    odds={
        1: Odds(trust=0.8),
        2: Odds(own_luck=0.37, turn_edge=1.5, last_word=3.9, optimism=0.7),
        3: Odds(own_luck=0.39, turn_edge=1.5, last_word=3.1, optimism=0.6),
        4: Odds(own_luck=0.36, turn_edge=1.5, last_word=2.3, optimism=0.5),
    },
    leaning=(-0.7, -0.3, 0.4, 0.5, 0.3),
)
