"""The one guard for unsaved work: whatever ends this page asks the player first."""

from collections.abc import Awaitable, Callable

from js import location, window

from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, button, el, on
from outfox_web.page.parts.app import App

_player_agreed = False


def guard_unsaved_work(app: App) -> None:
    """Have the browser ask before the tab is closed or reloaded while work is only in memory."""

    def ask(event: Node) -> None:
        if app.store.has_unsaved_work and not _player_agreed:
            event.preventDefault()
            event.returnValue = "unsaved"  # Chrome before 119 asks only if this is set.

    on(window, "beforeunload", ask)


async def reload_page(app: App, prepare: Callable[[], Awaitable[None]]) -> None:
    """Call `prepare`, then reload. If that would lose anything, the player decides first."""

    async def reload(*, agreed: bool) -> None:
        global _player_agreed  # noqa: PLW0603
        await prepare()
        await app.store.settled()  # Play may have gone on meanwhile.
        _player_agreed = agreed
        location.reload()

    await app.store.settled()
    if not app.store.has_unsaved_work:
        await reload(agreed=False)
        return

    from outfox_web.page.parts.sharing.files import backup_button

    warning = _(
        "This needs a reload, and the browser is not saving your games and progress. "
        "Back them up first, or you may lose them."
    )
    overlays.dialog(
        _("Reload the page?"),
        el("p", warning),
        backup_button(app),
        key="unsafe-reload",
        buttons=[
            button(_("Not now"), lambda: overlays.close("unsafe-reload"), "primary"),
            button(_("Reload anyway"), lambda: reload(agreed=True), "danger"),
        ],
    )
