"""Bounds the total by the sheet's final shape (see `shapes`), and tries the best shapes first."""

from functools import cache

from .constraints import TRUE, Constraints, Literal, Terms, ones
from .shapes import Ending, Shape
from .sheet_model import SheetModel


def capped(model: Constraints, sheet: SheetModel, shapes: list[Shape], total: Terms) -> Terms:
    """A sum with the same maximum as the total.

    The last shape asks nothing of the sheet, so its ceiling covers every shape that is not listed.
    """

    @cache
    def comes_about(ending: Ending) -> Literal:
        literal = model.boolean()
        _require_ending(model, sheet, literal, ending)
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


def _require_ending(model: Constraints, sheet: SheetModel, when: Literal, ending: Ending) -> None:
    area = sheet.areas[ending.area]
    marked = [area.marked(box) for box in area.boxes]
    if not ending.area.kind.names_boxes:
        for index, is_marked in enumerate(marked):
            model.imply([when], is_marked if index < ending.new_marks else ~is_marked)
        return
    model.equal(ones(marked), [(ending.new_marks, TRUE)], when=when)
    for prize in sheet.reach.prizes:
        if prize.area is ending.area:
            earned = area.earned(prize)
            model.imply([when], earned if prize in ending.prizes else ~earned)
