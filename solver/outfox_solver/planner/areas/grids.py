"""The models of the areas whose boxes are crossed in any order."""

from itertools import pairwise

from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.sum_grid import SumGrid

from ..constraints import TRUE, Literal, Terms, ones
from ..shapes import Ending
from .area_model import AreaModel, Kind


class GridModel(AreaModel[Kind]):
    def add_rules(self) -> None:
        """No box depends on another."""

    def require_misfit(self, condition: Literal, value: int, slot: int) -> None:
        for box in self._sheet.boxes_for(self.area, value):
            self._model.imply([condition], self.marked(box, slot))

    def require_ending(self, condition: Literal, ending: Ending) -> None:
        crosses = ones(map(self.marked, self.boxes))
        self._model.equal(crosses, [(ending.new_marks, TRUE)], when=condition)
        for prize in self._reach.prizes:
            if prize.area is self.area:
                earned = self.earned(prize)
                self._model.imply([condition], earned if prize in ending.prizes else ~earned)

    def _may_take(self, box: int, value: int) -> bool:
        return box in self._sheet.boxes_for(self.area, value)

    def _decisive(self, boxes: tuple[int, ...]) -> tuple[int, ...]:
        return boxes


class ColumnGridModel(GridModel[ColumnGrid]):
    def points(self) -> Terms:
        return [
            (points, self._model.all_of(map(self.marked, column)))
            for column, points in zip(self._kind.columns, self._kind.column_points, strict=True)
        ]


class SumGridModel(GridModel[SumGrid]):
    def points(self) -> Terms:
        """The first, second and each further new cross has a literal, and adds its own points."""
        model = self._model
        crosses = [model.boolean() for _ in self.boxes[: self._reach.most_marks[self.area]]]
        model.equal(ones(crosses), ones(map(self.marked, self.boxes)))
        for earlier, later in pairwise(crosses):
            model.imply([later], earlier)
        points = self._kind.points_by_count[self._sheet.filled(self.area) :]
        gains = (more - fewer for fewer, more in pairwise(points))
        return [(points[0], TRUE), *zip(gains, crosses, strict=False)]

    def known_misfit(self, value: int, slot: int) -> Literal:
        return self.marked(value, slot)
