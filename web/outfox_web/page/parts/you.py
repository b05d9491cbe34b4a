"""The roof over the two halves of the place You: progress and the stored games."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node
from outfox_web.page.parts.app import App

_SWITCHED_TO: set[str] = set()


def you_screen(
    app: App, key: str, *children: Node, on_close: Callable[[], object] | None = None
) -> overlays.Overlay:
    """One half takes the other's place, so Back leaves both."""

    def switch(other: str) -> object:
        screen.close()
        _SWITCHED_TO.add(other)
        return app.addresses[other]()

    halves = {"progress": _("Progress"), "games": _("Your games")}
    tabs = dom.choices(_("You"), "you", halves, key, switch, "you-tabs", hides_legend=True)
    screen = overlays.screen(_("You"), *children, key=key, on_close=on_close)
    screen.element.classList.add("you")
    screen.head.append(tabs)
    if key in _SWITCHED_TO:
        _SWITCHED_TO.clear()
        dom.focus(tabs.querySelector(":checked"))
    return screen
