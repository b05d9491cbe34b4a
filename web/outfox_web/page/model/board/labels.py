"""What a screen reader says for the parts that every sheet has. Each area names its own boxes."""

from outfox_engine import AnyArea, Prize, Sheet, Track
from outfox_engine.areas.kind import FIELD_NUMERALS
from outfox_engine.bonuses import TrackPrize
from outfox_engine.jokers import ANY
from outfox_engine.language import N_, _, ngettext
from outfox_engine.words import bonus_name, colour_name, colour_word
from outfox_web.page.model.board.keys import Attributes

_PRIZES = {
    "row": N_("{colour} row {number} earns: {bonus}"),
    "column": N_("{colour} column {number} earns: {bonus}"),
    "left": N_("{colour} box {number} on the left earns: {bonus}"),
    "right": N_("{colour} box {number} on the right earns: {bonus}"),
}
"""By the place that stands in a prize's name."""
_TRACK_ENDS = {
    Track.REROLL: N_("A full track of rerolls earns: {bonus}"),
    Track.EXTRA_DIE: N_("A full track of extra dice earns: {bonus}"),
    Track.RETURN: N_("A full track of returns earns: {bonus}"),
    Track.JOKER: N_("A full track of jokers earns: {bonus}"),
}


def picture(label: str, attributes: Attributes | None = None) -> Attributes:
    """The attributes of a part that is read out as a whole."""
    return {"role": "img", "aria-label": label, **(attributes or {})}


def prize(printed: Prize | TrackPrize, earned: bool) -> str:
    bonus = bonus_name(printed.bonus)
    if isinstance(printed, TrackPrize):
        return _reward(_(_TRACK_ENDS[printed.track]).format(bonus=bonus), earned)
    place, _dash, number = printed.name.removeprefix(f"{printed.area.key}-").rpartition("-")
    colour, upper, lower = colour_name(printed.area), "", ""
    if place in _PRIZES:
        text = _(_PRIZES[place])
    elif place.startswith("gap-"):
        text = _("{colour} column {number}, rows {upper} and {lower}, earns: {bonus}")
        above = int(place.removeprefix("gap-"))
        upper, lower = FIELD_NUMERALS[above - 1 : above + 1]
    elif number == "diagonal":
        text, colour = _("The {colour} diagonal earns: {bonus}"), colour_word(printed.area)
    elif printed.area.kind.names_boxes:
        text = _("{colour} box {number} and the one before it earn: {bonus}")
    else:
        text = _("{colour} box {number} earns: {bonus}")
    text = text.format(colour=colour, number=number, bonus=bonus, upper=upper, lower=lower)
    return _reward(text, earned)


def missed(reward: str) -> str:
    return _("{reward} (missed)").format(reward=reward)


def column(area: AnyArea, index: int, count: int, earned: bool) -> str:
    """A column that scores `count` points when it is full."""
    name = _("{colour} column {number}").format(colour=colour_name(area), number=index + 1)
    return _reward(points(name, count), earned)


def points(name: str, count: int) -> str:
    text = ngettext("{name}: {count} point", "{name}: {count} points", count)
    return text.format(name=name, count=count)


def actions_left(track: Track, count: int) -> str:
    if track is Track.REROLL:
        text = ngettext("{count} reroll left", "{count} rerolls left", count)
    elif track is Track.EXTRA_DIE:
        text = ngettext("{count} extra die left", "{count} extra dice left", count)
    elif track is Track.JOKER:
        text = ngettext("{count} joker left", "{count} jokers left", count)
    else:
        text = ngettext("{count} return left", "{count} returns left", count)
    return text.format(count=count)


def track(sheet: Sheet, which: Track) -> str:
    left = actions_left(which, sheet.left(which))
    if which is not Track.JOKER or not sheet.jokers:
        return left
    numbers = (_("any number") if number == ANY else str(number) for number in sheet.jokers)
    return f"{left}: {', '.join(numbers)}"


def _reward(text: str, earned: bool) -> str:
    return _("{reward} (earned)").format(reward=text) if earned else text
