"""The noun phrases that the coach puts into its sentences."""

from collections import Counter
from collections.abc import Iterable

from outfox_engine import AnyArea, AnyBonus, Track
from outfox_engine.bonuses import TrackPrize
from outfox_engine.language import N_, _, all_of, ngettext
from outfox_engine.rules import Rules
from outfox_engine.words import colour_word
from outfox_solver.forecast.goals import Goal
from outfox_solver.forecast.results import Fox

# Translators: each of these is the object of a sentence, as in "It earns a reroll."
_ACTIONS = {
    Track.REROLL: (N_("a reroll"), N_("{count} rerolls")),
    Track.EXTRA_DIE: (N_("an extra die"), N_("{count} extra dice")),
    Track.RETURN: (N_("a return"), N_("{count} returns")),
    Track.JOKER: (N_("a joker"), N_("{count} jokers")),
}
_FOXES = N_("a fox"), N_("{count} foxes")
_CROSSES = N_("a cross in {colour}"), N_("{count} crosses in {colour}")
_QUESTION_MARKS = N_("a {colour} “?”"), N_("{count} {colour} “?”s")
_WILD_MARKS = N_("a “?” for any colour"), N_("{count} “?”s for any colour")
_NUMBERS = N_("a {number} in {colour}"), N_("{count} {number}s in {colour}")


def within(area: AnyArea | None) -> str:
    """Where points are scored: in a colour or, given None, from the foxes."""
    return _("from foxes") if area is None else _("in {colour}").format(colour=colour_word(area))


def listed(bonuses: Iterable[AnyBonus]) -> str:
    """Such as "a fox, a reroll and 2 crosses in blue"."""
    return all_of(_counted(bonus, count) for bonus, count in Counter(bonuses).items())


def actions(track: Track, count: int = 1) -> str:
    return _(_ACTIONS[track][count > 1]).format(count=count)


def is_question_mark(bonus: AnyBonus) -> bool:
    """Whether the sheet prints it as one."""
    return "?" in bonus.label


def fox_name(fox: Fox, rules: Rules) -> str:
    if isinstance(fox, TrackPrize):
        return _("the fox for {actions}").format(
            actions=actions(fox.track, rules.tracks[fox.track])
        )
    # Translators: the foxes and the goals below are the object of "Gets" or "Misses".
    return _("the {colour} fox").format(colour=colour_word(fox.area))


def goal_name(area: AnyArea, goal: Goal) -> str:
    """The name of a scoring column, of a whole area, or of a row's boxes up to one."""
    kind, colour = area.kind, colour_word(area)
    if worth := column_worth(area, goal):
        return _("the {colour} column worth {worth}").format(colour=colour, worth=worth)
    if goal == kind.boxes:
        return _("every {colour} box").format(colour=colour)
    return _("{colour} box {number}").format(colour=colour, number=len(goal))


def column_worth(area: AnyArea, goal: Goal) -> int:
    """It is 0 in an area that does not score by its columns."""
    kind = area.kind
    return kind.column_points[kind.columns.index(goal)] if kind.column_points else 0


def points(amount: float) -> str:
    count = round(amount)
    return ngettext("{count} point", "{count} points", abs(count)).format(count=whole(count))


def whole(number: float) -> str:
    return str(round(number)).replace("-", "−")


def tenths(number: float) -> str:
    units, tenth = f"{number:.1f}".split(".")
    # Translators: a number with one decimal place.
    return _("{whole}.{tenth}").format(whole=units, tenth=tenth)


def estimate(amount: str, *, exact: bool) -> str:
    return amount if exact else _("about {amount}").format(amount=amount)


def percent(chance: float) -> int:
    """Rounding never makes a chance sound certain."""
    rounded = round(100 * chance)
    return rounded if chance in {0, 1} else max(1, min(rounded, 99))


def _counted(bonus: AnyBonus, count: int) -> str:
    if bonus.track is not None:
        return actions(bonus.track, count)
    if bonus.area is None:
        return _((_FOXES if bonus.is_fox else _WILD_MARKS)[count > 1]).format(count=count)
    texts = _QUESTION_MARKS if is_question_mark(bonus) else _NUMBERS if bonus.number else _CROSSES
    text = _(texts[count > 1])
    return text.format(count=count, number=bonus.number, colour=colour_word(bonus.area))
