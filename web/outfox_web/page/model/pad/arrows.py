"""Where an arrow key leads from a box of the sheet."""

from outfox_engine.rules import Rules
from outfox_web.page.model.board import keys

_SIDEWAYS = {"ArrowLeft": -1, "ArrowRight": 1}
_UP_AND_DOWN = {"ArrowUp": -1, "ArrowDown": 1}
ARROWS = _SIDEWAYS | _UP_AND_DOWN


def neighbour(rules: Rules, key: str, arrow: str) -> str:
    """Left and right go through all boxes. Up and down go through all lines of boxes."""
    if arrow in _SIDEWAYS:
        every = list(keys.boxes(rules))
        return every[(every.index(key) + ARROWS[arrow]) % len(every)]
    lines = _lines(rules)
    index = next(index for index, line in enumerate(lines) if key in line)
    column, target = lines[index][key], lines[(index + ARROWS[arrow]) % len(lines)]
    return min(target, key=lambda other: abs(target[other] - column))


def _lines(rules: Rules) -> list[dict[str, int]]:
    """Each line's boxes, with their columns."""
    return [
        {keys.box_key(area, at): column for column, at in enumerate(line) if at in area.kind.boxes}
        for area in rules.areas
        for line in area.kind.layout
    ]
