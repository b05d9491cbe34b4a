"""The fox that is the app's icon, and the manifest that makes the site installable."""

import io
import json

from PIL import Image, ImageDraw

from outfox_web.builder.archives import Files

_Outline = list[tuple[float, float]]

_NIGHT, _FUR, _SHADE, _CREAM = "#1d2b3f", "#f28a2e", "#c9591b", "#fff4e3"

# The left half of the head, back to front, on a square of 100. The right half mirrors it.
_HALF_FOX: list[tuple[str, _Outline]] = [
    (_SHADE, [(14, 10), (42, 29), (15, 48)]),
    (_NIGHT, [(19.5, 20), (33, 29.5), (20, 38)]),
    (_FUR, [(50, 27), (38, 27), (15, 44), (6, 58), (50, 90)]),
    (_CREAM, [(6, 58), (25, 55), (39, 64), (46, 84), (50, 84), (50, 91), (24, 76)]),
    (_NIGHT, [(27, 48), (36.5, 50), (40, 57), (31, 54.5)]),
    (_NIGHT, [(50, 79), (43, 80), (44, 85), (50, 91)]),
]
_YOUR_TURN = f'<circle cx="70" cy="70" r="26" fill="#1fb85a" stroke="{_CREAM}" stroke-width="8"/>'

LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="icon" href="icons/fox.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="icons/fox-180.png">',
)


def files() -> Files:
    return {
        "manifest.webmanifest": _manifest(),
        "icons/fox.svg": _svg(),
        "icons/fox-turn.svg": _svg(_YOUR_TURN),
        "icons/fox-180.png": _png(180, scale=0.8, rounded=False),
        "icons/fox-192.png": _png(192, scale=0.84, rounded=True),
        "icons/fox-512.png": _png(512, scale=0.84, rounded=True),
        # A launcher may crop this one to a circle of 80% of its width.
        "icons/fox-maskable-512.png": _png(512, scale=0.68, rounded=False),
    }


def _manifest() -> bytes:
    pictures = (
        ("fox-192", 192, "any"),
        ("fox-512", 512, "any"),
        ("fox-maskable-512", 512, "maskable"),
    )
    manifest = {
        "name": "Outfox",
        "short_name": "Outfox",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "categories": ["games"],
        "icons": [
            {
                "src": f"icons/{name}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for name, size, use in pictures
        ],
    }
    return json.dumps(manifest, indent=1).encode()


def _shapes(size: int, scale: float) -> list[tuple[str, _Outline]]:
    """The whole fox, centred on a square of `size`."""
    shapes = []
    for colour, left in _HALF_FOX:
        right = [(100 - x, y) for x, y in reversed(left)]
        # Halves that meet in the middle become one outline, which leaves no seam.
        joined = left[0][0] == 50
        shapes += [(colour, left + right)] if joined else [(colour, left), (colour, right)]

    def place(coordinate: float) -> float:
        return round(size * (0.5 + (coordinate - 50) * scale / 100), 2)

    return [(colour, [(place(x), place(y)) for x, y in outline]) for colour, outline in shapes]


def _svg(mark: str = "") -> bytes:
    polygons = "".join(
        f'<polygon fill="{colour}" points="{" ".join(f"{x},{y}" for x, y in outline)}"/>'
        for colour, outline in _shapes(100, 0.94)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" rx="22" fill="{_NIGHT}"/>{polygons}{mark}</svg>'
    ).encode()


def _png(size: int, *, scale: float, rounded: bool) -> bytes:
    oversampling = 3  # Pillow draws hard edges; shrinking smooths them.
    large = size * oversampling
    image = Image.new("RGBA", (large, large))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, large, large), large * 0.22 if rounded else 0, _NIGHT)
    for colour, outline in _shapes(large, scale):
        pen.polygon(outline, colour)
    buffer = io.BytesIO()
    image.reduce(oversampling).save(buffer, "PNG")
    return buffer.getvalue()
