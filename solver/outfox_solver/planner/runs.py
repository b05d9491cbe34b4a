"""An area's open boxes as runs: within a run, each box is marked only after the one before it."""

from typing import TypeAlias

from outfox_engine import AnyArea, Sheet
from outfox_engine.bits import mask

Run: TypeAlias = tuple[int, ...]


def runs_of(sheet: Sheet, area: AnyArea) -> tuple[Run, ...]:
    return tuple(filter(None, area.kind.runs(sheet.marks[area])))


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
