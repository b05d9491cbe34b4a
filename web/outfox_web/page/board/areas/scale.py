"""The line of points above an area that scores by its number of marks."""

from collections.abc import Sequence

from outfox_engine import AnyArea
from outfox_web.page.board.keys import Parts


def markup(area: AnyArea, points_by_count: Sequence[int]) -> str:
    steps = "".join(
        f'<span data-key="{_key(area, count)}">{points}</span>'
        for count, points in enumerate(points_by_count[1:], 1)
    )
    return f'<div class="scale" aria-hidden="true">{steps}</div>'


def parts(area: AnyArea, marks: int) -> Parts:
    filled = area.kind.marked(marks).bit_count()
    for count in range(1, len(area.kind.boxes) + 1):
        yield _key(area, count), {"data-earned": count == filled}


def _key(area: AnyArea, count: int) -> str:
    return f"scale-{area.key}-{count}"
