"""Areas that are filled from the left, with a reward under some of the boxes."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from outfox_engine import Prize
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.row import Row
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_engine.language import _
from outfox_engine.words import colour_name
from outfox_web.page.board.areas import scale
from outfox_web.page.board.areas.drawing import Drawing
from outfox_web.page.board.keys import Parts
from outfox_web.page.board.pieces import cells, prize_chip, reward

Kind = TypeVar("Kind", bound=Row)


class RowDrawing(Drawing[Kind]):
    style = "line"
    takes_crosses: ClassVar[bool] = False

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        def cell(box: int) -> str:
            below = reward(prize_chip(prizes.get(str(box + 1))), "below")
            return f'<div class="cell">{self._box(box)}{below}</div>'

        return cells(map(cell, self.kind.boxes))

    def miniature(self, marks: int) -> str:
        return cells(self._small_box(marks, box) for box in self.kind.boxes)

    def box_name(self, box: int) -> str:
        return _("{colour} box {box}").format(colour=colour_name(self.area), box=box + 1)


class ThresholdRowDrawing(RowDrawing[ThresholdRow]):
    takes_crosses = True

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        return scale.markup(self.area, self.kind.points_by_count) + super().contents(prizes)

    def printed(self, box: int) -> str:
        return f"<small>≥</small>{self.kind.least[box]}"

    def box_name(self, box: int) -> str:
        text = _("{box}, at least {value}")
        return text.format(box=super().box_name(box), value=self.kind.least[box])

    def points(self, marks: int) -> Parts:
        return scale.parts(self.area, marks)


class MultiplierRowDrawing(RowDrawing[MultiplierRow]):
    def printed(self, box: int) -> str:
        return f"×{factor}" if (factor := self.kind.factors[box]) > 1 else ""

    def box_name(self, box: int) -> str:
        name, factor = super().box_name(box), self.kind.factors[box]
        return _("{box}, times {factor}").format(box=name, factor=factor) if factor > 1 else name


class RisingRowDrawing(RowDrawing[RisingRow]):
    style = "line rising"
