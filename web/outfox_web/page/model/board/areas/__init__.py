"""How each kind of area is drawn. A kind with no drawing of its own gets that of its shape."""

from functools import lru_cache
from typing import Any

from outfox_engine import AnyArea
from outfox_web.page.model.board.areas import face_grids, grids, rows, stepping_row
from outfox_web.page.model.board.areas.drawing import Drawing

_NAMED = vars(face_grids) | vars(grids) | vars(rows) | vars(stepping_row)


# Two games' areas are equal as numbers, so the cache must tell them apart by their types.
@lru_cache(maxsize=None, typed=True)
def drawing_of(area: AnyArea) -> Drawing[Any]:
    """A drawing is named after its kind: `SumGridDrawing` draws a `SumGrid`."""
    names = (f"{kind.__name__}Drawing" for kind in type(area.kind).__mro__)
    drawing: type[Drawing[Any]] = next(_NAMED[name] for name in names if name in _NAMED)
    return drawing(area)
