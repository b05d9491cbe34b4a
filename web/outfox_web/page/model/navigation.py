"""Keeps an entry in the browser's history for each open screen, so that Back closes one."""

from collections.abc import Callable
from typing import Protocol


class History(Protocol):
    """The browser's history, in which each entry knows how many screens were open at it."""

    def pushState(self, depth: int, unused: str, /) -> None: ...  # noqa: N802

    def go(self, steps: int) -> None:
        """Start to move through the history. `Navigation.arrived` is called some time later."""


class Navigation:
    """`depth` is that of the present entry, which is above 0 after a reload with screens open."""

    def __init__(self, history: History, depth: int, close_down_to: Callable[[int], None]) -> None:
        self._history = history
        self._depth = depth
        self._close_down_to = close_down_to
        self._destination: int | None = None

    def follow(self, screens: int) -> None:
        """Bring the history in line with this many open screens.

        An entry pushed during a move would land in the wrong place, so nothing is done then. Call
        this again after each arrival.
        """
        if self._destination is not None:
            return
        if screens < self._depth:
            self._destination = screens
            self._history.go(screens - self._depth)
        while self._depth < screens:
            self._depth += 1
            self._history.pushState(self._depth, "")

    def arrived(self, depth: int) -> None:
        """The browser is at another entry. One that we did not push, such as a link's, has depth 0.

        Forward leads to the entry of a screen that is gone, and `follow` then turns back.
        """
        by_player = depth != self._destination
        self._depth, self._destination = depth, None
        if by_player:
            self._close_down_to(depth)
