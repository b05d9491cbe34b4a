"""The base class of a game's score."""

from collections.abc import Sequence
from typing import TYPE_CHECKING


class AnyScore(tuple[int, ...]):
    """The points of each area, then `foxes`, `fox_points` and `total`.

    Each game has a named tuple of this shape, whose first fields are named after its areas.
    """

    __slots__ = ()
    foxes: int
    fox_points: int
    total: int

    @property
    def areas(self) -> tuple[int, ...]:
        """The points of the areas alone."""
        return self[:-3]

    @property
    def fox_worth(self) -> int:
        """What one fox scores: as much as the lowest area."""
        return min(self.areas)

    if TYPE_CHECKING:

        def _asdict(self) -> dict[str, int]: ...


def leaders(scores: Sequence[AnyScore]) -> tuple[int, ...]:
    """The seats with the highest total, with ties going to the best area."""
    ranks = [(score.total, max(score.areas)) for score in scores]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
