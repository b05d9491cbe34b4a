"""Says when the game works offline, and offers a newer version once all of it has arrived."""

from js import document
from outfox_boot import takeNewest, watchReleases
from pyodide.ffi import create_proxy

from outfox_engine.language import N_, _
from outfox_web.page import overlays
from outfox_web.page.app import App, Entry
from outfox_web.page.reloading import reload_page

_TOLD_OF_OFFLINE = "told_of_offline"


def install(app: App) -> None:
    Updates(app)


class Updates:
    def __init__(self, app: App) -> None:
        self._app = app
        self._waiting = False
        app.on_ready.append(self._watch)
        app.menu_notes.append(_offline_note)
        app.menu.append(
            Entry("update", N_("Update Outfox"), self._update, "download", 0, lambda: self._waiting)
        )

    def _watch(self) -> None:
        watchReleases(create_proxy(self._announce_offline), create_proxy(self._offer))

    def _announce_offline(self) -> None:
        if not self._app.settings.get(_TOLD_OF_OFFLINE, False):
            self._app.settings.set(_TOLD_OF_OFFLINE, True)
            overlays.notify(_("Outfox now works offline, hints included."), "offline")

    def _offer(self) -> None:
        if not self._waiting:
            self._waiting = True
            text = _("A new version is ready. Your game will go on where it is.")
            overlays.notify(text, "update", (_("Update"), self._update), sticky=True)

    async def _update(self) -> None:
        await reload_page(self._app, takeNewest)


def _offline_note() -> str:
    if document.documentElement.getAttribute("data-offline") == "ready":
        return _("Works offline, hints included.")
    return _("Not stored for offline play yet.")
