"""The question before this device joins a table. Nothing is contacted until it is answered."""

from collections.abc import Callable
from functools import partial

from outfox_engine.language import _, ngettext
from outfox_engine.words import game_name
from outfox_web.live.invitation import Invitation
from outfox_web.live.links import TableLink, format_table_link
from outfox_web.names import shown_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.parts.app import App
from outfox_web.page.parts.own_name import name_field
from outfox_web.page.parts.sharing.offers import reassurance
from outfox_web.page.screens.live import unanswered
from outfox_web.page.screens.live.consent import who_is_contacted

_REMINDER = "table-invitation"


def terms_of(invitation: Invitation) -> str:
    size = len(invitation.seats)
    return " · ".join(
        [
            game_name(invitation.rules),
            ngettext("{count} player", "{count} players", size).format(count=size),
            _("Real dice") if invitation.real_dice else _("Dice on the screen"),
            _("Hints allowed") if invitation.hints else _("No hints"),
        ]
    )


def ask_to_join(app: App, link: TableLink, on_join: Callable[[], object]) -> None:
    """The tab keeps the invitation until the player has joined or declined."""
    invitation = link.invitation
    names = [shown_name(seat.name) for seat in invitation.seats if seat.name]
    players = [part for name in names for part in (", ", dom.name(name))][1:]
    has_open_seat = not all(seat.holder for seat in invitation.seats)

    def decline() -> None:
        forget_invitation()
        question.close()

    def remind() -> None:
        if unanswered.link():
            text = _("You are invited to {name}’s table.").format(name=names[0])
            again = _("Show"), partial(ask_to_join, app, link, on_join)
            overlays.notify(text, _REMINDER, again, sticky=True)

    question = overlays.dialog(
        _("Join this table?"),
        el("div.card", el("strong", *players), el("p.muted.small", terms_of(invitation))),
        name_field(app) if has_open_seat else None,
        who_is_contacted(invitation.relays),
        reassurance(app),
        key="join-table",
        buttons=[
            button(_("Join"), on_join, "primary", id="table-join"),
            button(_("Decline"), decline, id="table-decline"),
        ],
        on_close=remind,
    )
    overlays.dismiss(_REMINDER)
    unanswered.keep(format_table_link(*link))


def forget_invitation() -> None:
    unanswered.forget()
    overlays.dismiss(_REMINDER)
