"""The total on the sheet at the end of a line, as a linear sum."""

from itertools import pairwise

from outfox_engine import Area, Bonus, Sheet, layout

from .constraints import TRUE, Constraints, Terms, ones
from .reach import Reach
from .sheet_model import SheetModel


def total(model: Constraints, marks: SheetModel, sheet: Sheet, reach: Reach) -> Terms:
    """Never more than the true total, and equal to it at the maximum."""
    score = sheet.score()
    gains = [
        _yellow(model, marks),
        _blue(model, marks, sheet, reach),
        _green(marks, reach),
        _numbers(marks, reach, Area.ORANGE),
        _numbers(marks, reach, Area.PURPLE),
    ]
    now = (0, *score.areas[1:])  # Yellow's terms count the columns that are full already.
    areas = [[(points, TRUE), *gain] for points, gain in zip(now, gains, strict=True)]

    most = min(sum(points for points, _ in area) for area in areas)
    lowest = model.integer(score.fox_worth, most)
    for area in areas:
        model.at_most([(1, lowest)], area)
    foxes = [(sheet.foxes, lowest)]
    for earned in marks.earnings(Bonus.FOX):
        worth = model.integer(0, most)
        model.at_most([(1, worth)], [(1, lowest)])
        model.at_most([(1, worth)], [(most, earned)])
        foxes.append((1, worth))
    return [term for area in areas for term in area] + foxes


def _yellow(model: Constraints, marks: SheetModel) -> Terms:
    return [
        (points, model.all_of(marks.marked(Area.YELLOW, box) for box in column))
        for column, points in zip(layout.YELLOW_COLUMNS, layout.YELLOW_POINTS, strict=True)
    ]


def _blue(model: Constraints, marks: SheetModel, sheet: Sheet, reach: Reach) -> Terms:
    boxes = reach.boxes[Area.BLUE]
    at_least = [model.boolean() for _ in boxes[: reach.marks[Area.BLUE]]]
    model.equal(ones(at_least), ones(marks.marked(Area.BLUE, box) for box in boxes))
    for fewer, more in pairwise(at_least):
        model.imply([more], fewer)
    points = layout.BLUE_POINTS[sheet.filled(Area.BLUE) :]
    return [(points[index + 1] - points[index], more) for index, more in enumerate(at_least)]


def _green(marks: SheetModel, reach: Reach) -> Terms:
    return [
        (layout.GREEN_POINTS[box + 1] - layout.GREEN_POINTS[box], marks.marked(Area.GREEN, box))
        for box in reach.boxes[Area.GREEN]
    ]


def _numbers(marks: SheetModel, reach: Reach, area: Area) -> Terms:
    factors = layout.ORANGE_FACTORS if area is Area.ORANGE else (1,) * layout.ROW_LENGTH
    return [
        (value * factors[box], marks.number(area, box, value))
        for box in reach.boxes[area]
        for value in range(1, 7)
    ]
