"""What a sheet holds, and the names under which people give and read it.

An area goes by its colour: a grid is a bit set of boxes, a row of crosses is their count, and a
row of numbers is those numbers as written. Then come `foxes`, `rerolls_earned`, `rerolls_spent`
and the same for the other tracks, and `owed_` with the colour of each area that can be owed a mark.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .bonuses import Track
from .rules import Rules


class SheetFields(NamedTuple):
    rules: Rules
    marks: tuple[int, ...]
    """By area, in the form that its kind gives them."""
    foxes: int
    earned: tuple[int, ...]
    """By `Track`, as is `spent`."""
    spent: tuple[int, ...]
    owed: tuple[int, ...]
    """By area, the marks that bonuses have earned and the player has yet to place.

    One more, at the wild die's number, counts those whose area the player chooses.
    """
    joker_numbers_spent: int
    """A bit set: see `jokers`."""


def named_fields(sheet: SheetFields) -> dict[str, Any]:
    rules = sheet.rules
    fields: dict[str, Any] = {
        area.key: area.kind.unpacked(sheet.marks[area]) for area in rules.areas
    }
    fields["foxes"] = sheet.foxes
    for track in rules.tracks:
        fields[f"{track.key}_earned"] = sheet.earned[track]
        fields[f"{track.key}_spent"] = sheet.spent[track]
    fields |= {f"owed_{area.key}": sheet.owed[area] for area in rules.owed_areas}
    if rules.wild_mark is not None:
        fields["owed_anywhere"] = sheet.owed[rules.wild]
    if rules.joker_numbers:
        fields["joker_numbers_spent"] = sheet.joker_numbers_spent
    return fields


def parts_from(rules: Rules, values: Sequence[Any], named: Mapping[str, Any]) -> SheetFields:
    """The reverse of `named_fields`, from values in its order and by name. The rest is empty."""
    none_by_area, none_by_track = (0,) * len(rules.areas), (0,) * len(Track)
    empty = SheetFields(rules, none_by_area, 0, none_by_track, none_by_track, (*none_by_area, 0), 0)
    if not values and not named:
        return empty
    fields = named_fields(empty)
    if len(values) > len(fields) or named.keys() - list(fields)[len(values) :]:
        raise TypeError(f"a sheet takes these, each once: {', '.join(fields)}")
    fields |= {**dict(zip(fields, values, strict=False)), **named}
    keys = [area.key for area in rules.areas]
    return SheetFields(
        rules,
        tuple(area.kind.packed(fields[area.key]) for area in rules.areas),
        fields["foxes"],
        tuple(fields.get(f"{track.key}_earned", 0) for track in Track),
        tuple(fields.get(f"{track.key}_spent", 0) for track in Track),
        tuple(fields.get(f"owed_{key}", 0) for key in (*keys, "anywhere")),
        fields.get("joker_numbers_spent", 0),
    )
