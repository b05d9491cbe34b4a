"""The Settings screen."""

from functools import partial

from js import navigator

from outfox_engine.language import _
from outfox_web import __version__
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.next_steps import PACES, chosen_pace
from outfox_web.page.model.settings import AUTOMATIC_THROWS, SOUND, TUTOR, VIBRATION, Switch
from outfox_web.page.parts.app import App


def show_settings(app: App) -> None:
    settings = app.settings

    def item(switch: Switch) -> Node:
        box = el("input", type="checkbox", role="switch", id=f"switch-{switch.key}")
        box.checked = settings.is_on(switch)
        dom.on(box, "change", lambda _event: settings.set(switch.key, bool(box.checked)))
        return el(
            "li", el("label.item", dom.captioned(_(switch.label), _(switch.description)), box)
        )

    switches = [AUTOMATIC_THROWS, TUTOR, SOUND] + (
        [VIBRATION] if hasattr(navigator, "vibrate") else []
    )
    legend = _("Pace of computer moves and of passing the turn on")
    paces = {key: _(label) for key, (label, _share) in PACES.items()}
    version = el("p.muted", f"Outfox {__version__}", id="version")
    licences = el("a", _("Licences"), href="NOTICES.txt", target="_blank", id="licences")
    overlays.screen(
        _("Settings"),
        el("ul.list", *map(item, switches)),
        dom.choices(legend, "pace", paces, chosen_pace(settings), partial(settings.set, "pace")),
        *(section() for section in app.settings_sections),
        el("div.spread.small", version, licences),
        key="settings",
        on_close=app.refresh,
    )
