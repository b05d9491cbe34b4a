"""What the page must know about each game beyond its rules. Only these modules name colours."""

from outfox_engine import AnyDie
from outfox_engine.rules import Rules
from outfox_web.page.games import clever
from outfox_web.page.games.edition import Edition

_EDITIONS = {type(edition.rules.wild): edition for edition in (clever.EDITION,)}


def edition_of(subject: Rules | AnyDie) -> Edition:
    """The edition of a game, or of the game that a die belongs to."""
    return _EDITIONS[type(subject.wild if isinstance(subject, Rules) else subject)]
