"""The line of points above an area that scores by its number of marks."""

from collections.abc import Sequence

from outfox_engine import AnyArea


def markup(area: AnyArea, points_by_count: Sequence[int], style: str = "", lead: str = "") -> str:
    """`lead` is HTML that stands before the first step."""
    steps = "".join(
        f'<span data-key="{key(area, count)}">{points}</span>'
        for count, points in enumerate(points_by_count[1:], 1)
    )
    return f'<div class="{f"scale {style}".strip()}" aria-hidden="true">{lead}{steps}</div>'


def key(area: AnyArea, count: int) -> str:
    return f"scale-{area.key}-{count}"
