"""What each game's course teaches. The page uses this too, so it loads no network."""

from outfox_engine.rules import Rules

from . import clever, cubed, twice
from .lesson import Syllabus

_BY_GAME = {each.plan.rules: each for each in (clever.SYLLABUS, twice.SYLLABUS, cubed.SYLLABUS)}


def syllabus_of(rules: Rules) -> Syllabus:
    return _BY_GAME[rules]
