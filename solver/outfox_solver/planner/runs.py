"""An area's open boxes as runs: within a run, each box is marked only after the one before it.

A row is one run, or one for each side, and each box of a grid is a run of its own.
"""

from typing import TypeAlias

from outfox_engine import AnyArea, Sheet
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.row import Row
from outfox_engine.areas.stepping_row import SteppingRow, count_on
from outfox_engine.areas.two_ways import WAYS
from outfox_engine.bits import mask

Run: TypeAlias = tuple[int, ...]


def runs_of(sheet: Sheet, area: AnyArea) -> tuple[Run, ...]:
    """Where boxes are marked twice, the cross counts as a further box that follows the circle."""
    kind, marks = area.kind, sheet.marks[area]
    if isinstance(kind, Row):
        runs = [kind.boxes[sheet.filled(area) :]]
    elif isinstance(kind, SteppingRow):
        counts = range(1, kind.side_length + 1)
        runs = [tuple(kind.box_at(way, n) for n in counts[count_on(marks, way) :]) for way in WAYS]
    elif isinstance(kind, CircleGrid):
        runs = [(box, box + kind.crosses_at)[marks >> box & 1 :] for box in sheet.free_boxes(area)]
    else:
        runs = [(box,) for box in sheet.free_boxes(area)]
    return tuple(filter(None, runs))


def missing_boxes(sheet: Sheet, area: AnyArea, boxes: tuple[int, ...]) -> tuple[int, ...]:
    """Those of the boxes that do not count towards a bonus yet."""
    counted = area.kind.counted(sheet.marks[area])
    return tuple(box for box in boxes if not counted >> box & 1)


def marks_needed(runs: tuple[Run, ...], boxes: tuple[int, ...]) -> int:
    """The fewest marks that fill these boxes. It is 0 if there are none, or if one is gone."""
    wanted, needed = mask(boxes), 0
    for run in runs:
        needed += max((count for count, box in enumerate(run, 1) if wanted >> box & 1), default=0)
    return 0 if wanted & ~sum(map(mask, runs)) else needed
