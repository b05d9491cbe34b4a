"""Draws the calibration by round as SVG."""

COLOURS = ("#c2410c", "#1d4ed8", "#15803d", "#7e22ce")
LIMIT = 3


def x_of(rounds_played: int) -> int:
    return 80 + 85 * rounds_played


def y_of(points: float) -> float:
    return round(160 - points * 110 / LIMIT, 1)


def plot(curves: dict[str, list[float]]) -> str:
    parts = [
        '<rect width="640" height="320" fill="#fff"/>',
        f'<rect x="60" y="{y_of(2)}" width="465" height="{y_of(-2) - y_of(2):.1f}" fill="#eef"/>',
        '<text x="60" y="28" font-weight="bold">Final total less expected total, in points</text>',
        '<text x="292" y="310" text-anchor="middle">Expected at the start of round</text>',
    ]
    for points in range(-LIMIT, LIMIT + 1):
        y, stroke = y_of(points), "#cbd5e1" if points else "#334155"
        parts.append(f'<path d="M60 {y}H525" stroke="{stroke}"/>')
        parts.append(f'<text x="52" y="{y + 4:.1f}" text-anchor="end">{points}</text>')
    parts += [f'<text x="{x_of(n)}" y="290" text-anchor="middle">{n + 1}</text>' for n in range(6)]
    for row, ((name, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=True)):
        spots = [(x_of(n), y_of(points)) for n, points in enumerate(curve)]
        path = " ".join(f"{x},{y}" for x, y in spots)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>' for x, y in spots]
        parts.append(f'<text x="542" y="{130 + 22 * row}" fill="{colour}">{name}</text>')
    frame = 'viewBox="0 0 640 320" width="640" font-family="sans-serif" font-size="14"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *parts, "</svg>\n"])
