"""What the network sees of an area: its shape, and how a die would fit it."""

from abc import ABC, abstractmethod

from outfox_engine import AnyArea
from outfox_engine.areas.kind import AreaKind

from .groups import Groups, Rows

YES_OR_NO = 2


class AreaFeatures(ABC):
    kind: AreaKind
    fits = YES_OR_NO
    """How many answers `fit` has."""

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        self.kind = area.kind

    @abstractmethod
    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        """Writes rows from `at` onward, and returns where they end."""

    def takes(self, marks: int, value: int) -> int:
        return 1 if self.kind.choices(marks, value) else 0

    fit = takes
    """What the network is told about a die of this value."""
