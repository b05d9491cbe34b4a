"""Areas that are filled from the left, with a reward under some of the boxes."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from outfox_engine import Prize
from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.halving_row import HALF, HalvingRow
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.row import Row
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_engine.areas.two_ways import number_in_choice, way_in
from outfox_engine.language import _
from outfox_engine.words import colour_name
from outfox_web.page.model.board.areas.drawing import Drawing
from outfox_web.page.model.board.keys import Parts
from outfox_web.page.model.board.pieces import cells, prize_chip, reward

Kind = TypeVar("Kind", bound=Row)


class RowDrawing(Drawing[Kind]):
    style = "line"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        def cell(box: int) -> str:
            below = reward(prize_chip(prizes.get(str(box + 1))), "below")
            return f'<div class="cell">{self._box(box)}{below}</div>'

        return self.scale() + cells(map(cell, self.kind.boxes))

    def miniature(self, marks: int) -> str:
        return cells(self._small_box(marks, box) for box in self.kind.boxes)

    def box_name(self, box: int) -> str:
        return _("{colour} box {box}").format(colour=colour_name(self.area), box=box + 1)

    def why_another_box(self) -> str:
        return _("{colour} is filled from left to right").format(colour=colour_name(self.area))

    def is_missed(self, marks: int, prize: Prize) -> bool:
        return bool((self.kind.marked(marks) & ~self.kind.counted(marks)) >> prize.boxes[-1] & 1)


class ThresholdRowDrawing(RowDrawing[ThresholdRow]):
    def printed(self, box: int) -> str:
        return f"<small>≥</small>{self.kind.least[box]}"

    def box_name(self, box: int) -> str:
        text = _("{box}, at least {value}")
        return text.format(box=super().box_name(box), value=self.kind.least[box])


class MultiplierRowDrawing(RowDrawing[MultiplierRow]):
    def printed(self, box: int) -> str:
        return f"×{factor}" if (factor := self.kind.factors[box]) > 1 else ""

    def box_name(self, box: int) -> str:
        name, factor = super().box_name(box), self.kind.factors[box]
        return _("{box}, times {factor}").format(box=name, factor=factor) if factor > 1 else name

    def working(self, box: int, choice: int) -> str:
        return f"{choice} × {factor}" if (factor := self.kind.factors[box]) > 1 else ""


class DifferenceRowDrawing(MultiplierRowDrawing):
    """What each pair scores stands above it."""

    style = "line pairs"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        pairs = "".join(f'<span data-key="{key}">=</span>' for key, _first in self._pairs())
        return f'<div class="scale" aria-hidden="true">{pairs}</div>{super().contents(prizes)}'

    def printed(self, box: int) -> str:
        return f"×{self.kind.factors[box]}"

    def box_name(self, box: int) -> str:
        text = _("{box}, subtracted") if box % 2 else _("{box}, added")
        return text.format(box=super().box_name(box))

    def question(self, box: int) -> str:
        sign = _("It is subtracted, so low is good.") if box % 2 else _("High is good here.")
        return f"{super().question(box)} {sign}"

    def points(self, marks: int) -> Parts:
        numbers = self.kind.unpacked(marks)
        for key, first in self._pairs():
            if first + 1 < len(numbers):
                difference = f"= {numbers[first] - numbers[first + 1]}".replace("-", "−")
                yield key, {"text": difference, "data-earned": True}
            else:
                yield key, {"text": "="}

    def _pairs(self) -> list[tuple[str, int]]:
        """The key of each pair's points, and its first box."""
        return [(f"pair-{self.area.key}-{box // 2 + 1}", box) for box in self.kind.boxes[::2]]


class QualifyingRowDrawing(RowDrawing[QualifyingRow]):
    def printed(self, box: int) -> str:
        return f"<small>≥</small>{least}" if (least := self.kind.least[box]) > 1 else ""

    def box_name(self, box: int) -> str:
        name, least = super().box_name(box), self.kind.least[box]
        text = _("{box}, at least {value} for the bonus")
        return text.format(box=name, value=least) if least > 1 else name


class FallingRowDrawing(RowDrawing[FallingRow]):
    style = "line falling"

    def question(self, box: int) -> str:
        limit = _("No later one may be higher.")
        return f"{super().question(box)} {limit}"


class RisingRowDrawing(RowDrawing[RisingRow]):
    style = "line rising"


class HalvingRowDrawing(RowDrawing[HalvingRow]):
    def printed(self, box: int) -> str:
        return f"×{factor}" if (factor := self.kind.factors[box]) else "½"

    def box_name(self, box: int) -> str:
        factor = self.kind.factors[box]
        text = _("{box}, halved or times {factor}") if factor else _("{box}, halved")
        return text.format(box=super().box_name(box), factor=factor)

    def question(self, box: int) -> str:
        if not self.kind.factors[box]:
            return super().question(box)
        return _("Write half and take the bonus, or the full number without it?")

    def way_signs(self, box: int) -> Sequence[str]:
        return ("½", self.printed(box)) if self.kind.factors[box] else ("½",)

    def working(self, box: int, choice: int) -> str:
        number = number_in_choice(choice)
        if way_in(choice) == HALF:
            return f"{number} ÷ 2" if number else _("half")
        return f"{number}×{self.kind.factors[box]}" if number else _("in full")
