"""The Settings screen."""

from outfox_engine.language import _
from outfox_web import __version__
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.next_steps import PACES, chosen_pace
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Switch


def show(app: App) -> None:
    pace = dom.choices(
        _("Pace of computer moves and of passing the turn on"),
        "pace",
        [(key, _(label)) for key, (label, _share) in PACES.items()],
        chosen_pace(app.settings),
        lambda key: app.settings.set("pace", key),
    )
    overlays.screen(
        _("Settings"),
        el("ul.list", *(_switch(app, switch) for switch in app.switches)),
        pace,
        *(section() for section in app.settings_sections),
        _about(),
        key="settings",
        on_close=app.refresh,
    )


def _about() -> Node:
    version = el("p.muted", f"Outfox {__version__}", id="version")
    licences = el("a", _("Licences"), href="NOTICES.txt", target="_blank", id="licences")
    return el("div.spread.small", version, licences)


def _switch(app: App, switch: Switch) -> Node:
    checked = app.settings.get(switch.key, switch.default)
    box = el("input", type="checkbox", role="switch", id=f"switch-{switch.key}", checked=checked)
    dom.on(box, "change", lambda event: app.settings.set(switch.key, bool(event.target.checked)))
    words = el(
        "span.item-main",
        el("strong", _(switch.label)),
        el("span.muted.small", _(switch.description)),
    )
    return el("li", el("label.item", words, box))
