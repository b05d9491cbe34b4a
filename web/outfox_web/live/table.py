"""The tables that are open in a tab, and how each stands with its relays."""

from collections.abc import Callable, Iterable

from outfox_engine.language import _
from outfox_web.live.courier import Courier
from outfox_web.live.line import Line
from outfox_web.live.mailbox import Mailbox
from outfox_web.live.reach import Reach, Rests
from outfox_web.live.wire import Socket


class OpenTable:
    def __init__(self, mailbox: Mailbox, rests: Rests) -> None:
        self.mailbox, self.session, self.invitation = mailbox, mailbox.session, mailbox.invitation
        self.couriers = [
            Courier(mailbox, address, kind, rests)
            for address in self.invitation.relays
            for kind in self.invitation.kinds
        ]

    @property
    def reaches(self) -> dict[str, Reach]:
        """By address, how the table's relays are doing."""
        return {
            address: _best(each.reach for each in self.couriers if each.address == address)
            for address in self.invitation.relays
        }

    @property
    def reach(self) -> Reach:
        """One relay is enough. A table that has none reaches none."""
        return _best(each.reach for each in self.couriers)

    @property
    def is_online(self) -> bool:
        return self.reach is Reach.CONNECTED

    @property
    def needs_links(self) -> bool:
        """Whether the table has no relay, or all of them have failed."""
        return bool(self.reach.trouble)

    @property
    def trouble(self) -> str | None:
        """Why none of the table's relays works, and how to go on."""
        if not (self.couriers and self.needs_links):
            return None
        way_on = _("Outfox keeps trying. Until then, you can send your moves as a link.")
        return f"{_(self.reach.trouble)} {way_on}"

    @property
    def next_step(self) -> str:
        """For a device that cannot play yet. Empty for one that can."""
        session, stage = self.session, self.session.stage
        if session.can_play:
            return ""
        if session.device == stage.author and stage.open_seats:
            if not self.invitation.relays:
                return _("Send this link to your friend, and open the one that comes back.")
            return _("Let the others scan the code, or send them the link.")
        if session.seat is not None:
            return _("You have a seat. The game begins when everyone has joined.")
        if session.record.position.over:
            return _("This game is over.")
        if request := session.requests.get(session.device):
            if self.needs_links:
                return _("Send your request as a link, and open the one that comes back.")
            if request.seat is not None:
                return _("Now another player has to allow it on their device.")
            if self.mailbox.queue.index(session.device) >= len(stage.open_seats):
                return _("Others have asked before you, so no seat may be left.")
            opener = session.name_of(session.members[stage.author])
            return _("You get your seat as soon as {name} has Outfox open.").format(name=opener)
        if (refuser := session.refuser_of(session.device)) is not None:
            return _("{name} has refused your request.").format(name=session.name_of(refuser))
        return _("Every seat is taken. If one of them is yours, you can take it over.")

    def send(self) -> None:
        """Store what this device has done, and pass it on."""
        self.mailbox.save()

    def acted(self) -> None:
        """The same after anything but a move, so that the game follows too."""
        self.send()
        self.mailbox.on_change([])


class Post:
    """A relay is dialled for the first table that names it, and left with the last."""

    def __init__(self, rests: Rests) -> None:
        self.tables: dict[str, OpenTable] = {}
        """By topic."""
        self._rests = rests
        self._lines: dict[str, Line] = {}

    def open(self, mailbox: Mailbox, dial: Callable[[str], Socket]) -> OpenTable:
        table = self.tables[mailbox.invitation.topic] = OpenTable(mailbox, self._rests)
        for courier in table.couriers:
            if courier.address not in self._lines:
                self._lines[courier.address] = Line(courier.address, dial, self._rests)
            self._lines[courier.address].couriers.append(courier)
        mailbox.on_letter = self._stir
        mailbox.save()
        self._stir()
        return table

    def close(self, topic: str) -> None:
        for courier in self.tables.pop(topic).couriers:
            line = self._lines[courier.address]
            line.couriers.remove(courier)
            courier.hang_up()
            if not line.couriers:
                self._lines.pop(courier.address).close()

    def wake_up(self) -> None:
        """Take in what another tab has stored, and make sure of the relays."""
        for table in self.tables.values():
            table.send()
        for line in self._lines.values():
            line.doubt()

    def _stir(self) -> None:
        for line in self._lines.values():
            line.stir()


def _best(reaches: Iterable[Reach]) -> Reach:
    return min(reaches, key=list(Reach).index, default=Reach.UNREACHABLE)
