"""What the network sees of each kind of grid."""

from outfox_engine import AnyArea
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.field_grid import FieldGrid
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.kind import AreaKind
from outfox_engine.areas.match_grid import MatchGrid
from outfox_engine.areas.skipping_row import SkippingRow, passed
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.sweep_grid import SweepGrid
from outfox_engine.bits import bit_count, first_member, mask

from .area import AreaFeatures
from .groups import NO_ROW, Groups, Rows

_STATES = 3
"""A box of a circle grid is blank, circled or crossed."""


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


class FaceGridFeatures(GridFeatures):
    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.fits = self.height + 1

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        return self.write_lines(marks, rows, at)

    def fit(self, marks: int, value: int) -> int:
        """How many boxes with this value are free."""
        return bit_count(self.kind.fitting(marks, value))


class FieldGridFeatures(FaceGridFeatures):
    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.fits = 1 << self.height

    def fit(self, marks: int, value: int) -> int:
        """In which rows this value is free."""
        free, pattern = self.kind.fitting(marks, value), 0
        for line in range(self.height):
            pattern |= (free >> line * self.width & (1 << self.width) - 1 != 0) << line
        return pattern


class CircleGridFeatures(AreaFeatures):
    """Each line has a row for every pattern of blank, circled and crossed boxes in it."""

    kind: CircleGrid
    fits = _STATES**2

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        lines, counts = self.kind.rows + self.kind.columns, len(self.kind.boxes) + 1
        self.lines = tuple(map(mask, lines))
        self.patterns = tuple(
            groups.add(f"{area.key} line {index}", _STATES ** len(line))
            for index, line in enumerate(lines)
        )
        self.circles = groups.add(f"{area.key} circles", counts, is_count=True)
        self.crosses = groups.add(f"{area.key} crosses", counts, is_count=True)

    def pattern(self, marks: int, boxes: int) -> int:
        pattern, crosses = 0, marks >> self.kind.crosses_at
        while boxes:
            box = first_member(boxes)
            pattern = pattern * _STATES + (marks >> box & 1) + (crosses >> box & 1)
            boxes &= boxes - 1
        return pattern

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        for index, boxes in enumerate(self.lines):
            rows[at] = self.patterns[index] + self.pattern(marks, boxes)
            at += 1
        rows[at] = self.circles + bit_count(self.kind.marked(marks))
        rows[at + 1] = self.crosses + bit_count(marks >> self.kind.crosses_at)
        return at + 2

    def fit(self, marks: int, value: int) -> int:
        return self.pattern(marks, self.kind.showing[value])


class SkippingRowFeatures(AreaFeatures):
    kind: SkippingRow
    fits = 5

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.counts = len(area.kind.boxes) + 1
        self.crosses = groups.add(f"{area.key} crosses", self.counts, is_count=True)
        self.passed = groups.add(f"{area.key} last cross", self.counts, is_count=True)
        self.both = groups.add(f"{area.key} crosses by last cross", self.counts**2)

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        crosses, last = bit_count(marks), bit_count(passed(marks))
        rows[at], rows[at + 1] = self.crosses + crosses, self.passed + last
        rows[at + 2] = self.both + last * self.counts + crosses
        return at + 3

    def fit(self, marks: int, value: int) -> int:
        """How many boxes on the nearest one with this value lies, or 0 if there is none."""
        boxes = self.kind.fitting(marks, value)
        steps = first_member(boxes) + 1 - bit_count(passed(marks)) if boxes else 0
        return min(steps, self.fits - 1)


GRID_FEATURES: dict[type[AreaKind], type[AreaFeatures]] = {
    ColumnGrid: ColumnGridFeatures,
    SumGrid: SumGridFeatures,
    SweepGrid: FaceGridFeatures,
    CircleGrid: CircleGridFeatures,
    FieldGrid: FieldGridFeatures,
    MatchGrid: FaceGridFeatures,
    SkippingRow: SkippingRowFeatures,
}
