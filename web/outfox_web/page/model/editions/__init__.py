"""What the page must know about each game beyond its rules. Only these modules name colours."""

from outfox_engine import AnyDie
from outfox_engine.rules import Rules
from outfox_web.page.model.editions import clever, cubed, twice
from outfox_web.page.model.editions.edition import Edition

EDITIONS = clever.EDITION, twice.EDITION, cubed.EDITION
_BY_DICE = {type(edition.rules.wild): edition for edition in EDITIONS}


def edition_of(subject: Rules | AnyDie) -> Edition:
    """The edition of a game, or of the game that a die belongs to."""
    return _BY_DICE[type(subject.wild if isinstance(subject, Rules) else subject)]
