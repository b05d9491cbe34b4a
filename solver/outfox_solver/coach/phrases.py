"""The noun phrases that reasons put into their sentences."""

from collections import Counter
from collections.abc import Iterable

from outfox_engine import Area, Bonus
from outfox_engine.language import N_, _, ngettext

# Translators: each of these is the object of a sentence, as in "Earns a fox."
_ONE = {
    Bonus.REROLL: N_("a reroll"),
    Bonus.EXTRA_DIE: N_("an extra die"),
    Bonus.FOX: N_("a fox"),
    Bonus.YELLOW_CROSS: N_("a yellow cross"),
    Bonus.BLUE_CROSS: N_("a blue cross"),
    Bonus.GREEN_CROSS: N_("a green cross"),
    Bonus.ORANGE_4: N_("an orange 4"),
    Bonus.ORANGE_5: N_("an orange 5"),
    Bonus.ORANGE_6: N_("an orange 6"),
    Bonus.PURPLE_6: N_("a purple 6"),
}
# The sheet has each orange bonus only once.
_SEVERAL = {
    Bonus.REROLL: N_("{count} rerolls"),
    Bonus.EXTRA_DIE: N_("{count} extra dice"),
    Bonus.FOX: N_("{count} foxes"),
    Bonus.YELLOW_CROSS: N_("{count} yellow crosses"),
    Bonus.BLUE_CROSS: N_("{count} blue crosses"),
    Bonus.GREEN_CROSS: N_("{count} green crosses"),
    Bonus.PURPLE_6: N_("{count} purple 6s"),
}
_WITHIN = (N_("in yellow"), N_("in blue"), N_("in green"), N_("in orange"), N_("in purple"))


def within(area: Area) -> str:
    return _(_WITHIN[area])


def listed(*bonuses: Bonus) -> str:
    """Such as "a fox, a reroll and 2 blue crosses"."""
    return _joined(
        _(_SEVERAL[bonus]).format(count=count) if count > 1 else _(_ONE[bonus])
        for bonus, count in Counter(bonuses).items()
    )


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def percent(chance: float) -> int:
    return round(100 * chance)


def _joined(phrases: Iterable[str]) -> str:
    *first, last = phrases
    return _("{first} and {last}").format(first=", ".join(first), last=last) if first else last
