"""Holds a German reason to the English one, whose claims are checked against the game."""

import gettext
import io
import re
from contextlib import contextmanager
from functools import cache

from outfox_engine import GAMES
from outfox_engine.language import use_catalogue
from outfox_web.builder import catalogues

_ENGLISH = re.compile(r"\b(the|than|of|and|it|its|points?|with|for)\b", re.IGNORECASE)
_FIGURE = re.compile(r"−?\d+")
_GARBLED = re.compile(r"[{}]|  |\b([^\W\d]+) \1\b|\bin [^\W\d]+ in [^\W\d]")


@cache
def _catalogue():
    [compiled] = (data for name, data in catalogues.compiled().items() if name.endswith("de.mo"))
    return gettext.GNUTranslations(io.BytesIO(compiled))


@contextmanager
def in_german():
    use_catalogue(_catalogue())
    try:
        yield
    finally:
        use_catalogue(None)


def fault_of_translation(english, german):
    """What is wrong with the pair, if anything. Both must name the same figures and colours."""
    if _GARBLED.search(english) or _GARBLED.search(german):
        return "Garbled words"
    if _ENGLISH.search(german):
        return "English in a German reason"
    if sorted(_FIGURE.findall(english)) != sorted(_FIGURE.findall(german)):
        return "Other figures in German"
    if _colours(english, str) != _colours(german, _catalogue().gettext):
        return "Other colours in German"
    return None


def _colours(text, translated):
    words = {die.word for rules in GAMES.values() for die in rules.dice}
    return {word: len(re.findall(rf"\b{translated(word)}", text, re.IGNORECASE)) for word in words}
