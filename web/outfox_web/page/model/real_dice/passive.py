"""Another player's turn for someone who keeps only their own sheet: noting just the dice needed."""

from collections.abc import Collection, Mapping
from functools import reduce

from outfox_engine import AnyDie, Phase, Position, Record, jokers
from outfox_engine.areas.kind import PLATTER
from outfox_engine.lying import Lying
from outfox_engine.rules import Rules
from outfox_web.page.model.real_dice.entries import Entry, entries


def awaits_anothers_dice(position: Position) -> bool:
    return position.phase is Phase.THROW and position.active is None and not position.table.is_solo


def blank_dice(position: Position) -> tuple[AnyDie, ...]:
    """The dice that the player could take now, once they have said more about them."""
    if awaits_anothers_dice(position):
        return position.hand
    if position.phase is Phase.PASSIVE_PICK:
        return position.unseen
    if not (position.phase is Phase.EXTRAS and position.sheet.extras and position.unseen):
        return ()
    rules = position.rules
    unplaced = [
        die for die in position.all_dice_but(position.extras_used) if _has_place(die, rules)
    ]
    return (*position.unseen, *unplaced)


def needs_all_dice(position: Position) -> bool:
    """Whether a blank die can be taken only once it is known how all six lie."""
    return position.phase is Phase.EXTRAS and position.rules.fields_matter


def possible_matches(
    position: Position, die: AnyDie, faces: Mapping[AnyDie, int]
) -> dict[int, list[AnyDie]]:
    """By each number that the die can count, its own first, the dice that could add a cross."""
    rules, sheet = position.rules, position.sheet
    areas = [area for area in rules.areas_of[die] if area.kind.crosses_matches]
    return {
        value: [each for each in rules.dice if each != die and faces.get(each, value) == value]
        for value in (faces[die], *jokers.numbers_on_offer(sheet))
        if any(len(sheet.boxes_for(area, value)) > 1 for area in areas)
    }


def still_to_read(faces: Collection[AnyDie], rules: Rules) -> list[AnyDie]:
    """The dice that are added to one of these, and so must be noted with it."""
    return sorted({each for die in faces for each in rules.read_with(die)} - set(faces))


def noted(
    record: Record, die: AnyDie, faces: Mapping[AnyDie, int], matches: Collection[AnyDie] = ()
) -> Entry:
    """This turn's throw, once the player has chosen a blank die and read these faces.

    A die for the passive pick replaces any earlier choice. An extra die is added to what is known.
    """
    position = record.position
    if position.phase is Phase.THROW:
        entry = Entry(len(record.events), position, Lying())
    else:
        entry = entries(record)[-1]
    if position.phase is Phase.EXTRAS:
        return entry._replace(lying=entry.lying.showing(faces))
    lying = Lying(platter=tuple(sorted((die, *matches)))).showing(faces)
    # A die that is only added to another has to lie somewhere. Any field will do, as the real
    # places are asked for before an extra die depends on them.
    layouts = reduce(Position.after, lying.events(entry.before), entry.before).legal_fields()
    return entry._replace(lying=lying._replace(fields=layouts[0].dice if layouts else ()))


def _has_place(die: AnyDie, rules: Rules) -> bool:
    """Whether its marks depend on where it lies."""
    kinds = [area.kind for area in rules.areas_of[die]]
    return any(kind.crosses_matches or kind.reach(0) != kind.reach(PLATTER) for kind in kinds)
