"""What playing a move out has shown. The page uses this module too, so it loads no network."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import Move

GAMES_PLAYED_OUT = 1200
_BAND_WIDTHS = (1, 2, 5, 10, 20, 50)


class PlayedOut(NamedTuple):
    """Errors are standard errors."""

    move: Move
    games: int
    mean: float
    error: float
    gap: float
    """How far the mean lies below the highest one."""
    gap_error: float
    """It is smaller than the means' own errors, as far as the shared dice bring the same luck."""
    totals: tuple[int, ...]
    counts: tuple[int, ...]
    """How many games ended on each of the totals, which rise."""

    @property
    def is_clearly_behind(self) -> bool:
        return self.gap > 2 * self.gap_error

    def counts_in(self, bands: range) -> list[int]:
        counts = [0] * len(bands)
        for total, count in zip(self.totals, self.counts, strict=True):
            counts[(total - bands.start) // bands.step] += count
        return counts


def bands_for(results: Sequence[PlayedOut], most: int) -> range:
    """The lowest total of each band, for pictures of the results on one scale."""
    low, high = min(each.totals[0] for each in results), max(each.totals[-1] for each in results)
    width = next((each for each in _BAND_WIDTHS if (high - low) // each < most), _BAND_WIDTHS[-1])
    return range(low - low % width, high + 1, width)
