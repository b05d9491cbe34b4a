"""Tells the second half of a double touch, which lands on whatever the first half put there."""

from typing import NamedTuple

SECONDS = 0.5
"""The time within which most systems take two clicks for a double click."""
PIXELS = 24


class Touch(NamedTuple):
    time: float
    x: float
    y: float
    group: object = None
    """The control or group of controls that was touched, if it is meant for quick touches."""


class RepeatGuard:
    def __init__(self) -> None:
        self._last: Touch | None = None

    def admits(self, touch: Touch) -> bool:
        """False for a touch soon after the last one that counted, at nearly the same spot.

        Two touches within one group always count. A touch that is dropped does not prolong the
        wait, so steady tapping still gets through.
        """
        last = self._last
        if (
            last is not None
            and touch.time - last.time < SECONDS
            and max(abs(touch.x - last.x), abs(touch.y - last.y)) < PIXELS
            and (touch.group is None or touch.group != last.group)
        ):
            return False
        self._last = touch
        return True
