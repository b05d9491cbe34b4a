"""A game in which the passive players choose at the same time, as they do at a real table."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from .errors import IllegalMoveError
from .events import DONE, Event, Move
from .language import _
from .position import Position
from .record import Record
from .sheet import Sheet


class SimultaneousPlay(NamedTuple):
    """An ordinary record, and the moves of seats that have chosen before their place in it.

    Those moves join the record as soon as the seats before them are done. So the record comes out
    the same in whatever order the players act.
    """

    record: Record
    ahead: tuple[tuple[Move, ...], ...]
    """By seat."""

    @classmethod
    def of(cls, record: Record) -> SimultaneousPlay:
        return cls(record, ((),) * record.table.sheets)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that can move or throw now."""
        return tuple(seat for seat in range(len(self.ahead)) if self.seen_from(seat))

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """Every sheet with all that its player has marked, also ahead of the record."""
        return tuple(self._sheet_of(seat) for seat in range(len(self.ahead)))

    def seen_from(self, seat: int) -> Position | None:
        """The position in which this seat moves or throws now; None while it has to wait.

        It shows nothing that another seat has chosen ahead of the record.
        """
        if (position := self.record.position.seen_from(seat)) is None:
            return None
        for move in self.ahead[seat]:
            position = position.after(move)
            if move == DONE or position.mover != seat:
                return None
        return position

    def record_for(self, seat: int) -> Record:
        """A record that ends in this seat's decision, for advice on it.

        The seats that are still to move before it are made to end their parts, so it is not a
        record of what happened. While the seat has to wait, it is the record as it stands.
        """
        game = self
        while (position := game.record.position).mover != seat and game.seen_from(seat):
            game = game.play(position.mover, position.legal_moves()[-1])
        return game.record

    def play(self, seat: int, event: Event) -> SimultaneousPlay:
        """The game after this seat's move or throw. Raises `IllegalMoveError`."""
        if (position := self.seen_from(seat)) is None:
            over = self.record.position.over
            raise IllegalMoveError(_("The game is over") if over else _("It is not your move"))
        event = position.checked(event)
        ahead = list(self.ahead)
        if seat != self.record.position.mover:
            assert isinstance(event, Move)
            ahead[seat] += (event,)
            return SimultaneousPlay(self.record, tuple(ahead))
        record = self.record.play(event)
        while ahead[mover := record.position.mover]:
            record, ahead[mover] = record.play(*ahead[mover]), ()
        return SimultaneousPlay(record, tuple(ahead))

    def _sheet_of(self, seat: int) -> Sheet:
        position = self.record.position
        # The last seat's `done` would open the next round and add that round's bonus.
        moves = [move for move in self.ahead[seat] if move != DONE]
        return reduce(Position.after, moves, position.seen_from(seat) or position).sheets[seat]
