"""Reloads the page, but never at the price of a game without asking."""

from collections.abc import Awaitable, Callable

from outfox_engine.language import _
from outfox_web.page import overlays
from outfox_web.page.app import App
from outfox_web.page.dom import button, el


async def when_safe(app: App, reload: Callable[[], Awaitable[None]]) -> None:
    """Call `reload` once everything is saved. If it cannot be, the player decides."""
    if await app.store.settled() or not app.game.record.events:
        await reload()
        return
    warning = _(
        "This needs a reload, and the browser is not saving your games. "
        "Export this game first, or you may lose it."
    )
    question = overlays.dialog(
        _("Reload the page?"),
        el("p", warning),
        key="unsafe-reload",
        buttons=[
            button(_("Not now"), lambda: question.close(), "primary"),  # noqa: PLW0108
            button(_("Reload anyway"), reload),
        ],
    )
