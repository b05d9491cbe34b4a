"""Caps the total by the final shape of the sheet, and has the solver try the best shapes first."""

from functools import cache

from outfox_engine import Area

from .constraints import TRUE, Constraints, Literal, Terms, ones
from .reach import Reach
from .shapes import Outcome, Shape
from .sheet_model import SheetModel


def capped(
    model: Constraints, marks: SheetModel, reach: Reach, shapes: list[Shape], total: Terms
) -> Terms:
    """The same total at its maximum. The last shape's ceiling stands for all that are left out."""

    @cache
    def comes_about(outcome: Outcome) -> Literal:
        literal = model.boolean()
        area, boxes = outcome.area, reach.boxes[outcome.area]
        marked = [marks.marked(area, box) for box in boxes]
        if area <= Area.BLUE:
            model.equal(ones(marked), [(outcome.marks, TRUE)], when=literal)
            for prize in reach.prizes:
                if prize.area is area:
                    earned = marks.earned(prize)
                    model.imply([literal], earned if prize in outcome.prizes else ~earned)
        else:
            for index, box in enumerate(marked):
                model.imply([literal], box if index < outcome.marks else ~box)
        return literal

    score = model.integer(0, shapes[0].ceiling)
    model.at_most([(1, score)], total)
    chosen = model.split(TRUE, len(shapes))
    for shape, literal in zip(shapes, chosen, strict=True):
        model.between([(1, score)], most=shape.ceiling, when=literal)
        for outcome in shape.outcomes if shape is not shapes[-1] else ():
            model.imply([literal], comes_about(outcome))
    model.try_first(chosen)
    return [(1, score)]
