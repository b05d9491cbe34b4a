"""The rules of each kind of area as constraints.

A new kind gets a subclass of `GridModel` or `RowModel`, and a line in `MODELS`.
"""

from typing import Any

from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.kind import AreaKind
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.threshold_row import ThresholdRow

from .area_model import AreaModel
from .grids import ColumnGridModel, SumGridModel
from .rows import MultiplierRowModel, RisingRowModel, ThresholdRowModel

MODELS: dict[type[AreaKind], type[AreaModel[Any]]] = {
    ColumnGrid: ColumnGridModel,
    SumGrid: SumGridModel,
    ThresholdRow: ThresholdRowModel,
    MultiplierRow: MultiplierRowModel,
    RisingRow: RisingRowModel,
}
