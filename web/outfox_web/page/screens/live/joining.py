"""The question before this device joins a table. Nothing is contacted until it is answered."""

from collections.abc import Callable, MutableMapping, Sequence
from functools import partial

from outfox_engine.language import _, ngettext
from outfox_engine.words import game_name
from outfox_web.live.invitation import Invitation
from outfox_web.live.links import TableLink, format_table_link
from outfox_web.names import shown_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.parts.app import App
from outfox_web.page.parts.own_name import name_field
from outfox_web.page.parts.sharing.offers import reassurance

_REMINDER = "table-invitation"


class Joining:
    """`unanswered` keeps the invitation, also over a reload, until the player joins or declines."""

    def __init__(self, app: App, unanswered: MutableMapping[str, str]) -> None:
        self._app, self._unanswered = app, unanswered

    def ask(self, link: TableLink, on_join: Callable[[], object]) -> None:
        def decline() -> None:
            self.forget()
            question.close()

        def remind() -> None:
            if "link" in self._unanswered:
                text = _("You are invited to {name}’s table.").format(name=names[0])
                again = _("Show"), partial(self.ask, link, on_join)
                overlays.notify(text, _REMINDER, again, sticky=True)

        invitation = link.invitation
        names = [shown_name(seat.name) for seat in invitation.seats if seat.name]
        players = [part for name in names for part in (", ", dom.name(name))][1:]
        question = overlays.dialog(
            _("Join this table?"),
            el("div.card", el("strong", *players), terms_of(invitation)),
            None if all(seat.holder for seat in invitation.seats) else name_field(self._app),
            who_is_contacted(invitation.relays),
            reassurance(self._app),
            key="join-table",
            buttons=[
                button(_("Join"), on_join, "primary", id="table-join"),
                button(_("Decline"), decline, id="table-decline"),
            ],
            on_close=remind,
        )
        overlays.dismiss(_REMINDER)
        self._unanswered["link"] = format_table_link(*link)

    def forget(self) -> None:
        self._unanswered.pop("link", None)
        overlays.dismiss(_REMINDER)


def terms_of(invitation: Invitation) -> Node:
    size = len(invitation.seats)
    terms = (
        game_name(invitation.rules),
        ngettext("{count} player", "{count} players", size).format(count=size),
        _("Real dice") if invitation.real_dice else _("Dice on the screen"),
        _("Hints allowed") if invitation.hints else _("No hints"),
    )
    return el("p.muted.small", " · ".join(terms))


def who_is_contacted(relays: Sequence[str]) -> Node:
    anyone = _("Anyone who has the link can follow the game.")
    if not relays:
        text = _("No server is contacted. You send each other a link after each turn.")
        return el("div.stack.contacted", el("p", f"{text} {anyone}"))
    text = _(
        "They see your IP address, when you play and how long the messages are. "
        "Names and moves are encrypted, and they cannot read them."
    )
    return el(
        "div.stack.contacted",
        el("p", _("The moves travel through these relays, which Outfox does not run:")),
        el("ul.relay-names", *(el("li", address.removeprefix("wss://")) for address in relays)),
        el("p", f"{text} {anyone}"),
    )
