"""Offers a newer version once all of it has arrived."""

from outfox_boot import takeNewest, watchReleases
from pyodide.ffi import create_proxy

from outfox_engine.language import N_, _
from outfox_web.page.kit import overlays
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry
from outfox_web.page.parts.reloading import reload_page


def install(app: App) -> None:
    Updates(app)


class Updates:
    def __init__(self, app: App) -> None:
        self._app = app
        self._waiting = False
        app.on_ready.append(self._watch)
        app.menu.append(
            Entry("update", N_("Update Outfox"), self._update, "download", 0, lambda: self._waiting)
        )

    def _watch(self) -> None:
        watchReleases(create_proxy(self._offer))

    def _offer(self) -> None:
        if not self._waiting:
            self._waiting = True
            text = _("A new version is ready. Your game will go on where it is.")
            overlays.notify(text, "update", (_("Update"), self._update), sticky=True)

    async def _update(self) -> None:
        await reload_page(self._app, takeNewest)
