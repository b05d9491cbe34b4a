"""Offers a newer version once all of it has arrived."""

from outfox_boot import takeNewest, watchReleases
from pyodide.ffi import create_proxy

from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, button
from outfox_web.page.parts.app import App
from outfox_web.page.parts.reloading import reload_page


def install(app: App) -> None:
    is_waiting = False

    def update() -> object:
        return reload_page(app, takeNewest)

    def offer() -> None:
        nonlocal is_waiting
        if not is_waiting:
            is_waiting = True
            text = _("A new version is ready. Your game will go on where it is.")
            overlays.notify(text, "update", (_("Update"), update), sticky=True)

    def update_button() -> Node | None:
        """For a player who has dismissed the notice."""
        label = _("Update Outfox")
        return button(label, update, icon="download", id="update") if is_waiting else None

    app.on_ready.append(lambda: watchReleases(create_proxy(offer)))
    app.settings_sections.append(update_button)
