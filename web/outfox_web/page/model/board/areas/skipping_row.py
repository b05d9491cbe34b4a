"""A row of printed numbers, in which a box that is passed over is gone."""

from collections.abc import Mapping, Sequence

from outfox_engine import Prize
from outfox_engine.areas.skipping_row import SkippingRow, passed
from outfox_engine.language import _
from outfox_web.page.model.board.areas import scale
from outfox_web.page.model.board.areas.grids import GridDrawing
from outfox_web.page.model.board.keys import Attributes
from outfox_web.page.model.board.pieces import cells, icon, prize_chip, reward


class SkippingRowDrawing(GridDrawing[SkippingRow]):
    """Each bonus lies between the two boxes that earn it."""

    style = "line skipping"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        def cell(box: int) -> str:
            before = reward(prize_chip(prizes.get(str(box + 1))), "between")
            return f'<div class="cell">{self._box(box)}{before}</div>'

        points = scale.markup(self.area, self.scale_points(), "loose", icon("cross"))
        return points + cells(map(cell, self.kind.boxes))

    def box_name(self, box: int) -> str:
        return _("{number}, box {box}").format(number=self._number_name(box), box=box + 1)

    def box_attributes(self, marks: int, box: int) -> Attributes:
        if not _is_gone(marks, box):
            return super().box_attributes(marks, box)
        label = _("{box}: passed over").format(box=self.box_name(box))
        return {"data-gone": True, "aria-label": label}

    def is_missed(self, marks: int, prize: Prize) -> bool:
        return any(_is_gone(marks, box) for box in prize.boxes)

    def scale_points(self) -> Sequence[int]:
        return self.kind.points_by_count

    def _small_box(self, marks: int, box: int, printed: str = "") -> str:
        return "<i>–</i>" if _is_gone(marks, box) else super()._small_box(marks, box, printed)


def _is_gone(marks: int, box: int) -> bool:
    return bool((passed(marks) & ~marks) >> box & 1)
