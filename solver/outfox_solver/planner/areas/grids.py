"""The models of the areas in which the player chooses among printed boxes."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import TypeVar

from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.face_grid import FaceGrid
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.skipping_row import SkippingRow
from outfox_engine.areas.sum_grid import SumGrid

from ..constraints import TRUE, Literal, Terms, ones
from .area_model import AreaModel, Entry

GridKind = TypeVar("GridKind", bound=Grid)


class GridModel(AreaModel[GridKind]):
    def _may_take(self, box: int, value: int) -> bool:
        return self._kind.numbers[self._printed(box)] == value

    def _entries(self, box: int, value: int) -> list[Entry]:
        return [Entry(box, value, self._printed(box))]

    def _free_entries(self, box: int) -> list[Entry]:
        return self._entries(box, self._kind.numbers[self._printed(box)])

    def _printed(self, box: int) -> int:
        """The box of the sheet that a box of the model stands for."""
        return box

    def _points_by_count(self, points: Sequence[int], marks: int, boxes: Sequence[int]) -> Terms:
        """What some boxes score together, of which these marks are crossed already.

        The first, second and each further new cross has a literal, and adds its own points.
        """
        model = self._model
        boxes = [box for box in boxes if box in self._times]
        crosses = [model.boolean() for _ in boxes[: self._reach.most_marks[self.area]]]
        model.equal(ones(crosses), ones(map(self.marked, boxes)))
        for earlier, later in pairwise(crosses):
            model.imply([later], earlier)
        points = points[marks.bit_count() :]
        gains = (more - fewer for fewer, more in pairwise(points))
        return [(points[0], TRUE), *zip(gains, crosses, strict=False)]


class ColumnGridModel(GridModel[ColumnGrid]):
    counts_marks = False

    def points(self) -> Terms:
        return [
            (points, self._model.all_of(map(self.marked, column)))
            for column, points in zip(self._kind.columns, self._kind.column_points, strict=True)
        ]


class SumGridModel(GridModel[SumGrid]):
    counts_marks = False

    def points(self) -> Terms:
        marks = self._sheet.marks[self.area]
        return self._points_by_count(self._kind.points_by_count, marks, self.boxes)

    def known_misfit(self, value: int, slot: int) -> Literal:
        return self.marked(value, slot)


class FaceGridModel(GridModel[FaceGrid]):
    """The boxes that a die reaches, and its further crosses, are a matter for `die_marks`."""

    def points(self) -> Terms:
        kind, marks = self._kind, self._sheet.marks[self.area]
        return [
            term
            for row, in_row in zip(kind.rows, kind.row_masks, strict=True)
            for term in self._points_by_count(kind.points_by_count, marks & in_row, row)
        ]


class CircleGridModel(GridModel[CircleGrid]):
    """Each box of the sheet is two of the model's: its circle, and then its cross."""

    def points(self) -> Terms:
        kind = self._kind
        crossed = self._sheet.marks[self.area] >> kind.crosses_at
        crosses = [box + kind.crosses_at for box in kind.boxes]
        return self._points_by_count(kind.points_by_count, crossed, crosses)

    def _printed(self, box: int) -> int:
        return box % self._kind.crosses_at


class SkippingRowModel(GridModel[SkippingRow]):
    def points(self) -> Terms:
        marks = self._sheet.marks[self.area]
        return self._points_by_count(self._kind.points_by_count, marks, self.boxes)

    def waste(self) -> list[Literal]:
        """Each box that is crossed or passed over."""
        return [
            self._model.any_of(map(self.marked, self.boxes[index:]))
            for index in range(len(self.boxes))
        ]

    def add_rules(self) -> None:
        for left, right in combinations(self.boxes, 2):
            self._model.less(self._time(left), self._time(right), when=self.marked(left))

    def _obstacles(self, box: int, value: int, slot: int) -> list[Literal]:
        return [self.marked(right, slot) for right in self.boxes if right > box]

    def _last_boxes(self) -> list[int]:
        return super()._last_boxes()[-1:]
