"""The adviser's profile of the first game."""

from outfox_engine.games.clever import RULES, Area

from .profile import Profile

PROFILE = Profile(
    rules=RULES,
    point_rows={Area.ORANGE: (60, 24), Area.PURPLE: (56, 17)},
    lowest_area_rows=48,
    fox_band_rows=52,
    weights_prefix="",
    own_luck={1: 1.0, 2: 0.75, 3: 0.75, 4: 0.75},
    same_features={"611d59a75b26ee69": "bbd741ccaa406377"},
)
