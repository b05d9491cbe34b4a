"""A sheet is drawn from its game's description, with no position and no colour named."""

import re

from sheets import sheet_of

from outfox_engine import Area
from outfox_engine.games import FIRST_GAME
from outfox_web.page.model.board import markup
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.editions import EDITIONS


def keys_in(html):
    return re.findall(r'data-key="([^"]+)"', html)


def test_a_sheet_is_drawn_with_no_dice_and_takes_any_targets_and_layer():
    sheet = sheet_of(green=4, orange=(3, 1, 2, 10))
    scene = SheetScene(
        sheet, targets=frozenset({"bonus-green-4"}), layer={"purple-11": {"data-chance": 7}}
    )
    parts = scene.parts()
    assert set(parts) == set(keys_in(markup.sheet(FIRST_GAME, dice_fields=False)))
    assert parts["orange-4"]["aria-label"] == "Orange box 4, times 2: 10"
    assert parts["green-4"]["aria-label"] == "Green box 4, at least 4: crossed"
    assert parts["yellow-r1c2"]["aria-label"] == "Yellow 6, row 1, column 2"
    assert parts["bonus-green-4"]["aria-label"] == "Green box 4 earns: extra die (earned)"
    assert parts["bonus-green-4"]["role"] == "button"
    assert parts["purple-11"]["data-chance"] == 7
    assert markup.miniature(sheet).count("<b>") == sheet.filled(Area.GREEN) + 4


def test_a_colour_wears_the_same_symbol_in_every_game_and_shares_it_within_none():
    artwork = markup.colour_symbols()
    for edition in EDITIONS:
        assert len({edition.symbols[die] for die in edition.rules.dice}) == 6
        for die, shape in edition.symbols.items():
            assert f'id="i-{die.name.lower()}" viewBox="0 0 24 24">{shape}' in artwork
