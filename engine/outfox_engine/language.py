"""The language that texts for players come in: English until a gettext catalogue is put to use."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalogue: "NullTranslations | None" = None


def use_catalogue(catalogue: "NullTranslations | None") -> None:
    """Translate every later text with this catalogue; None is English."""
    global _catalogue  # noqa: PLW0603 - like gettext itself: one language per interpreter
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message) if _catalogue else message


def ngettext(singular: str, plural: str, count: int) -> str:
    if _catalogue:
        return _catalogue.ngettext(singular, plural, count)
    return singular if count == 1 else plural


def N_(message: str) -> str:  # noqa: N802 - gettext's name
    """Mark a text for the catalogue that `_` translates later, when it is shown."""
    return message


def any_of(words: Iterable[str]) -> str:
    """The words as alternatives: "a, b or c"."""
    return _listed(words, _("{others} or {last}"))


def all_of(words: Iterable[str]) -> str:
    """The words together: "a, b and c"."""
    return _listed(words, _("{others} and {last}"))


def _listed(words: Iterable[str], pattern: str) -> str:
    *others, last = words
    return pattern.format(others=", ".join(others), last=last) if others else last
