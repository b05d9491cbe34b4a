"""A sheet is drawn from its game's description, with no position and no colour named."""

import re
from dataclasses import replace

from outfox_engine import Area, Sheet
from outfox_engine.games import twice
from outfox_web.page import games
from outfox_web.page.board import keys, markup
from outfox_web.page.board.sheet_scene import SheetScene


def keys_in(html):
    return re.findall(r'data-key="([^"]+)"', html)


def test_a_sheet_is_drawn_with_no_dice_and_takes_any_targets_and_layer():
    sheet = Sheet(green=4, orange=(3, 1, 2, 10))
    scene = SheetScene(
        sheet, targets=frozenset({"bonus-green-4"}), layer={"purple-11": {"data-chance": 7}}
    )
    parts = scene.parts()
    assert set(parts) == set(keys_in(markup.sheet(dice_fields=False)))
    assert parts["orange-4"]["aria-label"] == "Orange box 4, times 2: 10"
    assert parts["green-4"]["aria-label"] == "Green box 4, at least 4: crossed"
    assert parts["yellow-r1c2"]["aria-label"] == "Yellow 6, row 1, column 2"
    assert parts["bonus-green-4"]["aria-label"] == "Green box 4 earns: extra die (earned)"
    assert parts["bonus-green-4"]["role"] == "button"
    assert parts["purple-11"]["data-chance"] == 7
    assert markup.miniature(sheet).count("<b>") == sheet.filled(Area.GREEN) + 4


def test_another_games_sheet_needs_only_its_edition_to_be_drawn_plainly(monkeypatch):
    rules = twice.RULES
    names = {die: f"{die.word} {{value}}" for die in rules.dice}
    edition = replace(games.clever.EDITION, rules=rules, die_names=names, owed_sign="?")
    monkeypatch.setitem(games._EDITIONS, twice.Die, edition)

    printed = keys_in(markup.sheet(rules, dice_fields=False))
    parts = SheetScene(Sheet(rules=rules, pink=(5,))).parts()
    assert sorted(parts) == sorted(printed)
    assert len(keys.boxes(rules)) == 24 + 10 + 3 * 12
    assert parts["silver-r4c6"]["aria-label"] == "Silver 6, row 4, column 6"
    assert parts["pink-1"]["data-written"] == "5"
    assert parts["bonus-returns-track"]["aria-label"] == "The end of the track earns: pink “?”"
