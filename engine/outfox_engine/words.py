"""The names of things, in the player's language."""

from collections.abc import Iterable

from .areas.kind import Names
from .bonuses import AnyBonus
from .colours import AnyArea, AnyDie
from .language import _
from .rules import Rules


def colour_name(colour: AnyArea | AnyDie) -> str:
    """The colour by itself or at the start of a sentence."""
    return _(colour.title)


def colour_word(colour: AnyArea | AnyDie) -> str:
    """The colour within a sentence. Translations treat it as a noun, which needs no ending."""
    return _(colour.word)


def colour_names(colours: Iterable[AnyArea | AnyDie]) -> str:
    return ", ".join(map(colour_name, colours))


def names_for(area: AnyArea, rules: Rules) -> Names:
    return Names(colour_name(area), colour_word(area), colour_word(rules.wild))


def bonus_name(bonus: AnyBonus) -> str:
    return _(bonus.label)


def game_name(rules: Rules) -> str:
    return _(rules.title)


def solo_grade(total: int, rules: Rules) -> str:
    lowest, *higher = rules.grades
    return _(next((name for least, name in reversed(higher) if total >= least), lowest[1]))
