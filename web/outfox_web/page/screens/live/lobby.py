"""Joins the live tables to the page: the ways to a table, and what is shown of one."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from outfox_engine.language import _, all_of
from outfox_web.live.invitation import Invitation, new_key
from outfox_web.live.links import TableLink, parse_table_link
from outfox_web.live.log import Mark
from outfox_web.on_demand import NotFetchedError
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.cues import MARK
from outfox_web.page.model.game import Game, shown_name
from outfox_web.page.model.live_game import LiveGame, write_down
from outfox_web.page.model.referee import call_each
from outfox_web.page.model.tasks import finish, spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.sharing.offers import put_on_table
from outfox_web.page.parts.sharing.opening import show_refusal
from outfox_web.page.screens.live.joining import ask_to_join
from outfox_web.page.screens.live.nostr import Nostr
from outfox_web.page.screens.live.opening import TableForm, name_at_table
from outfox_web.page.screens.live.seats import SeatsDialog
from outfox_web.page.screens.live.sending import show_moves_link
from outfox_web.page.screens.live.table import OpenTable
from outfox_web.page.screens.live.tables import Tables
from outfox_web.page.screens.live.wishes import REMATCH_NOTICE, Wishes, request_notice
from outfox_web.sharing.packing import RefusedError
from outfox_web.storage import SavedGame

_TURN_NOTICE = "table-turn"


class Lobby:
    def __init__(self, app: App) -> None:
        self._app = app
        self.tables = Tables(app, self._changed)
        self.form = TableForm(app, lambda invitation: _or_say_why(self._open_table(invitation)))
        self._dialog: SeatsDialog | None = None
        self._seating: object = None
        self._wishes = Wishes()
        app.panel_sections.append(self._strip)
        app.result_sections.append(self._last_link)
        app.offers.append(self._offer)

    @property
    def table(self) -> OpenTable | None:
        """That of the game on the board."""
        live = self._app.game.meta.live
        return self.tables.open.get(live.topic) if live else None

    def game_for(self, saved: SavedGame) -> LiveGame:
        assert saved.meta.live
        if (table := self.tables.open.get(saved.meta.live.topic)) is None:
            game = LiveGame(saved, None)
            spawn(_or_say_why(self._find_table(game, saved.meta.live.topic)))
            return game
        table.saved, self._seating = saved, table.session.stage.seats
        write_down(table.session, saved)
        return LiveGame(saved, table.session, table.mailbox.save)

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

    async def rematch(self, table: OpenTable | None = None) -> None:
        if (table := table or self.table) is None:
            return
        if table.session.seat is not None:
            table.session.mark(Mark.REMATCH)
            table.acted()
        invitation = table.invitation.rematch(table.session.stage.seats)
        self._put_on_board(await self.tables.join(invitation, table.mailbox.secret))

    async def _find_table(self, game: LiveGame, topic: str) -> None:
        if await self.tables.find(topic) is None:
            game.give_up()
            self._app.save()
            self._app.refresh()

    async def _open_table(self, invitation: Invitation) -> None:
        secret, (opener, *others) = new_key(), invitation.seats
        opener = opener._replace(holder=(await Nostr.load()).device_of(secret))
        invitation = replace(invitation, seats=(opener, *others))
        self._put_on_board(await self.tables.join(invitation, secret))

    async def _arrive(self, link: TableLink) -> None:
        async def join() -> None:
            self._take_letters(await self.tables.join(link.invitation), link)

        if table := await self.tables.find(link.invitation.topic):
            known = dict(table.mailbox.letters)
            self._take_letters(table, link)
            if link.letters and table.mailbox.letters == known:
                overlays.notify(_("This link holds nothing new."), key="table")
        else:
            ask_to_join(self._app, link.invitation, lambda: _or_say_why(join()))

    def _take_letters(self, table: OpenTable, link: TableLink) -> None:
        for letter in link.letters:
            table.mailbox.receive(letter)
        session = table.session
        open_seats = session.stage.open_seats
        if session.seat is None and open_seats and session.device not in session.requests:
            session.ask_for_seat(name_at_table(self._app, open_seats[0]))
            table.acted()
        self._put_on_board(table)

    def _put_on_board(self, table: OpenTable) -> None:
        overlays.dismiss(_TURN_NOTICE)
        overlays.dismiss(REMATCH_NOTICE)
        put_on_table(self._app, table.saved)
        is_seated = table.session.seat is not None and not table.session.stage.open_seats
        if not (is_seated or table.saved.record.position.over):
            self.show()

    def _changed(self, table: OpenTable, news: list[str]) -> None:
        app, saved, session = self._app, table.saved, table.session
        before = saved.snapshot()
        was_over, was_my_turn = saved.record.position.over, _is_my_turn(saved)
        write_down(session, saved)
        is_on_board = saved is app.game.saved
        if saved.base is None or saved.snapshot() != before:
            app.store.save(saved, resume=is_on_board)
        if is_on_board:
            self._follow_on_board(table)
            if _is_my_turn(saved) and not was_my_turn:
                app.actions.signal([MARK])
            if saved.record.position.over and not was_over:
                call_each(app.on_finish, app.game)
        elif (was_over, was_my_turn) != (saved.record.position.over, _is_my_turn(saved)):
            for result in call_each(app.on_stored):
                finish(result)
            if _is_my_turn(saved) and saved.base is not None:
                text = _("It is your turn in the game with {names}.").format(names=_others(table))
                overlays.notify(text, _TURN_NOTICE, (_("Open"), partial(self._put_on_board, table)))
        if self._dialog and self._dialog.table is table and self._dialog.overlay.is_open:
            self._dialog.draw()
        for text in news:
            overlays.notify(text, sticky=not is_on_board)
        self._wishes.tell_of_requests(session, partial(self._show_seats, table))
        self._wishes.tell_of_rematch(session, partial(self.rematch, table))

    def _follow_on_board(self, table: OpenTable) -> None:
        app, game = self._app, self._app.game
        is_attached = isinstance(game, LiveGame) and game.session is table.session
        if (
            isinstance(game, LiveGame)
            and is_attached
            and self._seating == table.session.stage.seats
        ):
            game.catch_up()
        else:
            app.game = self.game_for(table.saved)  # The screen builds its seats for each game.
        app.refresh()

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
        if (table := self.table) and table.couriers and table.needs_links:
            text = _("No relay can be reached. Your moves are kept, and sent when one can.")
            return el("p.table-trouble", text, id="table-trouble")
        return None

    def _last_link(self, _game: Game) -> Node | None:
        """Whoever ends a game by links has to send one more."""
        if (table := self.table) and table.needs_links:
            action = partial(show_moves_link, table)
            return dom.button(_("Send moves as a link"), action, icon="share", id="result-send")
        return None


async def _or_say_why(work: Awaitable[None]) -> None:
    try:
        await work
    except NotFetchedError:
        text = _("Playing on several devices needs one more download. Try again with a network.")
        overlays.notify(text, key="table")


def _is_my_turn(saved: SavedGame) -> bool:
    return saved.meta.live is not None and saved.meta.live.is_my_turn


def _others(table: OpenTable) -> str:
    session = table.session
    return all_of(shown_name(s.name) for s in session.stage.seats if s.device != session.device)
