"""Short ways to make and read a sheet in a test."""

from functools import reduce

from outfox_engine import GAMES, Sheet, Track
from outfox_engine.areas.row import with_number


def sheet_of(rules=GAMES["clever"], **named):
    """A sheet that need not be possible, such as `sheet_of(green=3, orange=(5, 6), owed_blue=1)`.

    A grid is a bit set, a row of crosses their count, and a row of numbers those as written.
    """

    def marks(area):
        given = named.pop(area.key, 0)
        return given if isinstance(given, int) else reduce(with_number, given, 0)

    sheet = Sheet(
        rules,
        tuple(map(marks, rules.areas)),
        earned=tuple(named.pop(f"{track.key}_earned", 0) for track in Track),
        owed=(*(named.pop(f"owed_{area.key}", 0) for area in rules.areas), 0),
    )
    return sheet._replace(**named)


def numbers(sheet, colour):
    """Those of a row, as they are written."""
    [area] = (area for area in sheet.rules.areas if area.key == colour)
    return tuple(map(int, area.kind.format_marks(sheet.marks[area])))
