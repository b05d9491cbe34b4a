"""Grids whose rows run from 1 to 6, and each score by their crosses."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from outfox_engine import Prize
from outfox_engine.areas.face_grid import FaceGrid
from outfox_engine.areas.field_grid import FieldGrid
from outfox_engine.areas.kind import FACES, FIELD_NUMERALS
from outfox_engine.areas.match_grid import MatchGrid
from outfox_engine.areas.sweep_grid import SweepGrid
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_word
from outfox_web.page.model.board.areas.grids import GridDrawing
from outfox_web.page.model.board.pieces import cells, icon, prize_chip, reward
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.words import colour_key

Kind = TypeVar("Kind", bound=FaceGrid)


class FaceGridDrawing(GridDrawing[Kind]):
    def contents(self, prizes: Mapping[str, Prize]) -> str:
        points = self.scale("loose", icon("row"))
        return points + "".join(self.lines(prizes))

    def reached(self, marks: int) -> Collection[int]:
        return {(marks & row).bit_count() for row in self.kind.row_masks}

    def count_name(self, count: int) -> str:
        text = ngettext("{count} cross in one row", "{count} crosses in one row", count)
        return text.format(count=count)


class SweepGridDrawing(FaceGridDrawing[SweepGrid]):
    """Each row wears the colour and the symbol of the die that is swept into it."""

    style = "grid faces sweeps"

    def lines(self, prizes: Mapping[str, Prize]) -> Iterator[str]:
        dice = edition_of(self.area.die).rules.dice
        for die, row in zip(self.kind.row_dice, self.kind.rows, strict=True):
            colour = colour_key(dice[die])
            yield cells([_head(icon(colour)), *map(self._box, row)], f'data-colour="{colour}"')
        below = (reward(self.under(column, prizes), "below") for column in range(self.kind.width))
        yield cells([_head(""), *below])

    def box_name(self, box: int) -> str:
        die = self.kind.swept_die(box)
        colour = colour_word(edition_of(self.area.die).rules.dice[die])
        return _("{box}, the row for {colour}").format(box=super().box_name(box), colour=colour)


class FieldGridDrawing(FaceGridDrawing[FieldGrid]):
    """Each row has the numeral of its dice field, and the bonuses lie between the rows."""

    style = "grid faces by-field"

    def lines(self, prizes: Mapping[str, Prize]) -> Iterator[str]:
        for above, (numeral, row) in enumerate(zip(FIELD_NUMERALS, self.kind.rows, strict=True)):
            if above:
                chips = (prizes.get(f"gap-{above}-{column}") for column in FACES)
                yield cells([_head(""), *(reward(prize_chip(each), "amid") for each in chips)])
            yield cells([_head(numeral), *map(self._box, row)])

    def is_shaded(self, box: int) -> bool:
        return bool(self.kind.grey >> box & 1)

    def box_name(self, box: int) -> str:
        row = self.kind.row_name(box)
        text = _("{number}, row {row}, grey") if self.is_shaded(box) else _("{number}, row {row}")
        return text.format(number=self._number_name(box), row=row)


class MatchGridDrawing(FaceGridDrawing[MatchGrid]):
    style = "grid faces matches"

    def is_shaded(self, box: int) -> bool:
        return bool(self.kind.tinted >> box & 1)

    def box_name(self, box: int) -> str:
        name = super().box_name(box)
        return _("{box}, tinted").format(box=name) if self.is_shaded(box) else name


def _head(content: str) -> str:
    return f'<span class="row-head" aria-hidden="true">{content}</span>'
