"""What the network sees of each kind of row."""

from outfox_engine import AnyArea
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.halving_row import HalvingRow
from outfox_engine.areas.kind import FACES, SUMS, AreaKind
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow, to_beat
from outfox_engine.areas.row import filled, last_number
from outfox_engine.areas.stepping_row import SteppingRow, count_on
from outfox_engine.areas.threshold_row import ThresholdRow

from .area import AreaFeatures
from .groups import NO_ROW, Groups, Rows

_HIGHEST_FACE = max(FACES)
_HIGHEST_SUM = max(SUMS)


class RowFeatures(AreaFeatures):
    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.boxes = groups.add(f"{area.key} boxes", len(area.kind.boxes) + 1, is_count=True)

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        rows[at] = self.boxes + filled(marks)
        return at + 1


class MultiplierRowFeatures(RowFeatures):
    kind: MultiplierRow | HalvingRow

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


class FallingRowFeatures(RowFeatures):
    fits = 1

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        self.most = groups.add(f"{area.key} highest allowed", _HIGHEST_SUM + 1, is_count=True)
        counts = len(area.kind.boxes) + 1
        self.both = groups.add(f"{area.key} highest by boxes", counts * (_HIGHEST_SUM + 1))

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        most = (last_number(marks) or _HIGHEST_SUM) if self.kind.room(marks) else 0
        rows[at], rows[at + 1] = self.boxes + filled(marks), self.most + most
        rows[at + 2] = self.both + filled(marks) * (_HIGHEST_SUM + 1) + most
        return at + 3

    def fit(self, marks: int, value: int) -> int:
        """One die alone says nothing here. The sum has rows of its own."""
        return 0


class DifferenceRowFeatures(RowFeatures):
    fits = 3

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        assert isinstance(area.kind, DifferenceRow)
        numbers = max(area.kind.factors) * _HIGHEST_FACE + 1
        self.waiting = groups.add(f"{area.key} first of a pair", numbers, is_count=True)

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        rows[at] = self.boxes + filled(marks)
        rows[at + 1] = self.waiting + last_number(marks) if filled(marks) % 2 else NO_ROW
        return at + 2

    def fit(self, marks: int, value: int) -> int:
        """Whether the die would be first or second in its pair, or 0 when the row is full."""
        return 1 + filled(marks) % 2 if self.kind.room(marks) else 0


class QualifyingRowFeatures(RowFeatures):
    kind: QualifyingRow

    def fit(self, marks: int, value: int) -> int:
        """Whether the die would earn the next box's bonus."""
        return 1 if self.kind.room(marks) and value >= self.kind.least[filled(marks)] else 0


class SteppingRowFeatures(AreaFeatures):
    kind: SteppingRow
    fits = 1

    def __init__(self, area: AnyArea, groups: Groups) -> None:
        super().__init__(area, groups)
        size = (self.kind.side_length + 1) * (_HIGHEST_SUM + 1)
        self.sides = tuple(groups.add(f"{area.key} {side}", size) for side in self.kind.ways)

    def write_shape(self, marks: int, rows: Rows, at: int) -> int:
        for side, group in enumerate(self.sides):
            last = self.kind.last_on(marks, side)
            rows[at + side] = group + count_on(marks, side) * (_HIGHEST_SUM + 1) + last
        return at + len(self.sides)

    def fit(self, marks: int, value: int) -> int:
        """One die alone says nothing here. The sum has rows of its own."""
        return 0


ROW_FEATURES: dict[type[AreaKind], type[AreaFeatures]] = {
    ThresholdRow: RowFeatures,
    MultiplierRow: MultiplierRowFeatures,
    RisingRow: RisingRowFeatures,
    FallingRow: FallingRowFeatures,
    DifferenceRow: DifferenceRowFeatures,
    QualifyingRow: QualifyingRowFeatures,
    HalvingRow: MultiplierRowFeatures,
    SteppingRow: SteppingRowFeatures,
}
