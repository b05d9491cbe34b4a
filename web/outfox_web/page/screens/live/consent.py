"""Says who is contacted and what they can see, and keeps the player's own list of relays."""

from collections.abc import Sequence
from contextlib import suppress

from js import document

from outfox_engine.language import _
from outfox_web.live.relays import parse_relays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.parts.app import App

_SETTING = "relays"


def site_relays() -> tuple[str, ...]:
    """The one list, which a host can replace in index.html. A faulty one counts as empty."""
    with suppress(ValueError):
        if listed := document.querySelector('meta[name="outfox-relays"]'):
            return parse_relays(listed.content)
    return ()


def chosen_relays(app: App) -> tuple[str, ...]:
    try:
        return parse_relays(app.settings.get(_SETTING, "")) or site_relays()
    except ValueError:
        return ()


def choose_relays(app: App, text: str) -> None:
    """An empty text brings back the site's list. Raises `ValueError` with the reason."""
    relays = parse_relays(text)
    app.settings.set(_SETTING, "" if relays == site_relays() else " ".join(relays))


def who_is_contacted(relays: Sequence[str]) -> Node:
    anyone = _("Anyone who has the link can follow the game.")
    if not relays:
        text = _("No server is contacted. You send each other a link after each turn.")
        return el("div.stack.contacted", el("p", text, " ", anyone))
    return el(
        "div.stack.contacted",
        el("p", _("The moves travel through these relays, which Outfox does not run:")),
        el("ul.relay-names", *(el("li", relay_name(address)) for address in relays)),
        el(
            "p",
            _(
                "They see your IP address, when you play and how long the messages are. "
                "Names and moves are encrypted, and they cannot read them."
            ),
            " ",
            anyone,
        ),
    )


def relay_name(address: str) -> str:
    return address.removeprefix("wss://")
