"""The keys with which a number is written in a box."""

from itertools import groupby
from typing import NamedTuple

from outfox_engine import AnyArea, AnyBonus
from outfox_engine.areas.kind import FACES
from outfox_engine.areas.two_ways import number_in_choice, way_in
from outfox_engine.language import _, any_of
from outfox_engine.pad import PadSheet
from outfox_engine.words import bonus_name
from outfox_web.page.model.board.areas import drawing_of


class Key(NamedTuple):
    choices: tuple[int, ...]
    """All that write the same. A touch enters the last."""
    written: str
    dice: tuple[int, ...]
    """The dice that give this number, unless that goes without saying."""
    is_allowed: bool
    bonus: AnyBonus | None = None
    """What is earned by writing the number in this way, and not in the other."""

    @property
    def label(self) -> str:
        """For a screen reader."""
        text = self.written
        if self.dice:
            text = _("{number} for a {die}").format(number=text, die=any_of(map(str, self.dice)))
        return text if self.bonus is None else f"{text}, {bonus_name(self.bonus)}"


class KeyRow(NamedTuple):
    keys: tuple[Key, ...]
    sign: str = ""
    """How the row's dice are written, where there are two ways."""


def number_of(area: AnyArea, choice: int) -> int:
    """The die or the sum that a choice stands for."""
    return number_in_choice(choice) if area.kind.ways else choice


def key_rows(sheet: PadSheet, area: AnyArea, box: int) -> list[KeyRow]:
    written, allowed = sheet.numbers_for(area, box), sheet.allowed_in(area, box)

    def keys(choices: list[int], bonus: AnyBonus | None = None) -> tuple[Key, ...]:
        found = []
        for text, group in groupby(choices, written.__getitem__):
            alike = tuple(group)
            dice = tuple(number_of(area, choice) for choice in alike)
            is_plain = [text] == list(map(str, dice))
            found.append(Key(alike, text, () if is_plain else dice, alike[0] in allowed, bonus))
        return tuple(found)

    if signs := drawing_of(area).way_signs(box):
        prizes = (p for p in sheet.rules.prizes if p.area is area and p.boxes == (box,))
        bonus = next((prize.bonus for prize in prizes), None)
        return [
            KeyRow(keys([c for c in written if way_in(c) == way], None if way else bonus), sign)
            for way, sign in enumerate(signs)
        ]
    every, width = keys(list(written)), len(FACES)
    return [KeyRow(every[start : start + width]) for start in range(0, len(every), width)]
