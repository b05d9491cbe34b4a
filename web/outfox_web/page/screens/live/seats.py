"""The dialog This table: the invitation, who sits where, and how the relays are doing."""

from collections.abc import Callable
from functools import partial

from outfox_engine import IllegalMoveError
from outfox_engine.language import N_, _
from outfox_web.live.courier import Reach
from outfox_web.live.invitation import Seat
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.listeners import release
from outfox_web.page.model.game import shown_name
from outfox_web.page.model.seating import default_name
from outfox_web.page.parts.app import App
from outfox_web.page.screens.live.consent import relay_name
from outfox_web.page.screens.live.joining import terms_of
from outfox_web.page.screens.live.opening import name_at_table
from outfox_web.page.screens.live.sending import link_with_code, show_moves_link
from outfox_web.page.screens.live.table import OpenTable

_STAND_IN_LEVEL = "good"
_REACHES = {
    Reach.TRYING: N_("connecting"),
    Reach.CONNECTED: N_("connected"),
    Reach.REFUSING: N_("refuses messages"),
    Reach.UNREACHABLE: N_("not reached"),
}


class SeatsDialog:
    """It follows the table while it is open, and closes when this device can begin to play."""

    def __init__(self, app: App, table: OpenTable) -> None:
        self.table = table
        self._app = app
        self._is_waiting = self._waits()
        self._drawn: object = None
        self._note = el("p", role="status", id="table-note")
        self._seats = el("ul.list", id="table-seats")
        self._relays = el("ul.relay-names.small.muted", id="table-relays")
        send = partial(show_moves_link, table)
        self._send = button(_("Send link"), send, icon="share", id="table-send")
        session = table.session
        is_inviting = bool(session.stage.open_seats) and session.seat is not None
        link = link_with_code(table.link(with_letters=not table.invitation.relays))
        for_later = el("details", el("summary", _("Link for a new device")), link)
        self.overlay = overlays.dialog(
            _("This table"),
            self._note,
            link if is_inviting else None,
            self._seats,
            el("p.muted.small", terms_of(table.invitation)),
            None if is_inviting or session.seat is None else for_later,
            self._send,
            self._relays,
            key="table",
        )
        self.draw()

    def draw(self) -> None:
        table, session = self.table, self.table.session
        if self._is_waiting and not self._waits():
            self.overlay.close()
            return
        reaches = (f"{relay_name(a)}: {_(_REACHES[c.reach])}" for a, c in table.couriers.items())
        dom.fill(self._relays, *(el("li", text) for text in reaches))
        is_asking = table.needs_links and session.seat is None
        self._send.hidden = self._waits() and not is_asking
        state = session.stage.seats, session.requests, self._what_to_do(), self._may_hand_over()
        if state != self._drawn:
            self._drawn = state
            self._note.textContent = self._what_to_do()
            release(self._seats)
            dom.fill(self._seats, *map(self._row, range(len(session.stage.seats))))

    def _waits(self) -> bool:
        session = self.table.session
        return session.seat is None or bool(session.stage.open_seats)

    def _may_hand_over(self) -> bool:
        """A device that is cut off may only think that the other player is away."""
        table = self.table
        return (table.is_online or table.needs_links) and not table.session.record.position.over

    def _what_to_do(self) -> str:
        table, session = self.table, self.table.session
        stage, request = session.stage, session.requests.get(session.device)
        if session.seat is not None and not stage.open_seats:
            return ""
        if session.device == stage.author and not table.couriers:
            return _("Send this link to your friend, and open the one that comes back.")
        if session.device == stage.author:
            return _("Let the others scan the code, or send them the link.")
        if session.seat is not None:
            return _("You have a seat. The game begins when everyone has joined.")
        if request and table.needs_links:
            return _("Send your request as a link, and open the one that comes back.")
        if request and request.seat is None:
            opener = shown_name(stage.seats[session.members[stage.author]].name)
            return _("You get your seat as soon as {name} has Outfox open.").format(name=opener)
        if request:
            return _("Now another player has to allow it on their device.")
        return _("Every seat is taken. If one of them is yours, you can take it over.")

    def _row(self, number: int) -> Node:
        session = self.table.session
        seat = session.stage.seats[number]
        asker = next((d for d, each in session.requests.items() if each.seat == number), None)
        if asker:
            about = _("Another device asks for this seat")
        elif seat.level:
            about = _("Computer")
        else:
            about = _("This device") if number == session.seat else ""
        name = el("strong", dom.name(shown_name(seat.name))) if seat.holder else _("Open seat")
        about = "" if asker == session.device else about
        main = el("span.item-main", name, el("span.muted.small", about) if about else None)
        main.id = f"table-player-{number + 1}"
        if action := self._action(number, asker):
            dom.set_attribute(action, "aria-describedby", main.id)
        return el("li", el("div.item", main, action), data_seat=number + 1)

    def _action(self, number: int, asker: str | None) -> Node | None:
        session = self.table.session
        stage, seat = session.stage, session.stage.seats[number]
        action: Callable[[], object]
        if session.seat is None:
            if stage.open_seats or session.record.position.over:
                return None
            if asker == session.device:
                return el("span.badge", _("Asked"))
            label, key, action = _("Take over"), "take-over", partial(self._ask_for, number)
        elif not self._may_hand_over():
            return None
        elif asker and stage.may_hand_over(session.device, number, asker):
            label, key = _("Allow"), "allow"
            action = partial(self._confirm, number, Seat(session.requests[asker].name, asker))
        elif not seat.level and stage.may_hand_over(session.device, number, _STAND_IN_LEVEL):
            if stage.open_seats and len(stage.open_seats) == len(stage.devices) == 1:
                return None  # That would leave nobody to play with.
            label, key = _("To computer"), "to-computer"
            computer = Seat(default_name(number, _STAND_IN_LEVEL), _STAND_IN_LEVEL)
            action = partial(self._confirm, number, computer)
        else:
            return None
        return button(
            label, action, "small" if key == "to-computer" else "primary", data_action=key
        )

    def _ask_for(self, number: int) -> None:
        self.table.session.ask_for_seat(name_at_table(self._app, number), number)
        self.table.acted()

    def _confirm(self, number: int, to: Seat) -> None:
        def hand_over() -> None:
            question.close()
            try:
                self.table.session.hand_over(number, to)
            except IllegalMoveError as refusal:
                overlays.notify(str(refusal))
            self.table.acted()

        name = shown_name(self.table.session.stage.seats[number].name)
        if not name:
            text = _("The computer takes this seat, and nobody else can join in it.")
        elif to.level:
            text = _(
                "The computer plays on for {name}, who can ask for the seat back. Everyone is told."
            )
        else:
            text = _("Allow it only if you know that {name} is asking. Everyone is told.")
        question = overlays.dialog(
            _("Hand over this seat?"),
            el("p", text.format(name=name)),
            key="hand-over",
            buttons=[
                button(_("Not now"), lambda: question.close(), "primary"),  # noqa: PLW0108
                button(_("Hand over"), hand_over, "danger", id="table-hand-over"),
            ],
        )
