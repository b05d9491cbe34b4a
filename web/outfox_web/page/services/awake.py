"""Keeps the screen on at a table, where minutes can pass between two touches.

A screen of another feature asks for the same by holding an element with `data-stay-awake`.
"""

import asyncio
from contextlib import suppress
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException

from outfox_web.page.kit import dom, overlays
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App

_IDLE_SECONDS = 15 * 60
"""After this long without a touch or a move, the game is taken to be left lying."""


def install(app: App) -> None:
    if hasattr(navigator, "wakeLock"):  # It is missing on plain HTTP, and in Firefox before 126.
        Awake(app)


class Awake:
    def __init__(self, app: App) -> None:
        self._app = app
        self._lock: Any = None
        self._one_at_a_time = asyncio.Lock()
        self._idle: asyncio.Handle | None = None
        app.watchers.append(self._stirred)
        overlays.on_change.append(self._stirred)
        # The browser takes the lock away from a hidden page, and Safari grants it only to a touch.
        for event in ("visibilitychange", "click"):
            dom.on(document, event, self._stirred)

    def _stirred(self, _cause: object = None) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = dom.later(_IDLE_SECONDS, lambda: self._follow(is_idle=True))
        spawn(self._follow(is_idle=False))

    def _is_at_a_table(self) -> bool:
        game = self._app.game
        has_company = game.has_real_dice or len(game.seats) > 1
        is_asked = bool(document.querySelector("[data-stay-awake]"))
        return is_asked or (has_company and not game.position.over and overlays.is_on_board())

    async def _follow(self, *, is_idle: bool) -> None:
        async with self._one_at_a_time:
            is_wanted = not (is_idle or document.hidden) and self._is_at_a_table()
            is_held = self._lock is not None and not self._lock.released
            with suppress(JsException):  # A phone refuses when its battery is low.
                if is_wanted and not is_held:
                    self._lock = await navigator.wakeLock.request("screen")
                elif is_held and not is_wanted:
                    await self._lock.release()
