"""A table's link on the screen: as a QR code, and to copy or send."""

from contextlib import suppress

from outfox_engine.language import _
from outfox_web import on_demand
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.sharing.exporting import link_row
from outfox_web.page.screens.live.table import OpenTable

_LONGEST_IN_A_CODE = 900
"""With more characters, a phone's camera cannot read the code off another phone."""
_QUIET_MODULES = 3


def link_with_code(link: str) -> Node:
    code = el("div.qr-code", role="img", aria_label=_("QR code of the link"))
    if len(link) <= _LONGEST_IN_A_CODE:
        spawn(_draw_code(code, link))
    else:
        code.hidden = True
    return el("div.stack", code, link_row("table", _("Link to this table"), lambda: link))


async def show_moves_link(table: OpenTable) -> None:
    await table.mailbox.settled()
    if table.session.seat is None:
        text = _("Send this link back, so that you can be given your seat.")
    else:
        text = _("This link holds the game so far. Send it, and open the one that comes back.")
    link = link_with_code(table.link(with_letters=True))
    overlays.dialog(_("Send link"), el("p", text), link, key="moves-link")


async def _draw_code(node: Node, link: str) -> None:
    node.hidden = True
    with suppress(on_demand.NotFetchedError):  # The link below it still serves.
        library = await on_demand.import_module("outfox_web/live/on_demand/qr.js")
        node.innerHTML = library.renderSVG(link, border=_QUIET_MODULES, pixelSize=1)
        node.hidden = False
