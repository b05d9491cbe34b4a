"""A game on several devices, as the playing screen sees it. No DOM."""

from collections.abc import Callable
from typing import NamedTuple

from outfox_engine import Event, IllegalMoveError, Move, Position, Record, Roll, Sheet
from outfox_engine.language import _, all_of
from outfox_web.live.log import Mark
from outfox_web.live.session import Session, fresh_roll
from outfox_web.meta import STANDARD_MODE, LiveSeat
from outfox_web.page.model.game import Game
from outfox_web.page.model.line import is_formality
from outfox_web.sharing.arrivals import REAL_DICE
from outfox_web.storage import SavedGame


def write_down(session: Session, saved: SavedGame) -> None:
    """Bring the ordinary save up to date. It gets neither the table's key nor any log."""
    invitation, seat, meta = session.invitation, session.seat, saved.meta
    if seat is None and meta.live and saved.record.position.over:
        return  # A finished game from a backup stays its player's own.
    # A restored game keeps what it has until its device is given a seat or has caught up.
    if seat is not None or len(session.record.events) >= len(saved.record.events):
        saved.record = session.record
        meta.computers = [each.level for each in session.stage.seats]
    meta.mode = REAL_DICE if invitation.real_dice else STANDARD_MODE
    meta.live = LiveSeat(invitation.topic, seat, invitation.hints, seat in session.waiting_for)
    if stood_in := session.history.stand_ins:
        meta.stand_ins = [*stood_in]
    for helped in session.seats_marked(Mark.HINTED):
        meta.note_hint(helped, len(invitation.seats))


class _Decision(NamedTuple):
    """What this device's player has to decide. It stays the same while the others move."""

    moment: object
    record: Record
    undone: tuple[Event, ...] = ()


class LiveGame(Game):
    """While its player decides, `record` ends in that decision, whoever else is still to move.

    So the board and the hints work as in any game. `shared` has what has really been played.
    Without a session the game can only be looked at.
    """

    def __init__(
        self, saved: SavedGame, session: Session | None, on_act: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(saved)
        self.session = session
        self._on_act = on_act
        self._shared = Game(saved)
        self._decision: _Decision | None = None
        self._own_move: tuple[Position, Move] | None = None
        self._was_watching = False
        self._has_no_key = False
        self._decide()

    @property
    def record(self) -> Record:
        return self._decision.record if self._decision else self.saved.record

    @property
    def shared(self) -> Game:
        return self._shared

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
    def undone(self) -> tuple[Event, ...]:
        return self._decision.undone if self._decision else ()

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
        if self.session.device in self.session.requests:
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

    def catch_up(self) -> None:
        """Follow what the other devices have done to the session."""
        self._was_watching = self._decision is None
        self._decide()

    def move_since(self, start: int | None) -> tuple[Position, Move] | None:
        own, self._own_move = self._own_move, None
        if own or not self._was_watching or (self.session and self.session.own_moves):
            return own
        return self._shared.move_since(start)

    def note_hint(self, seat: int | None = None) -> bool:
        if (is_first := super().note_hint(seat)) and self.session:
            self.session.mark(Mark.HINTED)
            self._on_act()
        return is_first

    def play(self, *events: Event) -> None:
        self.record.play(*events)  # It raises unless all of them are legal.
        undone = self.undone[len(events) :] if self.undone[: len(events)] == events else ()
        for event in events:
            if not (self.session and self._decision) or not isinstance(event, Move | Roll):
                raise IllegalMoveError(_("It is not your move"))
            before = self.position
            self.session.move(before.mover, event)
            self._own_move = (before, event) if isinstance(event, Move) else None
            self._acted(undone)

    def seeded_throw(self) -> list[Event]:
        return [fresh_roll(self.position)]

    def replace_record(self, record: Record) -> None:
        """Nothing happens: the logs alone decide what has been played."""

    def undo_point(self, dice_entered: bool = False) -> int | None:
        """The present, if there is anything to take back: that move may be ahead of the record."""
        session = self.session
        can_undo = session is not None and (session.can_take_back or session.can_withdraw)
        return len(self.record.events) if can_undo else None

    def rewind(self, count: int) -> None:
        """Take back the player's own moves from event `count` on, and at least one."""
        session = self.session
        if session is None or session.seat is None or self.undo_point() is None:
            return
        if session.can_withdraw:
            entered = session.record.events[-1:]
            session.withdraw()
            self._acted(entered)
            return
        seat, moves = session.seat, session.own_moves
        session.take_back(sum(each.mover == seat for each in self.positions[count:-1]) or 1)
        if session.can_take_back and is_formality(session.play.record_for(seat).position):
            session.take_back(1)
        self._acted(moves[len(session.own_moves) :])

    def _acted(self, undone: tuple[Event, ...]) -> None:
        assert self.session
        write_down(self.session, self.saved)
        self._decide(undone)
        self._on_act()

    def _decide(self, undone: tuple[Event, ...] = ()) -> None:
        session = self.session
        if session is None or session.seat is None or session.seat not in session.waiting_for:
            self._decision = None
            return
        record = session.play.record_for(session.seat)
        moment = session.stage, session.history.progress.parts[session.seat], record.position.phase
        if self._decision is None or self._decision.moment != moment:
            self._decision = _Decision(moment, record, undone)
