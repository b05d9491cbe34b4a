"""Carries the letters of a tab's tables through their relays."""

from collections.abc import Callable, Iterable

from outfox_web.live.courier import Courier
from outfox_web.live.line import Line
from outfox_web.live.mailbox import Mailbox
from outfox_web.live.reach import Reach, Rests
from outfox_web.live.wire import Socket


class Post:
    """A relay is dialled for the first table that names it, and left with the last."""

    def __init__(self, dial: Callable[[str], Socket], rests: Rests) -> None:
        self._dial, self._rests = dial, rests
        self._lines: dict[str, Line] = {}
        self._couriers: dict[Mailbox, list[Courier]] = {}

    def open(self, mailbox: Mailbox, on_reach: Callable[[], object]) -> None:
        couriers = self._couriers[mailbox] = []
        for address in mailbox.invitation.relays:
            if address not in self._lines:
                self._lines[address] = Line(address, self._dial, self._rests)
            for kind in mailbox.invitation.kinds:
                couriers.append(Courier(mailbox, address, kind, self._rests, on_reach))
                self._lines[address].couriers.append(couriers[-1])
        mailbox.on_letter = self._stir
        mailbox.save()
        self._stir()

    def close(self, mailbox: Mailbox) -> None:
        for courier in self._couriers.pop(mailbox):
            line = self._lines[courier.address]
            line.couriers.remove(courier)
            courier.hang_up()
            if not line.couriers:
                self._lines.pop(courier.address).close()

    def wake_up(self) -> None:
        """Take in what another tab has stored, and make sure of the relays."""
        for mailbox in self._couriers:
            mailbox.save()
        for line in self._lines.values():
            line.doubt()

    def reaches(self, mailbox: Mailbox) -> dict[str, Reach]:
        """By address, how the table's relays are doing."""
        couriers = self._couriers.get(mailbox, [])
        return {
            address: _best(each.reach for each in couriers if each.address == address)
            for address in mailbox.invitation.relays
        }

    def reach(self, mailbox: Mailbox) -> Reach:
        """One relay is enough. A table that has none reaches none."""
        return _best(self.reaches(mailbox).values())

    def _stir(self) -> None:
        for line in self._lines.values():
            line.stir()


def _best(reaches: Iterable[Reach]) -> Reach:
    return min(reaches, key=lambda reach: reach.value, default=Reach.UNREACHABLE)
