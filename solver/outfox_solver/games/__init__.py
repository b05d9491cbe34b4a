"""The games that have an adviser."""

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name

from . import clever, cubed, twice
from .profile import Profile

_PROFILES = {profile.rules: profile for profile in (clever.PROFILE, twice.PROFILE, cubed.PROFILE)}


class NoAdviserError(ValueError):
    """The engine knows the game's rules, but no network has learnt to play it."""


def require_adviser(rules: Rules) -> Profile:
    if rules not in _PROFILES:
        raise NoAdviserError(_("{game} has no adviser yet").format(game=game_name(rules)))
    return _PROFILES[rules]
