"""Offers a newer version once all of it has arrived."""

from outfox_boot import takeNewest, watchReleases
from pyodide.ffi import create_proxy

from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, button
from outfox_web.page.parts.app import App
from outfox_web.page.parts.reloading import reload_page


def install(app: App) -> None:
    Updates(app)


class Updates:
    def __init__(self, app: App) -> None:
        self._app = app
        self._waiting = False
        app.on_ready.append(self._watch)
        app.settings_sections.append(self._button)

    def _button(self) -> Node | None:
        """For a player who has dismissed the notice."""
        label = _("Update Outfox")
        return button(label, self._update, "", "download", id="update") if self._waiting else None

    def _watch(self) -> None:
        watchReleases(create_proxy(self._offer))

    def _offer(self) -> None:
        if not self._waiting:
            self._waiting = True
            text = _("A new version is ready. Your game will go on where it is.")
            overlays.notify(text, "update", (_("Update"), self._update), sticky=True)

    async def _update(self) -> None:
        await reload_page(self._app, takeNewest)
