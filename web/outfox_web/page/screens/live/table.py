"""A table that is open in this tab: its mailbox, its relays, and the game that follows them."""

from collections.abc import Callable

from outfox_web.live import standing
from outfox_web.live.mailbox import Mailbox
from outfox_web.live.post import Post
from outfox_web.live.reach import Reach
from outfox_web.live.session import Session
from outfox_web.page.model.live_game import LiveGame


class OpenTable:
    def __init__(
        self,
        mailbox: Mailbox,
        game: LiveGame,
        post: Post,
        on_change: Callable[["OpenTable", list[str]], object],
    ) -> None:
        self.mailbox, self.invitation, self.game = mailbox, mailbox.invitation, game
        self._post, self._on_change = post, on_change
        mailbox.on_change = lambda news: on_change(self, news)
        post.open(mailbox, lambda: on_change(self, []))

    @property
    def session(self) -> Session:
        return self.mailbox.session

    @property
    def reaches(self) -> dict[str, Reach]:
        return self._post.reaches(self.mailbox)

    @property
    def reach(self) -> Reach:
        return self._post.reach(self.mailbox)

    @property
    def is_online(self) -> bool:
        return self.reach is Reach.CONNECTED

    @property
    def needs_links(self) -> bool:
        return standing.needs_links(self.reach)

    @property
    def trouble(self) -> str | None:
        return standing.trouble(self.mailbox, self.reach)

    def send(self) -> None:
        self.mailbox.save()

    def acted(self) -> None:
        """Call this after acting on the session other than through the referee."""
        self.send()
        self._on_change(self, [])

    def close(self) -> None:
        self.mailbox.on_change = lambda _news: None
        self._post.close(self.mailbox)
