"""A game on several devices, as the playing screen sees it."""

from outfox_engine import Event, IllegalMoveError, Move, Position, Record, Roll, Sheet
from outfox_engine.language import _, all_of
from outfox_web.live.log import Word
from outfox_web.live.session import Session, fresh_roll
from outfox_web.live.table import OpenTable
from outfox_web.meta import REAL_MODE, STANDARD_MODE, LiveSeat
from outfox_web.page.model.game import Game, Turn
from outfox_web.page.model.inputs import Input, Play, Rewind
from outfox_web.page.model.line import Line, is_formality
from outfox_web.page.model.naming import Naming
from outfox_web.page.model.settings import Settings
from outfox_web.people import is_stand_in
from outfox_web.storage import SavedGame, Store


def write_down(session: Session, saved: SavedGame) -> None:
    """Bring the ordinary save up to date. It gets neither the table's key nor any log."""
    invitation, seat, meta = session.invitation, session.seat, saved.meta
    if seat is None and meta.live and saved.record.position.over:
        return  # A finished game from a backup stays its player's own.
    # A restored game keeps what it has until its device is given a seat or has caught up.
    if seat is not None or len(session.record.events) >= len(saved.record.events):
        saved.record = session.record
        meta.computers = [each.level for each in session.stage.seats]
    meta.mode = REAL_MODE if invitation.real_dice else STANDARD_MODE
    meta.live = LiveSeat(invitation.topic, seat, invitation.hints, seat in session.waiting_for)
    if stood_in := session.history.stand_ins:
        meta.stand_ins = [*stood_in]
    for helped in session.seats_that_said(Word.HINTED):
        meta.note_hint(helped, len(invitation.seats))


async def follow_new_name(
    store: Store, settings: Settings, game: Game, former: str, name: str
) -> None:
    """A friend who takes a new name keeps their earlier games on this device too.

    The name of someone else who is known here only says that the seat is theirs.
    """
    summaries, people = await store.summaries(), settings.people
    earlier = (each for each in summaries if each.moves and each.id != game.id)
    known = {person for each in earlier for person in people.at_table(each)}
    are_a_friends = not any(each == people.own_name or is_stand_in(each) for each in (former, name))
    if are_a_friends and former in known and name not in known:
        Naming(settings).rename(former, name)


class LiveGame(Game):
    """While its player decides, `record` ends in that decision, whoever else is still to move.

    So the board and the hints work as in any game. `shared` has what has really been played.
    Without a table the game can only be looked at.
    """

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved)
        self.table: OpenTable | None = None
        self._decision: Line | None = None
        self._moment: object = None
        self._has_no_key = False

    @property
    def session(self) -> Session | None:
        return self.table.session if self.table else None

    @property
    def line(self) -> Line:
        return self._decision or self.shared

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        session = self.session
        is_current = session is not None and session.record is self.saved.record
        return session.play.sheets if session and is_current else super().sheets

    @property
    def movers(self) -> tuple[int, ...]:
        return self.session.waiting_for if self.session else ()

    @property
    def seat_in_view(self) -> int:
        """The mover's, but a player who has chosen stays with their own sheet."""
        session = self.session
        if session and session.seat is not None and session.own_moves:
            return session.seat
        return self.position.mover

    @property
    def turns(self) -> list[Turn]:
        if (table := self.table) is None:
            return []
        session, turns = table.session, []
        is_shared = len(session.stage.devices) > 1 and session.seat is not None
        rank = session.runner_rank if is_shared else None
        # Cut off from the relays, this device cannot know whether another has moved already.
        moves_computers = rank is None or table.is_online or (table.needs_links and not rank)
        for seat in session.waiting_for:
            is_ours = seat == session.seat or moves_computers
            if is_ours and session.stage.may_play(session.device, seat):
                record = session.play.record_for(seat)
                turns.append(Turn(record, _moment(session, record), rank))
        return turns

    @property
    def awaits_person(self) -> bool:
        return self._decision is not None and super().awaits_person

    @property
    def speaker(self) -> str | None:
        return super().speaker if self._decision else None

    @property
    def waiting(self) -> str | None:
        if self._decision or self.position.over:
            return None
        if self.session is None:
            lost = _("To play on from this device, open the table’s link.")
            return lost if self._has_no_key else _("Setting up the table…")
        if self.session.is_asking:
            return _("You have asked for a seat.")
        if self.session.seat is None:
            return _("This device has no seat at the table.")
        if self.session.stage.open_seats:
            return _("Waiting for the others to join.")
        return _("Waiting for {names}.").format(names=all_of(map(self.name, self.movers)))

    def give_up(self) -> None:
        """No session will come: the game is from a backup, which holds no key."""
        self._has_no_key = True
        if live := self.meta.live:
            self.meta.live = live._replace(is_my_turn=False)

    def note_hint(self, seat: int | None = None) -> bool:
        if (is_first := super().note_hint(seat)) and self.table:
            self.table.session.say(Word.HINTED)
            self.table.send()
        return is_first

    def take(self, entered: Input) -> tuple[Position, Event] | None:
        """A correction changes nothing: the logs alone decide what has been played."""
        before, told, was_deciding = self.position, self.shared, self._decision is not None
        match entered:
            case Play(events, None):
                self._play(events)
                return before, events[0]
            case Play(events, int(seat)) if self.table:
                for event in events:
                    self.table.session.move(seat, _as_logged(event))
                self.table.send()
            case Rewind(count) if self.table and self.undo_point() is not None:
                self._follow(self._take_back(self.table.session, count))
                self.table.send()
                return None
        self._follow()
        # Another seat's move is played out only to someone who has nothing of their own to see.
        is_watching = not was_deciding and not (self.session and self.session.own_moves)
        is_one_more = self.shared.events[:-1] == told.events != self.shared.events
        return (told.position, self.shared.events[-1]) if is_watching and is_one_more else None

    def throw(self, position: Position) -> tuple[Event, ...]:
        return (fresh_roll(position),)

    def undo_point(self) -> int | None:
        """The present, if there is anything to take back: that move may be ahead of the record."""
        session = self.session
        can_undo = session is not None and (session.can_take_back or session.can_withdraw)
        return len(self.record.events) if can_undo else None

    def _play(self, events: tuple[Event, ...]) -> None:
        undone = self.line.play(*events).undone  # It raises unless all of them are legal.
        for event in events:
            if not (self.table and self._decision):
                raise IllegalMoveError(_("It is not your move"))
            self.table.session.move(self.position.mover, _as_logged(event))
            self._follow(undone)
            self.table.send()

    def _take_back(self, session: Session, count: int) -> tuple[Event, ...]:
        """Take back the player's own moves from event `count` on, at least one, and give them."""
        if session.can_withdraw:
            entered = session.record.events[-1:]
            session.withdraw()
            return entered
        seat, moves = session.seat, session.own_moves
        assert seat is not None
        session.take_back(sum(each.mover == seat for each in self.positions[count:-1]) or 1)
        if session.can_take_back and is_formality(session.play.record_for(seat).position):
            session.take_back(1)
        return moves[len(session.own_moves) :]

    def _follow(self, undone: tuple[Event, ...] = ()) -> None:
        """Bring the save and the lines up to the session. A decision stays while others move."""
        if (session := self.session) is None:
            return
        write_down(session, self.saved)
        if self.saved.record is not self.shared.record:
            self.shared = self.shared.moved_to(self.saved.record)
        if session.seat is None or session.seat not in session.waiting_for:
            self._decision = self._moment = None
            return
        record = session.play.record_for(session.seat)
        if (moment := (_moment(session, record), record.players)) != self._moment:
            self._decision, self._moment = self.shared.moved_to(record, undone), moment


def _moment(session: Session, record: Record) -> object:
    mover, phase = record.position.mover, record.position.phase
    return session.stage, mover, session.history.progress.parts[mover], phase


def _as_logged(event: Event) -> Move | Roll:
    if not isinstance(event, Move | Roll):
        raise IllegalMoveError(_("It is not your move"))
    return event
