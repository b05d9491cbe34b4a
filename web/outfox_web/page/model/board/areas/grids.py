"""Areas whose boxes lie in rows and columns, with rewards beside and below them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from outfox_engine import Prize
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.language import _
from outfox_web.page.model.board import keys, labels
from outfox_web.page.model.board.areas import scale
from outfox_web.page.model.board.areas.drawing import Drawing
from outfox_web.page.model.board.keys import Parts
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
        return scale.markup(self.area, self.scale_points()) + super().contents(prizes)

    def gap(self) -> str:
        wild = colour_key(edition_of(self.area.die).rules.wild)
        sum_of_dice = f"{icon(self.area.key)}+{icon(wild)}"
        return f'<span class="given sum" aria-hidden="true">{sum_of_dice}</span>'

    def box_name(self, box: int) -> str:
        return self._number_name(box)

    def scale_points(self) -> Sequence[int]:
        return self.kind.points_by_count
