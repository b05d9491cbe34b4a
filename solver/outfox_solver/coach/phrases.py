"""The noun phrases that the coach puts into its sentences."""

from collections import Counter
from collections.abc import Iterable

from outfox_engine import AnyBonus, AnyDie, Track
from outfox_engine.language import N_, _, all_of, ngettext
from outfox_engine.words import colour_word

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


def die_name(die: AnyDie, value: int) -> str:
    """Such as "the green 4". The catalogue has a text for each colour, which the board uses too."""
    named = die.word + " {value}"
    return _("the {die}").format(die=_(named).format(value=value))


def sentence(text: str, **facts: object) -> str:
    """The translated text with its facts, which may stand at its start."""
    words = text.format(**facts)
    return words[:1].upper() + words[1:]


def listed(bonuses: Iterable[AnyBonus]) -> str:
    """Such as "a fox, a reroll and 2 crosses in blue"."""
    return all_of(_counted(bonus, count) for bonus, count in Counter(bonuses).items())


def actions(track: Track, count: int = 1) -> str:
    return _(_ACTIONS[track][count > 1]).format(count=count)


def is_question_mark(bonus: AnyBonus) -> bool:
    """Whether the sheet prints it as one."""
    return "?" in bonus.label


def points(amount: float) -> str:
    count = round(amount)
    return ngettext("{count} point", "{count} points", abs(count)).format(count=whole(count))


def whole(number: float) -> str:
    return str(round(number)).replace("-", "−")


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
