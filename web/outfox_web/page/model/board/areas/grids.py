"""Areas whose boxes lie in rows and columns, with rewards beside and below them."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from outfox_engine import Prize
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.skipping_row import SkippingRow, passed
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.language import _
from outfox_web.page.model.board import keys, labels
from outfox_web.page.model.board.areas.drawing import Drawing
from outfox_web.page.model.board.keys import Attributes, Parts
from outfox_web.page.model.board.pieces import cells, icon, prize_chip, reward
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.words import capitalised, colour_key, die_name

Kind = TypeVar("Kind", bound=Grid)


class GridDrawing(Drawing[Kind]):
    style = "grid"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        return "".join(self.lines(prizes))

    def lines(self, prizes: Mapping[str, Prize]) -> Iterator[str]:
        for number, row in enumerate(self.kind.layout, 1):
            boxes = [self._box(box) if box in self.kind.boxes else self.gap() for box in row]
            yield cells([*boxes, reward(prize_chip(prizes.get(f"row-{number}")), "beside")])
        below = [reward(self.under(column, prizes), "below") for column in range(self.kind.width)]
        yield cells([*below, reward(prize_chip(prizes.get("diagonal")), "diagonal")])

    def gap(self) -> str:
        """What stands where there is no box to mark."""
        return "<span></span>"

    def under(self, column: int, prizes: Mapping[str, Prize]) -> str:
        return prize_chip(prizes.get(f"column-{column + 1}"))

    def miniature(self, marks: int) -> str:
        def small(box: int) -> str:
            if box in self.kind.boxes:
                return self._small_box(marks, box, self.printed(box))
            return "<span></span>"

        return "".join(cells(map(small, row)) for row in self.kind.layout)

    def printed(self, box: int) -> str:
        return str(self.kind.numbers[box])

    def box_name(self, box: int) -> str:
        row, column = self.kind.row_and_column(box)
        text = _("{number}, row {row}, column {column}")
        return text.format(number=self._number_name(box), row=row + 1, column=column + 1)

    def _number_name(self, box: int) -> str:
        return capitalised(die_name(self.area.die, self.kind.numbers[box]))


class ColumnGridDrawing(GridDrawing[ColumnGrid]):
    def gap(self) -> str:
        return f'<span class="given">{icon("cross")}</span>'

    def under(self, column: int, prizes: Mapping[str, Prize]) -> str:
        key, points = keys.column_key(self.area, column), self.kind.column_points[column]
        return f'<span class="points" data-key="{key}">{points}</span>'

    def points(self, marks: int) -> Parts:
        for column, boxes in enumerate(self.kind.column_masks):
            full = marks & boxes == boxes
            label = labels.column(self.area, column, self.kind.column_points[column], full)
            yield keys.column_key(self.area, column), labels.picture(label, {"data-earned": full})


class SumGridDrawing(GridDrawing[SumGrid]):
    def contents(self, prizes: Mapping[str, Prize]) -> str:
        return self.scale() + super().contents(prizes)

    def gap(self) -> str:
        wild = colour_key(edition_of(self.area.die).rules.wild)
        sum_of_dice = f"{icon(self.area.key)}+{icon(wild)}"
        return f'<span class="given sum" aria-hidden="true">{sum_of_dice}</span>'

    def box_name(self, box: int) -> str:
        return self._number_name(box)


class CircleGridDrawing(GridDrawing[CircleGrid]):
    style = "grid circles"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        return self.scale("loose") + super().contents(prizes)

    def ink(self) -> str:
        return icon("circle", "icon circle") + super().ink()

    def box_attributes(self, marks: int, box: int) -> Attributes:
        """A box counts as marked only once it is crossed."""
        if not self._is_only_circled(marks, box):
            attributes = super().box_attributes(marks, box)
            return attributes | {"data-circled": attributes["data-marked"]}
        label = _("{box}: circled").format(box=self.box_name(box))
        return {"data-circled": True, "aria-label": label}

    def reached(self, marks: int) -> Collection[int]:
        return {(marks >> self.kind.crosses_at).bit_count()}

    def _is_only_circled(self, marks: int, box: int) -> bool:
        return bool((self.kind.marked(marks) & self.kind.free(marks)) >> box & 1)

    def _small_box(self, marks: int, box: int, printed: str = "") -> str:
        if self._is_only_circled(marks, box):
            return f'<b class="circled">{printed}</b>'
        return super()._small_box(marks, box, printed)


class SkippingRowDrawing(GridDrawing[SkippingRow]):
    """Each bonus lies between the two boxes that earn it."""

    style = "line skipping"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        def cell(box: int) -> str:
            before = reward(prize_chip(prizes.get(str(box + 1))), "between")
            return f'<div class="cell">{self._box(box)}{before}</div>'

        points = self.scale("loose", icon("cross"))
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

    def _small_box(self, marks: int, box: int, printed: str = "") -> str:
        return "<i>–</i>" if _is_gone(marks, box) else super()._small_box(marks, box, printed)


def _is_gone(marks: int, box: int) -> bool:
    return bool((passed(marks) & ~marks) >> box & 1)
