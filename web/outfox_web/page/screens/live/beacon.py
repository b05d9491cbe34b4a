"""Shows from outside the page that a table waits for the player: by title, icon and badge."""

from contextlib import suppress

from js import document, navigator
from pyodide.ffi import JsException

from outfox_engine.language import _
from outfox_web.page.model.tasks import spawn


class Beacon:
    def __init__(self) -> None:
        self._icon = document.querySelector('link[rel="icon"]')
        self._title, self._picture = document.title, self._icon.getAttribute("href")
        self._is_lit = False
        self._turns: int | None = None

    def show(self, turns: int) -> None:
        """At so many tables it is the player's turn."""
        if (is_lit := turns > 0 and document.hidden) != self._is_lit:
            self._is_lit = is_lit
            document.title = _("Your turn") + f" · {self._title}" if is_lit else self._title
            self._icon.setAttribute("href", "icons/fox-turn.svg" if is_lit else self._picture)
        if turns != self._turns and hasattr(navigator, "setAppBadge"):
            self._turns = turns
            spawn(_set_badge(turns))


async def _set_badge(count: int) -> None:
    with suppress(JsException):  # Some systems allow it only together with notifications.
        await navigator.setAppBadge(count)
