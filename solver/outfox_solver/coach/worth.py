"""Which of several bonuses is named first."""

from outfox_engine import AnyBonus, Track

_BY_TRACK = {Track.EXTRA_DIE: 9, None: 8, Track.JOKER: 6, Track.REROLL: 5, Track.RETURN: 5}
_FOX = 14


def worth(bonus: AnyBonus) -> int:
    """Roughly, in points."""
    return _FOX if bonus.is_fox else _BY_TRACK[bonus.track]
