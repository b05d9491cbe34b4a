"""SVG for charts that stretch to any size. Only numbers and class names go into the markup."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

Point = tuple[float, float]

SMALL, MEDIUM, LARGE = 3, 4, 5.5
"""How far a symbol reaches from its centre, in pixels."""

_LEGEND_SIZE = 4.5
_GRID_SPACINGS = (0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200)
_PADDING = 0.08
"""The share of the range that stays free above and below the values."""
_SHAPES = {
    "dot": '<circle r="{size}"/>',
    "up": '<path d="M0-{size}L{size} {size}H-{size}Z"/>',
    "down": '<path d="M0 {size}L{size}-{size}H-{size}Z"/>',
    "diamond": '<path d="M0-{size}L{size} 0L0 {size}L-{size} 0Z"/>',
}


class Symbol(NamedTuple):
    shape: str
    """A key of `_SHAPES`."""
    size: float
    kind: str
    """The CSS class that colours it."""


class Plot:
    """Places x from 0 to `last`, and y across the range of `values`, in per cent of the picture."""

    def __init__(self, last: int, values: Sequence[float], least_span: float) -> None:
        low, high = min(values), max(values)
        margin = max(least_span - (high - low), 0) / 2 + _PADDING * max(high - low, least_span)
        self._last, self._low, self._high = last, low - margin, high + margin

    def x(self, index: float) -> float:
        return round(100 * index / self._last, 2) if self._last else 50

    def y(self, value: float) -> float:
        return round(100 * (self._high - value) / (self._high - self._low), 2)

    def levels(self, most: int) -> list[float]:
        """Round values for grid lines."""
        span = self._high - self._low
        step = next((step for step in _GRID_SPACINGS if span / step <= most), span / most)
        first, last = ceil(max(self._low, 0) / step), floor(self._high / step)
        return [round(count * step, 1) for count in range(first, last + 1)]

    def rule(self, value: float, label: str) -> str:
        y = self.y(value)
        line = f'<line class="rule" x1="0" x2="100%" y1="{y}%" y2="{y}%"/>'
        return f'{line}<text class="level" x="-6" y="{y}%">{label}</text>'

    def upright(self, index: float, kind: str) -> str:
        x = self.x(index)
        return f'<line class="{kind}" x1="{x}%" x2="{x}%" y1="0" y2="100%"/>'

    def caption(self, index: float, number: int) -> str:
        return f'<text class="caption" x="{self.x(index)}%" y="100%" dx="3" dy="-3">{number}</text>'

    def curve(self, points: Iterable[Point], kind: str) -> str:
        path = " ".join(f"{self.x(index)},{self.y(value)}" for index, value in points)
        frame = '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        return f'{frame}<polyline class="{kind}" points="{path}"/></svg>'

    def symbol(self, point: Point, symbol: Symbol) -> str:
        shape, size, kind = symbol
        place = f'x="{self.x(point[0])}%" y="{self.y(point[1])}%"'
        return f'<svg class="mark {kind}" {place}>{_SHAPES[shape].format(size=size)}</svg>'


def picture(parts: Iterable[str]) -> str:
    return f'<svg class="plot" aria-hidden="true">{"".join(parts)}</svg>'


def legend_symbol(symbol: Symbol) -> str:
    frame = f'<svg class="mark {symbol.kind}" viewBox="-6 -6 12 12" aria-hidden="true">'
    return f"{frame}{_SHAPES[symbol.shape].format(size=_LEGEND_SIZE)}</svg>"
