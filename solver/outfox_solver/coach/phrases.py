"""The noun phrases that the coach puts into its sentences."""

from collections import Counter
from collections.abc import Iterable

from outfox_engine import AnyArea, AnyBonus, Prize, Track
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.language import N_, _, all_of, ngettext
from outfox_engine.words import colour_word
from outfox_solver.forecast.results import Goal

# Translators: each of these is the object of a sentence, as in "It earns a reroll."
_ACTIONS = {
    Track.REROLL: (N_("a reroll"), N_("{count} rerolls")),
    Track.EXTRA_DIE: (N_("an extra die"), N_("{count} extra dice")),
    Track.RETURN: (N_("a return"), N_("{count} returns")),
}
_FOXES = N_("a fox"), N_("{count} foxes")
_CROSSES = N_("a cross in {colour}"), N_("{count} crosses in {colour}")
_NUMBERS = N_("a {number} in {colour}"), N_("{count} {number}s in {colour}")


def within(area: AnyArea | None) -> str:
    """Where points are scored: in a colour or, given None, from the foxes."""
    return _("from foxes") if area is None else _("in {colour}").format(colour=colour_word(area))


def listed(bonuses: Iterable[AnyBonus]) -> str:
    """Such as "a fox, a reroll and 2 crosses in blue"."""
    return all_of(_counted(bonus, count) for bonus, count in Counter(bonuses).items())


def fox_name(fox: Prize) -> str:
    # Translators: this and the goals below are the object of "Gets" or "Misses".
    return _("the {colour} fox").format(colour=colour_word(fox.area))


def goal_name(area: AnyArea, goal: Goal) -> str:
    """The name of a scoring column, of a whole area, or of a row's boxes up to one."""
    kind, colour = area.kind, colour_word(area)
    if isinstance(kind, ColumnGrid):
        worth = kind.column_points[kind.columns.index(goal)]
        return _("the {colour} column worth {worth}").format(colour=colour, worth=worth)
    if goal == kind.boxes:
        return _("every {colour} box").format(colour=colour)
    return _("{colour} box {number}").format(colour=colour, number=len(goal))


def points(amount: float) -> str:
    count = round(amount)
    return ngettext("{count} point", "{count} points", count).format(count=count)


def tenths(number: float) -> str:
    whole, tenth = f"{number:.1f}".split(".")
    # Translators: a number with one decimal place.
    return _("{whole}.{tenth}").format(whole=whole, tenth=tenth)


def estimate(amount: str, *, exact: bool) -> str:
    return amount if exact else _("about {amount}").format(amount=amount)


def percent(chance: float) -> int:
    """Rounding never makes a chance sound certain."""
    whole = round(100 * chance)
    return whole if chance in {0, 1} else max(1, min(whole, 99))


def _counted(bonus: AnyBonus, count: int) -> str:
    if bonus.area is None:
        one, several = _FOXES if bonus.track is None else _ACTIONS[bonus.track]
        return _(several if count > 1 else one).format(count=count)
    one, several = _NUMBERS if bonus.number else _CROSSES
    text = _(several if count > 1 else one)
    return text.format(count=count, number=bonus.number, colour=colour_word(bonus.area))
