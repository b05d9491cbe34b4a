"""What the adviser needs to know about a game beyond its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from outfox_engine import AnyArea
from outfox_engine.rules import Rules

from ..aims.chance import Odds
from ..limits import Depth


@dataclass(frozen=True, kw_only=True)
class Profile:
    rules: Rules
    point_rows: Mapping[AnyArea, tuple[int, int]]
    """For each area whose points do not follow from its shape: how many totals the network tells
    apart, and how many bands of totals. Higher ones share the last row."""
    points_below_zero: int = 0
    """How many of those rows, and of the lowest area's, stand for totals below zero."""
    lowest_area_rows: int
    fox_band_rows: int
    weights_prefix: str
    """What the paths of its networks for points start with, within `weights/`."""
    surplus: tuple[int, float]
    """In play, the marks that neither a pick nor a bonus made stay below the first number, plus the
    second for each pick. They come from extra dice, sweeps and matches."""
    breadth: float
    """Nor do the marks outside the fullest area get further ahead of this many for each pick."""
    early: Depth
    late: Depth
    """For the last round but one."""
    last: Depth
    """For the last round, and for a sheet that the network does not know."""
    search_gain: tuple[float, float]
    """The networks learnt from their first guesses. Looking ahead adds this share to the points
    that they see still to come: the first in solo play, and the second at a table."""
    odd_gain: tuple[float, float]
    """On an odd sheet it adds more: these points for each round that is left, and this share."""
    odds: Mapping[int, Odds]
    """By number of players. `benchmarks/winning.py` shows whether the chances then come true."""
    leaning: tuple[float, ...] = ()
    """By area, what a point counts beyond itself in the first games of training. Self-play keeps
    the style that it finds first, so this sets it off towards a good one."""
    same_features: Mapping[str, str] = field(default_factory=dict)
    """The hashes in older weights files, each with the hash that the same features have now."""
