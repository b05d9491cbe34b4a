"""A grid whose boxes are circled first and crossed later."""

from collections.abc import Collection, Mapping, Sequence

from outfox_engine import Prize
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.language import _
from outfox_web.page.model.board.areas import scale
from outfox_web.page.model.board.areas.grids import GridDrawing
from outfox_web.page.model.board.keys import Attributes
from outfox_web.page.model.board.pieces import icon


class CircleGridDrawing(GridDrawing[CircleGrid]):
    style = "grid circles"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        return scale.markup(self.area, self.scale_points(), "loose") + super().contents(prizes)

    def ink(self) -> str:
        return icon("circle", "icon circle") + super().ink()

    def box_attributes(self, marks: int, box: int) -> Attributes:
        """A box counts as marked only once it is crossed."""
        if not self._is_only_circled(marks, box):
            attributes = super().box_attributes(marks, box)
            return attributes | {"data-circled": attributes["data-marked"]}
        label = _("{box}: circled").format(box=self.box_name(box))
        return {"data-circled": True, "aria-label": label}

    def scale_points(self) -> Sequence[int]:
        return self.kind.points_by_count

    def reached(self, marks: int) -> Collection[int]:
        return {(marks >> self.kind.crosses_at).bit_count()}

    def _is_only_circled(self, marks: int, box: int) -> bool:
        return bool((self.kind.marked(marks) & self.kind.free(marks)) >> box & 1)

    def _small_box(self, marks: int, box: int, printed: str = "") -> str:
        if self._is_only_circled(marks, box):
            return f'<b class="circled">{printed}</b>'
        return super()._small_box(marks, box, printed)
