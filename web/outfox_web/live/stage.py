"""A stage is the stretch of a game from one throw to the next, or to a change of seats.

Within a stage the players move and undo freely, and at the same time. The entry that ends it says
which of those moves count, and from then on they are final.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from outfox_engine import DONE, IllegalMoveError, Move, Position, Record, Table
from outfox_engine.simultaneous import SimultaneousPlay
from outfox_web.live.invitation import Invitation, Seat, devices_of
from outfox_web.live.log import Ending, Handover, Part, Throw, Word
from outfox_web.sharing.arrivals import UNSEEDED_DICE

OPEN_SEAT_NAME = "…"

Parts: TypeAlias = Mapping[str, Sequence[Part]]
"""By device, in the order in which it wrote them."""


class Change(NamedTuple):
    """A seat has changed hands."""

    seat: int
    to: Seat
    by: int
    """The seat of the player who did it."""


class Progress(NamedTuple):
    """Where the seats' parts lead within a stage."""

    play: SimultaneousPlay
    parts: dict[int, Part]
    """By seat, with only the moves that count. A seat that has not been asked to move has none."""
    runner: str
    """The device that last moved for a computer, or else the one that began the stage."""
    offenders: frozenset[str] = frozenset()
    """The devices that wrote a move which they may not make."""


@dataclass(frozen=True, eq=False)
class Stage:
    invitation: Invitation
    seats: tuple[Seat, ...]
    start: SimultaneousPlay
    author: str
    """The device whose entry began the stage."""
    number: int = 0
    checksum: str = ""
    changes: tuple[Change, ...] = ()
    """All since the table was opened."""
    cut: Mapping[str, int] = field(default_factory=dict)
    """By device, how many of its parts in the stage before have counted."""
    before_entry: SimultaneousPlay | None = None
    """If the stage began with real dice, the game before they were entered."""

    @classmethod
    def first(cls, invitation: Invitation) -> Stage:
        seats = invitation.seats
        return cls(invitation, seats, _unstarted(invitation, seats), devices_of(seats)[0])

    @cached_property
    def name(self) -> str:
        return f"{self.number}.{self.checksum}"

    @cached_property
    def devices(self) -> tuple[str, ...]:
        return devices_of(self.seats)

    @cached_property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.holder)

    def seat_of(self, device: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.device == device), None)

    def holders_of(self, seat: int) -> list[Seat]:
        """The seat as the invitation has it, and after each time that it changed hands."""
        return [self.invitation.seats[seat], *(c.to for c in self.changes if c.seat == seat)]

    def handovers_of(self, seat: int) -> int:
        return len(self.holders_of(seat)) - 1

    def may_play(self, device: str, seat: int) -> bool:
        """A device plays its own seat, and any device at the table may play a computer's."""
        if self.open_seats or seat >= len(self.seats) or device not in self.devices:
            return False
        return self.seats[seat].device in (device, None)

    def may_hand_over(self, device: str, seat: int, holder: str) -> bool:
        """Only the opener fills open seats, so two guests can never both get the same one."""
        if device not in self.devices or holder in self.devices or seat >= len(self.seats):
            return False
        if self.open_seats:
            return device == self.author and seat in self.open_seats
        return bool(devices_of(self._seats_with(seat, Seat(holder=holder))))

    def is_final(self, part: Part) -> bool:
        """No throw follows the last turn, so there a player's own `done` ends their undo."""
        return self.start.record.position.is_last_turn and DONE in part.moves

    def ends_game(self, parts: Parts) -> bool:
        is_last_turn = self.start.record.position.is_last_turn
        return is_last_turn and self.progress(parts).play.record.position.over

    def progress(self, parts: Parts) -> Progress:
        """Play each seat's latest part, as far as the engine allows."""
        play, runner = self.start, self.author
        offenders = {d for d in parts for part in parts[d] if not self.may_play(d, part.seat)}
        played: dict[int, Part] = {}
        queues: dict[int, tuple[str, list[Move]]] = {}
        before = None
        while play is not before and not self.open_seats:
            before = play
            for seat in range(len(self.seats)):
                if seat not in queues:
                    if (position := play.seen_from(seat)) is None:
                        continue
                    played[seat] = Part(seat, _platter_of(position), ())
                    device, moves = self._latest_moves(played[seat], parts)
                    queues[seat] = device, list(moves)
                    if moves and self.seats[seat].level:
                        runner = device
                device, queue = queues[seat]
                while queue and play.seen_from(seat) is not None:
                    try:
                        play = play.play(seat, move := queue.pop(0))
                    except IllegalMoveError:
                        offenders.add(device)
                        queue.clear()
                    else:
                        played[seat] = played[seat]._replace(moves=(*played[seat].moves, move))
        return Progress(play, played, runner, frozenset(offenders))

    def after(self, device: str, ending: Ending, parts: Parts) -> Stage | None:
        """The stage that this entry begins. None while parts that it counts have not arrived.

        Raises `IllegalMoveError` if the device may not end the stage like this.
        """
        checksum = _checksum(self.name, device, ending)
        following = replace(
            self, author=device, number=self.number + 1, checksum=checksum, before_entry=None
        )
        if ending is Word.WITHDRAW:
            if device != self.author or self.before_entry is None:
                raise IllegalMoveError("the device has entered no dice")
            return replace(following, start=self.before_entry, cut={})
        _require(len(ending.cut) == len(self.devices))
        counts = dict(zip(self.devices, ending.cut, strict=True))
        if any(len(parts[each]) < count for each, count in counts.items()):
            return None
        play, counted, *_ = self.progress({each: parts[each][:n] for each, n in counts.items()})
        if self.invitation.version > 1:
            # So whatever follows vouches for these moves, against another version of their log.
            checksum = _checksum(checksum, *(counted[seat] for seat in sorted(counted)))
        following = replace(following, cut=counts, checksum=checksum)
        if isinstance(ending, Throw):
            return following._thrown(play, ending)
        _require(self.may_hand_over(device, ending.seat, ending.to.holder))
        return following._handed_over(play, ending)

    def _thrown(self, play: SimultaneousPlay, throw: Throw) -> Stage:
        mover = play.record.position.mover
        _require(self.may_play(self.author, mover))
        is_entered = self.invitation.real_dice and self.seats[mover].device
        start = play.play(mover, throw.roll)
        return replace(self, start=start, before_entry=play if is_entered else None)

    def _handed_over(self, play: SimultaneousPlay, handover: Handover) -> Stage:
        seat, to = handover.seat, handover.to
        if self.open_seats:
            play = _unstarted(self.invitation, self._seats_with(seat, to))
        else:
            to = to._replace(name=self.seats[seat].name)  # The seat keeps its name.
        change = Change(seat, to, self.seat_of(self.author) or 0)
        seats = self._seats_with(seat, to)
        return replace(self, seats=seats, start=play, changes=(*self.changes, change))

    def _seats_with(self, number: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:number], seat, *self.seats[number + 1 :])

    def _latest_moves(self, blank: Part, parts: Parts) -> tuple[str, tuple[Move, ...]]:
        """A seat's moves from this platter, and the device that wrote them.

        If several devices have played for a computer, the one that got furthest counts.
        """
        found = {}
        for device in self.devices:
            if self.may_play(device, blank.seat):
                found[device] = blank
                for part in parts[device]:
                    if part.seat == blank.seat and not self.is_final(found[device]):
                        found[device] = part if part.platter == blank.platter else blank
        device = max(found, key=lambda each: len(found[each].moves))
        return device, found[device].moves


def _unstarted(invitation: Invitation, seats: tuple[Seat, ...]) -> SimultaneousPlay:
    names = [seat.name or OPEN_SEAT_NAME for seat in seats]
    record = Record.new(names, table=Table(len(seats), rules=invitation.rules))
    return SimultaneousPlay.of(
        record if invitation.real_dice else record.with_header(*UNSEEDED_DICE)
    )


def _checksum(*facts: object) -> str:
    return sha256(" ".join(map(str, facts)).encode()).hexdigest()[:6]


def _platter_of(position: Position) -> str:
    return "".join(die.letter for die in position.platter)


def _require(condition: bool) -> None:
    if not condition:
        raise IllegalMoveError("the device may not end this stage")
