"""The dialog This table: the invitation, who sits where, and how the relays are doing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from outfox_engine import IllegalMoveError
from outfox_engine.language import _
from outfox_web.live.invitation import Seat
from outfox_web.live.log import Mark
from outfox_web.live.standing import REACHES, next_step
from outfox_web.names import shown_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.listeners import release
from outfox_web.page.model.seating import default_name
from outfox_web.page.parts.app import App
from outfox_web.page.screens.live.consent import relay_name
from outfox_web.page.screens.live.joining import terms_of
from outfox_web.page.screens.live.opening import name_at_table
from outfox_web.page.screens.live.sending import invitation_links, show_links, show_moves_link
from outfox_web.page.screens.live.table import OpenTable

_STAND_IN_LEVEL = "good"

_Action: TypeAlias = tuple[str, str, str, Callable[[], object]]
"""A button's key, label, classes and action."""


class SeatsDialog:
    """It follows the table while it is open, and closes when this device can begin to play."""

    def __init__(self, app: App, table: OpenTable) -> None:
        self.table = table
        self._app = app
        self._is_waiting = self._waits()
        self._drawn: object = None
        self._note = el("p", role="status", id="table-note")
        self._trouble = el("p.table-trouble", role="status", id="table-warning")
        self._seats = el("ul.list", id="table-seats")
        self._relays = el("ul.relay-names.small.muted", id="table-relays")
        send = partial(show_moves_link, table)
        self._send = button(_("Send link"), send, icon="share", id="table-send")
        session = table.session
        is_inviting = bool(session.stage.open_seats) and session.seat is not None
        link = show_links(invitation_links(table), needs_all=True)
        for_later = el("details", el("summary", _("Link for a new device")), link)
        self.overlay = overlays.dialog(
            _("This table"),
            self._note,
            self._trouble,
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
        reaches = (f"{relay_name(a)}: {_(REACHES[reach])}" for a, reach in table.reaches.items())
        dom.fill(self._relays, *(el("li", text) for text in reaches))
        is_asking = table.needs_links and session.seat is None
        self._send.hidden = self._waits() and not is_asking
        if self._trouble.textContent != (trouble := table.trouble or ""):
            self._trouble.textContent = trouble
        step, hinted = next_step(table.mailbox, table.reach), session.seats_marked(Mark.HINTED)
        state = session.stage.seats, session.requests, step, hinted, self._may_hand_over()
        if state != self._drawn:
            self._drawn = state
            self._note.textContent = step
            release(self._seats)
            dom.fill(self._seats, *map(self._row, range(len(session.stage.seats))))

    def _waits(self) -> bool:
        session = self.table.session
        return session.seat is None or bool(session.stage.open_seats)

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
        notes = [about, _("Has used hints") if number in session.seats_marked(Mark.HINTED) else ""]
        about = " · ".join(filter(None, notes))
        name = el("strong", dom.name(shown_name(seat.name))) if seat.holder else _("Open seat")
        main = el("span.item-main", name, el("span.muted.small", about) if about else None)
        main.id = f"table-player-{number + 1}"
        buttons = (
            button(label, action, kind, data_action=key, aria_describedby=main.id)
            for key, label, kind, action in self._actions(number, asker)
        )
        return el("li", el("div.item", main, *buttons), data_seat=number + 1)

    def _actions(self, number: int, asker: str | None) -> Iterator[_Action]:
        session = self.table.session
        stage, seat = session.stage, session.stage.seats[number]
        if session.seat is None:
            if asker != session.device and not (stage.open_seats or session.record.position.over):
                ask = partial(session.ask_for_seat, name_at_table(self._app, number), number)
                yield "take-over", _("Take over"), "primary", self._acting(ask)
            elif asker == session.device and session.can_end_requests:
                yield "withdraw", _("Withdraw"), "small", self._acting(session.retract)
        elif not self._may_hand_over():
            return
        elif asker and stage.may_hand_over(session.device, number, asker):
            if session.can_end_requests:
                yield "refuse", _("Refuse"), "small", self._acting(partial(session.refuse, asker))
            newcomer = Seat(session.requests[asker].name, asker)
            yield "allow", _("Allow"), "primary small", partial(self._confirm, number, newcomer)
        elif not seat.level and stage.may_hand_over(session.device, number, _STAND_IN_LEVEL):
            if stage.open_seats and len(stage.open_seats) == len(stage.devices) == 1:
                return  # That would leave nobody to play with.
            computer = Seat(default_name(number, _STAND_IN_LEVEL), _STAND_IN_LEVEL)
            yield "to-computer", _("To computer"), "small", partial(self._confirm, number, computer)

    def _acting(self, act: Callable[[], object]) -> Callable[[], None]:
        def acting() -> None:
            act()
            self.table.acted()

        return acting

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
