"""How each kind of area is drawn. A kind with no drawing of its own gets that of its shape."""

from functools import lru_cache
from typing import Any

from outfox_engine import AnyArea
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.field_grid import FieldGrid
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.halving_row import HalvingRow
from outfox_engine.areas.match_grid import MatchGrid
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.row import Row
from outfox_engine.areas.skipping_row import SkippingRow
from outfox_engine.areas.stepping_row import SteppingRow
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.sweep_grid import SweepGrid
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_web.page.model.board.areas.circle_grid import CircleGridDrawing
from outfox_web.page.model.board.areas.drawing import Drawing
from outfox_web.page.model.board.areas.face_grids import (
    FieldGridDrawing,
    MatchGridDrawing,
    SweepGridDrawing,
)
from outfox_web.page.model.board.areas.grids import ColumnGridDrawing, GridDrawing, SumGridDrawing
from outfox_web.page.model.board.areas.rows import (
    DifferenceRowDrawing,
    FallingRowDrawing,
    HalvingRowDrawing,
    MultiplierRowDrawing,
    QualifyingRowDrawing,
    RisingRowDrawing,
    RowDrawing,
    ThresholdRowDrawing,
)
from outfox_web.page.model.board.areas.skipping_row import SkippingRowDrawing
from outfox_web.page.model.board.areas.stepping_row import SteppingRowDrawing

_DRAWINGS: dict[type, type[Drawing[Any]]] = {
    Grid: GridDrawing,
    ColumnGrid: ColumnGridDrawing,
    SumGrid: SumGridDrawing,
    CircleGrid: CircleGridDrawing,
    SweepGrid: SweepGridDrawing,
    FieldGrid: FieldGridDrawing,
    MatchGrid: MatchGridDrawing,
    SkippingRow: SkippingRowDrawing,
    SteppingRow: SteppingRowDrawing,
    Row: RowDrawing,
    HalvingRow: HalvingRowDrawing,
    DifferenceRow: DifferenceRowDrawing,
    FallingRow: FallingRowDrawing,
    QualifyingRow: QualifyingRowDrawing,
    MultiplierRow: MultiplierRowDrawing,
    RisingRow: RisingRowDrawing,
    ThresholdRow: ThresholdRowDrawing,
}


# Two games' areas are equal as numbers, so the cache must tell them apart by their types.
@lru_cache(maxsize=None, typed=True)
def drawing_of(area: AnyArea) -> Drawing[Any]:
    kind = next(kind for kind in type(area.kind).__mro__ if kind in _DRAWINGS)
    return _DRAWINGS[kind](area)
