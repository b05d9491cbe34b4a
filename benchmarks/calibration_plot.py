"""Draws how far figures are from coming true, as SVG."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

COLOURS = {
    "Solo": "#c2410c",
    "2 players": "#1d4ed8",
    "3 players": "#15803d",
    "4 players": "#7e22ce",
}
LIMIT, TOLERANCE = 3, 2
WIDTH, HEIGHT = 640, 320
LEFT, RIGHT = 60, 525


class Panel(NamedTuple):
    title: str
    axis: str
    ticks: Sequence[object]
    curves: Mapping[str, Sequence[float]]


def plot(*panels: Panel) -> str:
    """One panel under the other."""
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT * len(panels)}" fill="#fff"/>']
    for index, panel in enumerate(panels):
        parts += [f'<g transform="translate(0 {HEIGHT * index})">', *_drawn(panel), "</g>"]
    frame = f'viewBox="0 0 {WIDTH} {HEIGHT * len(panels)}" width="{WIDTH}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {frame} font-family="sans-serif">'
    return "\n".join([opening, '<g font-size="14">', *parts, "</g></svg>\n"])


def _y(error: float) -> float:
    return round(HEIGHT / 2 - error * 110 / LIMIT, 1)


def _drawn(panel: Panel) -> list[str]:
    step = (RIGHT - LEFT) / len(panel.ticks)
    xs = [round(LEFT + step * (index + 0.5)) for index in range(len(panel.ticks))]
    band = f'y="{_y(TOLERANCE)}" height="{_y(-TOLERANCE) - _y(TOLERANCE):.1f}"'
    parts = [
        f'<rect x="{LEFT}" width="{RIGHT - LEFT}" {band} fill="#eef"/>',
        f'<text x="{LEFT}" y="28" font-weight="bold">{panel.title}</text>',
        f'<text x="{(LEFT + RIGHT) // 2}" y="310" text-anchor="middle">{panel.axis}</text>',
    ]
    for error in range(-LIMIT, LIMIT + 1):
        y, stroke = _y(error), "#cbd5e1" if error else "#334155"
        parts.append(f'<path d="M{LEFT} {y}H{RIGHT}" stroke="{stroke}"/>')
        parts.append(f'<text x="{LEFT - 8}" y="{y + 4:.1f}" text-anchor="end">{error}</text>')
    for x, tick in zip(xs, panel.ticks, strict=True):
        parts.append(f'<text x="{x}" y="290" text-anchor="middle">{tick}</text>')
    for row, (name, curve) in enumerate(panel.curves.items()):
        colour, spots = COLOURS[name], list(zip(xs, map(_y, curve), strict=False))
        path = " ".join(f"{x},{y}" for x, y in spots)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>' for x, y in spots]
        parts.append(f'<text x="{RIGHT + 17}" y="{130 + 22 * row}" fill="{colour}">{name}</text>')
    return parts
