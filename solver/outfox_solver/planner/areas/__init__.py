"""The rules of each kind of area as constraints.

A new kind gets a subclass of `GridModel` or `RowModel`, and a line in `MODELS`.
"""

from typing import Any

from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.field_grid import FieldGrid
from outfox_engine.areas.halving_row import HalvingRow
from outfox_engine.areas.kind import AreaKind
from outfox_engine.areas.match_grid import MatchGrid
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.skipping_row import SkippingRow
from outfox_engine.areas.stepping_row import SteppingRow
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.sweep_grid import SweepGrid
from outfox_engine.areas.threshold_row import ThresholdRow

from . import grids, rows, sequences
from .area_model import AreaModel

MODELS: dict[type[AreaKind], type[AreaModel[Any]]] = {
    ColumnGrid: grids.ColumnGridModel,
    SumGrid: grids.SumGridModel,
    ThresholdRow: rows.ThresholdRowModel,
    MultiplierRow: rows.MultiplierRowModel,
    RisingRow: rows.RisingRowModel,
    SweepGrid: grids.FaceGridModel,
    CircleGrid: grids.CircleGridModel,
    FallingRow: sequences.FallingRowModel,
    DifferenceRow: rows.DifferenceRowModel,
    QualifyingRow: rows.QualifyingRowModel,
    FieldGrid: grids.FaceGridModel,
    MatchGrid: grids.FaceGridModel,
    SteppingRow: sequences.SteppingRowModel,
    SkippingRow: grids.SkippingRowModel,
    HalvingRow: rows.HalvingRowModel,
}
