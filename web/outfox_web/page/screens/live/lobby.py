"""Joins the live tables to the page: the ways to a table, and what is shown of one."""

from collections.abc import Awaitable, Callable, MutableMapping
from functools import partial

from outfox_engine.language import _, all_of
from outfox_web.live import rematches
from outfox_web.live.invitation import Invitation
from outfox_web.live.links import TableLink, parse_table_link
from outfox_web.live.log import Word
from outfox_web.live.stage import OPEN_SEAT_NAME
from outfox_web.live.table import OpenTable
from outfox_web.names import shown_name
from outfox_web.on_demand import NotFetchedError
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.change import Change
from outfox_web.page.model.cues import MARK
from outfox_web.page.model.game import Game
from outfox_web.page.model.inputs import Hear, Rewind
from outfox_web.page.model.live_game import LiveGame, follow_new_name
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.renaming import rename_players
from outfox_web.page.parts.sharing.offers import put_on_table, show_refusal
from outfox_web.page.screens.live.joining import Joining
from outfox_web.page.screens.live.opening import TableForm, name_at_table
from outfox_web.page.screens.live.seats import SeatsDialog, act_at
from outfox_web.page.screens.live.sending import moves_card, show_moves_link
from outfox_web.page.screens.live.tables import Tables
from outfox_web.sharing.packing import RefusedError
from outfox_web.storage import SavedGame

_TURN_NOTICE = "table-turn"
_LACKING_NOTICE = "table-lacking"
_REMATCH_NOTICE = "table-rematch"
_REQUEST_NOTICE = "table-request-"
"""The table's topic follows."""
_REMATCHED = "rematched_tables"
"""In the settings, so that a rematch which the player has deleted does not come back."""
_MOST_REMATCHED = 16


class Lobby:
    def __init__(self, app: App, unanswered: MutableMapping[str, str]) -> None:
        self._app = app
        self.tables = Tables(app)
        self.form = TableForm(app, lambda invitation: _or_say_why(self._open_table(invitation)))
        self._joining = Joining(app, unanswered)
        self._dialog: SeatsDialog | None = None
        self._told: set[object] = set()
        """What other devices want, a seat or a rematch, is told once in a visit."""
        self._trouble: str | None = None
        self._arrived_at: OpenTable | None = None
        app.watchers_of_all.append(self._changed)
        app.panel_sections.append(self._strip)
        app.result_sections += [self._last_link, _who_used_hints]
        app.offers.append(self._offer)

    @property
    def table(self) -> OpenTable | None:
        """That of the game on the board."""
        return self._table_of(self._app.game.saved)

    async def connect(self, game: Game) -> None:
        """Find the table of a game that has come onto the board without one."""
        if isinstance(game, LiveGame) and game.table is None and game.meta.live:
            await _or_say_why(self._find_table(game, game.meta.live.topic))

    def show(self) -> None:
        if table := self.table:
            overlays.dismiss(_REQUEST_NOTICE + table.invitation.topic)
            self._dialog = SeatsDialog(self._app, table)

    async def rename(self) -> None:
        if (table := self.table) and (seat := table.session.seat) is not None:
            take = partial(act_at, table, table.session.rename)
            await rename_players(self._app, self._app.game.saved, lambda names: take(names[seat]))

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

    def share_card(self, saved: SavedGame) -> Node | None:
        table = self._table_of(saved)
        return moves_card(table) if table and table.needs_links else None

    async def rematch(self, table: OpenTable | None = None) -> None:
        if (table := table or self.table) is None:
            return
        seat = rematches.seat_in_rematch(table.session)
        if seat is not None:
            act_at(table, table.session.say, Word.REMATCH)
            if table.needs_links and rematches.must_send_the_end(table.session):
                await show_moves_link(table)
                return
        following = await self._join_rematch(table)
        session = following.session
        if seat is not None and session.seat is None and not session.is_asking:
            act_at(following, session.ask_for_seat, name_at_table(self._app, seat), seat)
        self._put_on_board(following)

    def _table_of(self, saved: SavedGame) -> OpenTable | None:
        return self.tables.open.get(saved.meta.live.topic) if saved.meta.live else None

    async def _join_rematch(self, table: OpenTable) -> OpenTable:
        return await self.tables.join(rematches.rematch_of(table.session), table.mailbox.secret)

    def _follow_rematch(self, table: OpenTable) -> None:
        """A player gets it under Your games, once. Whoever came by an old link is led on to it."""
        session, topic, settings = table.session, table.invitation.topic, self._app.settings
        if not (keen := rematches.others_keen(session)):
            return
        if rematches.is_invited(session):
            text = _("{name} wants a rematch.").format(name=session.name_of(keen[0]))
            accept = _("Rematch"), partial(self.rematch, table)
            self._tell_once(topic, text, _REMATCH_NOTICE, accept)
            if topic not in (kept := settings.get(_REMATCHED, [])):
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
        elif game.table is None:
            self.tables.seat(game, table)

    async def _open_table(self, invitation: Invitation) -> None:
        self._put_on_board(await self.tables.open_new(invitation))

    async def _arrive(self, link: TableLink) -> None:
        async def join() -> None:
            table = await self.tables.join(link.invitation)
            self._joining.forget()
            self._take_letters(table, link)

        if table := await self.tables.find(link.invitation.topic):
            known = dict(table.mailbox.letters)
            await join()
            if any(letter in table.mailbox.rivals for letter in link.letters):
                text = _("That link is from a device that is behind. Send it yours.")
                overlays.notify(text, key="table", sticky=True)
            elif link.letters and table.mailbox.letters == known:
                overlays.notify(_("This link holds nothing new."), key="table")
        elif await self.tables.has_agreed_to(link.invitation):
            await join()
        else:
            self._joining.ask(link, lambda: _or_say_why(join()))

    def _take_letters(self, table: OpenTable, link: TableLink) -> None:
        table.mailbox.receive(*link.letters)
        session = table.session
        if session.seat is None and session.stage.open_seats and not session.is_asking:
            act_at(table, session.ask_for_seat, name_at_table(self._app, None))
        self._put_on_board(table)
        overlays.dismiss(_LACKING_NOTICE)
        if link.letters and session.lacks_moves:
            text = _("This device lacks earlier moves. Ask for the further links that hold them.")
            overlays.notify(text, _LACKING_NOTICE, sticky=True)
        self._arrived_at = table
        self._follow_rematch(table)

    def _put_on_board(self, table: OpenTable, *, shows_seats: bool = False) -> None:
        overlays.dismiss(_TURN_NOTICE)
        if not rematches.is_invited(table.session):
            overlays.dismiss(_REMATCH_NOTICE)
        put_on_table(self._app, saved := self.tables.games[table].saved)
        if shows_seats or not (table.session.can_play or saved.record.position.over):
            self.show()

    def _changed(self, change: Change) -> None:
        game = change.game
        if (table := self._table_of(game.saved)) is None:
            return
        if change.passes_turn and game.meta.live and game.meta.live.is_my_turn:
            if game is not self._app.game:
                others = all_of(game.name(seat) for seat in game.seats if not game.is_person(seat))
                text = _("It is your turn in the game with {names}.").format(names=others)
                overlays.notify(text, _TURN_NOTICE, (_("Open"), partial(self._put_on_board, table)))
            elif not isinstance(change.cause, Rewind):
                self._app.actions.signal([MARK])
        if self._dialog and self._dialog.table is table and self._dialog.overlay.is_open:
            self._dialog.draw()
        if game is self._app.game and table.trouble != self._trouble:
            self._trouble = table.trouble
            if self._trouble:
                overlays.announce(self._trouble)
        self._follow_names(change)
        self._tell_of_requests(table)
        self._follow_rematch(table)

    def _follow_names(self, change: Change) -> None:
        app, game = self._app, change.game
        names = zip(change.before.record.players, change.after.record.players, strict=True)
        for seat, (former, name) in enumerate(names):
            if former not in (name, OPEN_SEAT_NAME) and not game.is_person(seat):
                spawn(follow_new_name(app.store, app.settings, game, former, name))
                if change.before.events:  # Otherwise each rematch would tell of it again.
                    text = _("{former} is now called {name}.")
                    overlays.notify(text.format(former=shown_name(former), name=shown_name(name)))

    def _tell_of_requests(self, table: OpenTable) -> None:
        session, key = table.session, _REQUEST_NOTICE + table.invitation.topic
        requests = session.requests.items() if session.seat is not None else ()
        wanted = {device: each.seat for device, each in requests if each.seat is not None}
        if not wanted:
            overlays.dismiss(key)
        for device, seat in wanted.items():
            text = _("Another device asks to take over {name}’s seat.")
            show = _("Show"), partial(self._put_on_board, table, shows_seats=True)
            request = key, device, len(session.logs[device].requests)
            self._tell_once(request, text.format(name=session.name_of(seat)), key, show)

    def _tell_once(
        self, wish: object, text: str, key: str, answer: tuple[str, Callable[[], object]]
    ) -> None:
        if wish not in self._told:
            self._told.add(wish)
            overlays.notify(text, key, answer, sticky=True)

    def _offer(self, game: Game) -> tuple[str, Callable[[], object]] | None:
        """What the main button does while the player cannot move."""
        if (table := self.table) is None or not game.waiting:
            return None
        if not table.session.can_play:
            return _("This table") if table.session.seat is None else _("Invite"), self.show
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
            return button(_("Send moves as a link"), action, icon="share", id="result-send")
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
