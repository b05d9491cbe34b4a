"""Rough worths in points. They only decide which of several true contrasts is told."""

from outfox_engine import AnyBonus, Track

WASTED_BOX = 15
"""A cross in a column that there is no time to complete."""
FOX = 14
PICK = 12
EXTRA_DIE = 9
MARK = 8
JOKER = 6
REROLL = 5
RETURN = 5
AWKWARD_BOX = 5
"""A box that few throws can fill."""
FURTHER_CROSS = 5
"""One that a sweep or a matching die brings."""
WILD_DIE = 4
SKIPPED_BOX = 4
FITTING_THROW = 0.7
"""Each of the 36 throws of two dice that a row of sums stays open to."""
ASIDE = 1
"""What is worth saying only when nothing else is."""
LATER = 0.5
"""The share at which a bonus counts if extra dice have to be spent on it."""
NEAR = 0.35
"""The share at which a bonus counts if it lacks one box."""


def of(*bonuses: AnyBonus) -> float:
    by_track = {Track.EXTRA_DIE: EXTRA_DIE, Track.JOKER: JOKER, None: MARK}
    return sum(FOX if bonus.is_fox else by_track.get(bonus.track, REROLL) for bonus in bonuses)
