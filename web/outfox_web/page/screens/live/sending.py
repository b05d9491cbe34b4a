"""A table's link on the screen: as a QR code, and to copy or send."""

from contextlib import suppress
from functools import partial

from outfox_engine.language import _
from outfox_web import on_demand
from outfox_web.live.links import format_table_link, links_with_moves
from outfox_web.live.log import Word
from outfox_web.live.table import OpenTable
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.sharing.exporting import link_row, share_card, site_address

_LONGEST_IN_A_CODE = 900
"""With more characters, a phone's camera cannot read the code off another phone."""
_QUIET_MODULES = 3


def link_for_a_new_device(table: OpenTable) -> Node:
    """Without a relay, it includes the moves."""
    if table.invitation.relays:
        return _show_links([site_address() + format_table_link(table.invitation)], needs_all=True)
    return _show_links(links_with_moves(table.mailbox, site_address()), needs_all=True)


def _show_links(links: list[str], *, needs_all: bool) -> Node:
    first, *further = links
    code = el("div.qr-code", role="img", aria_label=_("QR code of the link"), hidden=True)
    if len(first) <= _LONGEST_IN_A_CODE:
        spawn(_draw_code(code, first))
    label = _("Link to this table")
    rows = (link_row(f"table-{n}", label, partial(str, link)) for n, link in enumerate(further, 2))
    more = el(
        "details.further-links",
        el("summary", _("For a device that lacks earlier moves")),
        el("div.stack", el("p.muted.small", _("It needs each of these links as well.")), *rows),
        open=needs_all,
    )
    return el("div.stack", code, link_row("table", label, lambda: first), more if further else None)


async def show_moves_link(table: OpenTable) -> None:
    await table.mailbox.settled()
    overlays.dialog(_("Send link"), el("p", _about_link(table)), _moves(table), key="moves-link")


def moves_card(table: OpenTable) -> Node:
    """An ordinary link would open as a copy, and leave the other player's game as it was."""
    return share_card(_("For the other players"), _about_link(table), _moves(table), key="table")


def _moves(table: OpenTable) -> Node:
    links = links_with_moves(table.mailbox, site_address())
    return _show_links(links, needs_all=bool(table.mailbox.rivals))


def _about_link(table: OpenTable) -> str:
    session = table.session
    if session.is_asking:
        return _("Send this link back, so that you can be given your seat.")
    if session.has_said(Word.REMATCH):
        return _("This link ends the game and asks for a rematch. Open the one that comes back.")
    if session.record.position.over:
        return _("This link ends the game on the other players’ devices.")
    return _("This link holds the game so far. Send it, and open the one that comes back.")


async def _draw_code(node: Node, link: str) -> None:
    with suppress(on_demand.NotFetchedError):  # The link below it still serves.
        library = await on_demand.import_module("outfox_web/live/on_demand/qr.js")
        node.innerHTML = library.renderSVG(link, border=_QUIET_MODULES, pixelSize=1)
        node.hidden = False
