"""A table that is open in this tab: its mailbox, its relays, and the save that follows them."""

from collections.abc import Callable
from functools import partial

from js import window

from outfox_web.live.courier import Courier, Reach
from outfox_web.live.links import format_table_link
from outfox_web.live.mailbox import Mailbox
from outfox_web.live.session import Session
from outfox_web.page.screens.live.nostr import Nostr
from outfox_web.storage import SavedGame


class OpenTable:
    def __init__(
        self,
        mailbox: Mailbox,
        saved: SavedGame,
        nostr: Nostr,
        on_change: Callable[["OpenTable", list[str]], object],
    ) -> None:
        self.mailbox, self.invitation, self.saved = mailbox, mailbox.invitation, saved
        self._on_change = on_change
        self.couriers = {
            address: Courier(
                mailbox,
                partial(nostr.connect, address, self.invitation),
                lambda: on_change(self, []),
            )
            for address in self.invitation.relays
        }
        mailbox.on_letter = self._wake_couriers
        mailbox.on_change = self._received
        mailbox.save()

    @property
    def session(self) -> Session:
        return self.mailbox.session

    @property
    def is_online(self) -> bool:
        return any(courier.reach is Reach.CONNECTED for courier in self.couriers.values())

    @property
    def needs_links(self) -> bool:
        """Whether the table has no relay, or all of them have failed."""
        failed = Reach.REFUSING, Reach.UNREACHABLE
        return all(courier.reach in failed for courier in self.couriers.values())

    def link(self, *, with_letters: bool) -> str:
        letters = self.mailbox.letters.values() if with_letters else ()
        fragment = format_table_link(self.invitation, letters)
        return f"{window.location.origin}{window.location.pathname}{fragment}"

    def acted(self) -> None:
        """Call this after acting on the session other than through the game on the table."""
        self.mailbox.save()
        self._on_change(self, [])

    def wake_up(self) -> None:
        """Take in what another tab has stored, and what the relays have."""
        self.mailbox.save()
        for courier in self.couriers.values():
            courier.restart()

    def close(self) -> None:
        self.mailbox.on_change = lambda _news: None
        for courier in self.couriers.values():
            courier.stop()

    def _received(self, news: list[str]) -> None:
        self._wake_couriers()
        self._on_change(self, news)

    def _wake_couriers(self) -> None:
        for courier in self.couriers.values():
            courier.wake()
