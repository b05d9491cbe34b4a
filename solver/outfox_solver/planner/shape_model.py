"""Bounds the total by the sheet's final shape (see `shapes`), and tries the best shapes first."""

from functools import cache

from .constraints import TRUE, Constraints, Literal, Terms
from .shapes import Ending, Shape
from .sheet_model import SheetModel


def capped(model: Constraints, sheet: SheetModel, shapes: list[Shape], total: Terms) -> Terms:
    """A sum with the same maximum as the total.

    The last shape asks nothing of the sheet, so its ceiling covers every shape that is not listed.
    """

    @cache
    def comes_about(ending: Ending) -> Literal:
        literal = model.boolean()
        sheet.areas[ending.area].require_ending(literal, ending)
        return literal

    score = model.integer(0, shapes[0].ceiling)
    model.at_most([(1, score)], total)
    chosen = model.split(TRUE, len(shapes))
    for shape, literal in zip(shapes, chosen, strict=True):
        model.between([(1, score)], most=shape.ceiling, when=literal)
        for ending in shape.endings if shape is not shapes[-1] else ():
            model.imply([literal], comes_about(ending))
    model.try_first(chosen)
    return [(1, score)]
