"""The dialog This table: the invitation, who sits where, and how the relays are doing."""

from collections.abc import Callable, Iterator
from functools import partial

from outfox_engine import IllegalMoveError
from outfox_engine.language import _
from outfox_web.live.invitation import Seat
from outfox_web.live.log import Word
from outfox_web.live.table import OpenTable
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.listeners import release
from outfox_web.page.model.seating import default_name
from outfox_web.page.parts.app import App
from outfox_web.page.parts.confirming import confirm
from outfox_web.page.screens.live.joining import terms_of
from outfox_web.page.screens.live.opening import name_at_table
from outfox_web.page.screens.live.sending import link_for_a_new_device, show_moves_link

_STAND_IN_LEVEL = "good"


def act_at(table: OpenTable, action: Callable[..., object], *arguments: object) -> None:
    """Call a method of the table's session, and say why if that refuses."""
    try:
        action(*arguments)
    except IllegalMoveError as refusal:
        overlays.notify(str(refusal))
    table.acted()


class SeatsDialog:
    """It follows the table while it is open, and closes when this device can begin to play."""

    def __init__(self, app: App, table: OpenTable) -> None:
        self.table, self._app, session = table, app, table.session
        self._is_waiting = not session.can_play
        self._drawn: object = None
        self._note = el("p", role="status", id="table-note")
        self._trouble = el("p.table-trouble", role="status", id="table-warning")
        self._seats = el("ul.list", id="table-seats")
        self._relays = el("ul.relay-names.small.muted", id="table-relays")
        send = partial(show_moves_link, table)
        self._send = button(_("Send link"), send, icon="share", id="table-send")
        is_inviting = bool(session.stage.open_seats) and session.seat is not None
        link = link_for_a_new_device(table)
        for_later = el("details", el("summary", _("Link for a new device")), link)
        self.overlay = overlays.dialog(
            _("This table"),
            self._note,
            self._trouble,
            link if is_inviting else None,
            self._seats,
            terms_of(table.invitation),
            None if is_inviting or session.seat is None else for_later,
            self._send,
            self._relays,
            key="table",
        )
        self.draw()

    def draw(self) -> None:
        table, session = self.table, self.table.session
        if self._is_waiting and session.can_play:
            self.overlay.close()
            return
        reaches = (f"{a.removeprefix('wss://')}: {_(r.label)}" for a, r in table.reaches.items())
        dom.fill(self._relays, *(el("li", text) for text in reaches))
        self._send.hidden = not (session.can_play or (table.needs_links and session.seat is None))
        if self._trouble.textContent != (trouble := table.trouble or ""):
            self._trouble.textContent = trouble
        step, hinted = table.next_step, session.seats_that_said(Word.HINTED)
        seats = session.stage.seats, session.record.players
        state = seats, session.requests, step, hinted, self._may_hand_over()
        if state != self._drawn:
            self._drawn = state
            self._note.textContent = step
            release(self._seats)
            dom.fill(self._seats, *map(self._row, range(len(session.stage.seats))))

    def _may_hand_over(self) -> bool:
        """A device that is cut off may only think that the other player is away."""
        table = self.table
        return (table.is_online or table.needs_links) and not table.session.record.position.over

    def _row(self, number: int) -> Node:
        session = self.table.session
        seat = session.stage.seats[number]
        askers = [device for device, each in session.requests.items() if each.seat == number]
        asker = session.device if session.device in askers else next(iter(askers), None)
        if asker == session.device:
            about = _("You have asked for this seat")
        elif asker:
            about = _("Another device asks for this seat")
        elif seat.level:
            about = _("Computer")
        else:
            about = _("This device") if number == session.seat else ""
        is_hinted = number in session.seats_that_said(Word.HINTED)
        about = " · ".join(filter(None, [about, _("Has used hints") if is_hinted else ""]))
        name = el("strong", dom.name(session.name_of(number))) if seat.holder else _("Open seat")
        main = el("span.item-main", name, el("span.muted.small", about) if about else None)
        main.id = f"table-player-{number + 1}"
        return el("li", el("div.item", main, *self._buttons(number, asker)), data_seat=number + 1)

    def _buttons(self, number: int, asker: str | None) -> Iterator[Node]:
        session, act = self.table.session, partial(act_at, self.table)
        stage, seat = session.stage, session.stage.seats[number]
        offer = partial(button, aria_describedby=f"table-player-{number + 1}")
        if session.seat is None:
            if asker != session.device and not (stage.open_seats or session.record.position.over):
                ask = partial(act, session.ask_for_seat, name_at_table(self._app, number), number)
                yield offer(_("Take over"), ask, "primary", data_action="take-over")
            elif asker == session.device and session.can_end_requests:
                retract = partial(act, session.retract)
                yield offer(_("Withdraw"), retract, "small", data_action="withdraw")
        elif not self._may_hand_over():
            return
        elif asker and stage.may_hand_over(session.device, number, asker):
            if session.can_end_requests:
                refuse = partial(act, session.refuse, asker)
                yield offer(_("Refuse"), refuse, "small", data_action="refuse")
            allow = partial(self._confirm, number, Seat(session.requests[asker].name, asker))
            yield offer(_("Allow"), allow, "primary small", data_action="allow")
        elif not seat.level and stage.may_hand_over(session.device, number, _STAND_IN_LEVEL):
            if stage.open_seats and len(stage.open_seats) == len(stage.devices) == 1:
                return  # That would leave nobody to play with.
            computer = Seat(default_name(number, _STAND_IN_LEVEL), _STAND_IN_LEVEL)
            give = partial(self._confirm, number, computer)
            yield offer(_("To computer"), give, "small", data_action="to-computer")

    def _confirm(self, number: int, to: Seat) -> None:
        session = self.table.session
        if number in session.stage.open_seats:
            text = _("The computer takes this seat, and nobody else can join in it.")
        elif to.level:
            text = _(
                "The computer plays on for {name}, who can ask for the seat back. Everyone is told."
            )
        else:
            text = _("Allow it only if you know that {name} is asking. Everyone is told.")
        hand_over = partial(act_at, self.table, session.hand_over, number, to)
        text, labels = text.format(name=session.name_of(number)), (_("Not now"), _("Hand over"))
        confirm(_("Hand over this seat?"), text, labels, hand_over, key="table-hand-over")
