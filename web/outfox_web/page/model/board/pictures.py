"""Parts of a sheet and dice as still pictures in HTML, drawn as the board draws them.

They hold no text that needs translating, and are hidden from screen readers: the words around a
picture must say what it shows.
"""

import re
from collections.abc import Iterable

from outfox_engine import AnyArea, AnyDie, Sheet
from outfox_web.page.model.board import markup
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.keys import Attributes
from outfox_web.page.model.board.pieces import symbol
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.words import colour_key

_KEY = re.compile(r' data-key="([^"]+)"(?:>([^<]+))?')
_BUTTON = re.compile(r'<button( class="box[^"]*") type="button" tabindex="-1"')


def areas(sheet: Sheet, shown: Iterable[AnyArea]) -> str:
    return _still(sheet, "".join(drawing_of(area).markup(sheet.rules.prizes) for area in shown))


def rounds(sheet: Sheet) -> str:
    return _still(sheet, f'<div class="tracks">{markup.rounds(sheet.rules)}</div>')


def scores(sheet: Sheet) -> str:
    return _still(sheet, markup.scores(sheet.rules))


def dice(faces: Iterable[tuple[AnyDie, int]]) -> str:
    pictures = "".join(
        f'<span class="die" data-colour="{colour_key(die)}" data-value="{face}">'
        f"{symbol(die)}</span>"
        for die, face in faces
    )
    return f'<span class="dice-picture" aria-hidden="true">{pictures}</span>'


def _still(sheet: Sheet, html: str) -> str:
    """The board's HTML with the sheet's marks in place of the keys, and nothing to touch."""
    parts = SheetScene(sheet, round=0).parts()

    def fill(match: re.Match[str]) -> str:
        part = parts.get(match[1], {})
        return _looks(part) + (f">{part.get('text', match[2])}" if match[2] else "")

    html = _BUTTON.sub(r"<span\1", _KEY.sub(fill, html)).replace("</button>", "</span>")
    return f'<div class="picture" aria-hidden="true"><div>{html}</div></div>'


def _looks(attributes: Attributes) -> str:
    return "".join(
        f' {name}="{"" if value is True else value}"'
        for name, value in attributes.items()
        if name.startswith("data-") and value
    )
