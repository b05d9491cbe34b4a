"""What the network sees of each kind of area: its shape, and how a die would fit it."""

from abc import ABC, abstractmethod

from outfox_engine import AnyArea
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.kind import AreaKind
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.rising_row import RisingRow, to_beat
from outfox_engine.areas.row import filled
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_engine.bits import bit_count, mask

from .groups import NO_ROW, Groups, Rows

YES_OR_NO = 2
_HIGHEST_FACE = 6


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
        return 1 if self.kind.fitting(marks, value) else 0

    fit = takes
    """What the network is told about a die of this value."""


class GridFeatures(AreaFeatures):
    """Each line of the grid has a row for every pattern of crosses in it."""

    kind: Grid

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        grid = self.kind
        self.width, self.height, self.first_box = grid.width, grid.height, grid.first_box
        self.across = groups.add(f"{area.key} rows", grid.height << grid.width, at_once=grid.height)
        self.down = groups.add(f"{area.key} columns", grid.width << grid.height, at_once=grid.width)

    def write_lines(self, marks: int, rows: Rows, at: int) -> int:
        width, height, crosses = self.width, self.height, marks >> self.first_box
        for line in range(height):
            pattern = crosses >> line * width & (1 << width) - 1
            rows[at + line] = self.across + (line << width) + pattern
        for column in range(width):
            pattern = 0
            for line in range(height):
                pattern |= (crosses >> line * width + column & 1) << line
            rows[at + height + column] = self.down + (column << height) + pattern
        return at + height + width


class ColumnGridFeatures(GridFeatures):
    kind: ColumnGrid
    fits = 4

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.diagonal_boxes = mask(self.kind.diagonal)
        self.diagonal = groups.add(f"{area.key} diagonal", len(self.kind.diagonal))

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        at = self.write_lines(marks, rows, at)
        crosses = bit_count(marks & self.diagonal_boxes)
        rows[at] = self.diagonal + crosses - 1 if crosses else NO_ROW
        return at + 1

    def fit(self, marks: int, value: int) -> int:
        """Which of the two boxes that show this value are crossed."""
        both = self.kind.showing[value]
        later = both & both - 1
        return (marks & (both ^ later) != 0) * 2 + (marks & later != 0)


class SumGridFeatures(GridFeatures):
    fits = 1

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.crosses = groups.add(f"{area.key} crosses", len(area.kind.boxes) + 1, is_count=True)

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        at = self.write_lines(marks, rows, at)
        rows[at] = self.crosses + bit_count(marks)
        return at + 1

    def fit(self, marks: int, value: int) -> int:
        """One die alone says nothing here. The sum has rows of its own."""
        return 0


class RowFeatures(AreaFeatures):
    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.boxes = groups.add(f"{area.key} boxes", len(area.kind.boxes) + 1, is_count=True)

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        rows[at] = self.boxes + filled(marks)
        return at + 1


class MultiplierRowFeatures(RowFeatures):
    kind: MultiplierRow

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.factors = (*self.kind.factors, 0)
        self.fits = max(self.factors) + 1

    def fit(self, marks: int, value: int) -> int:
        """The factor of the next box, or 0 when the row is full."""
        return self.factors[filled(marks)]


class RisingRowFeatures(RowFeatures):
    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.to_beat = groups.add(f"{area.key} to beat", _HIGHEST_FACE + 1)

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        rows[at] = self.boxes + filled(marks)
        rows[at + 1] = self.to_beat + (to_beat(marks) if self.kind.room(marks) else _HIGHEST_FACE)
        return at + 2


FEATURES_OF_KIND: dict[type[AreaKind], type[AreaFeatures]] = {
    ColumnGrid: ColumnGridFeatures,
    SumGrid: SumGridFeatures,
    ThresholdRow: RowFeatures,
    MultiplierRow: MultiplierRowFeatures,
    RisingRow: RisingRowFeatures,
}
