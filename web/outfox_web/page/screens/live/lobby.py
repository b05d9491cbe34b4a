"""Joins the live tables to the page: the ways to a table, and what is shown of one."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from outfox_engine.language import _, all_of
from outfox_web.live import rematches
from outfox_web.live.invitation import Invitation, new_key
from outfox_web.live.links import TableLink, parse_table_link
from outfox_web.live.log import Mark
from outfox_web.names import shown_name
from outfox_web.on_demand import NotFetchedError
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.change import Change
from outfox_web.page.model.cues import MARK
from outfox_web.page.model.game import Game
from outfox_web.page.model.inputs import Hear, Rewind
from outfox_web.page.model.live_game import LiveGame
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.sharing.offers import put_on_table
from outfox_web.page.parts.sharing.opening import show_refusal
from outfox_web.page.screens.live.joining import ask_to_join, forget_invitation
from outfox_web.page.screens.live.nostr import Nostr
from outfox_web.page.screens.live.opening import TableForm, name_at_table
from outfox_web.page.screens.live.seats import SeatsDialog
from outfox_web.page.screens.live.sending import share_card, show_moves_link
from outfox_web.page.screens.live.table import OpenTable
from outfox_web.page.screens.live.tables import Tables
from outfox_web.page.screens.live.wishes import REMATCH_NOTICE, Wishes, request_notice
from outfox_web.sharing.packing import RefusedError

_TURN_NOTICE = "table-turn"
_LACKING_NOTICE = "table-lacking"
_REMATCHED = "rematched_tables"
"""In the settings, so that a rematch which the player has deleted does not come back."""
_MOST_REMATCHED = 16


class Lobby:
    def __init__(self, app: App) -> None:
        self._app = app
        self.tables = Tables(app)
        self.form = TableForm(app, lambda invitation: _or_say_why(self._open_table(invitation)))
        self._dialog: SeatsDialog | None = None
        self._wishes = Wishes()
        self._trouble: str | None = None
        self._arrived_at: OpenTable | None = None
        app.watchers_of_all.append(self._changed)
        app.panel_sections.append(self._strip)
        app.result_sections += [self._last_link, _who_used_hints]
        app.offers.append(self._offer)

    @property
    def table(self) -> OpenTable | None:
        """That of the game on the board."""
        live = self._app.game.meta.live
        return self.tables.open.get(live.topic) if live else None

    async def connect(self, game: Game) -> None:
        """Find the table of a game that has come onto the board without one."""
        if isinstance(game, LiveGame) and game.table is None and game.meta.live:
            await _or_say_why(self._find_table(game, game.meta.live.topic))

    def show(self) -> None:
        if table := self.table:
            overlays.dismiss(request_notice(table.session))
            self._dialog = SeatsDialog(self._app, table)

    async def follow_link(self, text: str) -> bool:
        """Act on the link to a table in this text. False if it holds none."""
        try:
            link = parse_table_link(text)
        except RefusedError as refusal:
            show_refusal(self._app, refusal)
            return True
        if link is not None:
            await _or_say_why(self._arrive(link))
        return link is not None

    def share_card(self, topic: str) -> Node | None:
        table = self.tables.open.get(topic)
        return share_card(table) if table and table.needs_links else None

    async def rematch(self, table: OpenTable | None = None) -> None:
        if (table := table or self.table) is None:
            return
        seat = rematches.seat_in_rematch(table.session)
        if seat is not None:
            table.session.mark(Mark.REMATCH)
            table.acted()
            if table.needs_links and rematches.must_send_the_end(table.session):
                await show_moves_link(table)
                return
        following = await self._join_rematch(table)
        session = following.session
        if seat is not None and session.seat is None and session.device not in session.requests:
            session.ask_for_seat(name_at_table(self._app, seat), seat)
            following.acted()
        self._put_on_board(following)

    async def _join_rematch(self, table: OpenTable) -> OpenTable:
        return await self.tables.join(rematches.rematch_of(table.session), table.mailbox.secret)

    def _follow_rematch(self, table: OpenTable) -> None:
        """A player gets it under Your games, once. Whoever came by an old link is led on to it."""
        session, topic, settings = table.session, table.invitation.topic, self._app.settings
        if not rematches.others_keen(session):
            return
        if rematches.is_invited(session) and topic not in (kept := settings.get(_REMATCHED, [])):
            settings.set(_REMATCHED, [*kept, topic][-_MOST_REMATCHED:])
            spawn(self._join_rematch(table))
        elif table is self._arrived_at is self.table and session.device not in session.members:
            self._arrived_at = None
            spawn(self._lead_on(table))

    async def _lead_on(self, table: OpenTable) -> None:
        following = await self._join_rematch(table)
        overlays.notify(_("That game is over. This is its rematch."), key="table")
        self._take_letters(following, TableLink(following.invitation))

    async def _find_table(self, game: LiveGame, topic: str) -> None:
        if (table := await self.tables.find(topic)) is None:
            game.give_up()
            self._app.enter(Hear(), game)
        elif table.game is not game:
            self.tables.seat(game, table)

    async def _open_table(self, invitation: Invitation) -> None:
        secret, (opener, *others) = new_key(), invitation.seats
        opener = opener._replace(holder=(await Nostr.load()).device_of(secret))
        invitation = replace(invitation, seats=(opener, *others))
        self._put_on_board(await self.tables.join(invitation, secret))

    async def _arrive(self, link: TableLink) -> None:
        async def join() -> None:
            table = await self.tables.join(link.invitation)
            forget_invitation()
            self._take_letters(table, link)

        if table := await self.tables.find(link.invitation.topic):
            known = dict(table.mailbox.letters)
            forget_invitation()
            self._take_letters(table, link)
            if any(letter in table.mailbox.rivals for letter in link.letters):
                text = _("That link is from a device that is behind. Send it yours.")
                overlays.notify(text, key="table", sticky=True)
            elif link.letters and table.mailbox.letters == known:
                overlays.notify(_("This link holds nothing new."), key="table")
        elif await self.tables.has_agreed_to(link.invitation):
            await join()
        else:
            ask_to_join(self._app, link, lambda: _or_say_why(join()))

    def _take_letters(self, table: OpenTable, link: TableLink) -> None:
        table.mailbox.receive(*link.letters)
        session = table.session
        has_asked = session.device in session.requests
        if session.seat is None and session.stage.open_seats and not has_asked:
            session.ask_for_seat(name_at_table(self._app, None))
            table.acted()
        self._put_on_board(table)
        overlays.dismiss(_LACKING_NOTICE)
        if link.letters and session.lacks_moves:
            text = _("This device lacks earlier moves. Ask for the further links that hold them.")
            overlays.notify(text, _LACKING_NOTICE, sticky=True)
        self._arrived_at = table
        self._follow_rematch(table)

    def _put_on_board(self, table: OpenTable) -> None:
        overlays.dismiss(_TURN_NOTICE)
        if not rematches.is_invited(table.session):
            overlays.dismiss(REMATCH_NOTICE)
        put_on_table(self._app, table.game.saved)
        is_seated = table.session.seat is not None and not table.session.stage.open_seats
        if not (is_seated or table.game.saved.record.position.over):
            self.show()

    def _changed(self, change: Change) -> None:
        game, live = change.game, change.game.meta.live
        if live is None or (table := self.tables.open.get(live.topic)) is None:
            return
        session = table.session
        if change.passes_turn and live.is_my_turn and game is not self._app.game:
            text = _("It is your turn in the game with {names}.").format(names=_others(table))
            overlays.notify(text, _TURN_NOTICE, (_("Open"), partial(self._put_on_board, table)))
        elif change.passes_turn and live.is_my_turn and not isinstance(change.cause, Rewind):
            self._app.actions.signal([MARK])
        if self._dialog and self._dialog.table is table and self._dialog.overlay.is_open:
            self._dialog.draw()
        if game is self._app.game and table.trouble != self._trouble:
            self._trouble = table.trouble
            if self._trouble:
                overlays.announce(self._trouble)
        self._wishes.tell_of_requests(session, partial(self._show_seats, table))
        self._wishes.tell_of_rematch(session, partial(self.rematch, table))
        self._follow_rematch(table)

    def _show_seats(self, table: OpenTable) -> None:
        self._put_on_board(table)
        self.show()

    def _offer(self, game: Game) -> tuple[str, Callable[[], object]] | None:
        """What the main button does while the player cannot move."""
        if (table := self.table) is None or not game.waiting:
            return None
        if table.session.seat is None:
            return _("This table"), self.show
        if table.session.stage.open_seats:
            return _("Invite"), self.show
        if table.needs_links and len(table.session.stage.devices) > 1:
            return _("Send link"), lambda: spawn(show_moves_link(table))
        return None

    def _strip(self, _game: Game) -> Node | None:
        trouble = table.trouble if (table := self.table) else None
        return el("p.table-trouble", trouble, id="table-trouble") if trouble else None

    def _last_link(self, _game: Game) -> Node | None:
        """Whoever ends a game by links has to send one more."""
        if (table := self.table) and table.needs_links:
            action = partial(show_moves_link, table)
            return dom.button(_("Send moves as a link"), action, icon="share", id="result-send")
        return None


def _who_used_hints(game: Game) -> Node | None:
    names = [game.name(seat) for seat in game.seats if game.meta.was_hinted(seat)]
    if not (game.is_live and names):
        return None
    return el("p.muted", _("With hints: {names}").format(names=all_of(names)), id="result-hinted")


async def _or_say_why(work: Awaitable[None]) -> None:
    try:
        await work
    except NotFetchedError:
        text = _("Playing on several devices needs one more download. Try again with a network.")
        overlays.notify(text, key="table")


def _others(table: OpenTable) -> str:
    session = table.session
    return all_of(shown_name(s.name) for s in session.stage.seats if s.device != session.device)
