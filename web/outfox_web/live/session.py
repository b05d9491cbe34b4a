"""One device's place at a table: what it knows, what it may do, and the log that it writes."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, count

from outfox_engine import IllegalMoveError, Move, Position, Record, Roll
from outfox_engine.language import _
from outfox_engine.simultaneous import SimultaneousPlay
from outfox_web.live.history import History
from outfox_web.live.invitation import Invitation, Seat, is_name
from outfox_web.live.log import Cut, Entry, Handover, Log, Part, Refusal, Request, Throw, Word
from outfox_web.live.stage import Stage
from outfox_web.names import shown_name

MOST_ONLOOKERS = 8
"""How many logs are kept of devices that have never had a seat."""
NAMELESS = "?"
"""A guest who asks under this name is called after the seat that they get."""

_FACES = range(1, 7)
_LONGEST_NAME_STEM = 36
"""Leaves room for the number that tells two players of one name apart."""


def fresh_roll(position: Position, draw: Callable[[range], int] = secrets.choice) -> Roll:
    """Throw the dice in hand. There is no seed, so until this moment no device can know them."""
    return Roll.of({die: draw(_FACES) for die in position.hand})


class Session:
    """A method that acts raises `IllegalMoveError` if it may not, and then changes nothing."""

    def __init__(self, invitation: Invitation, device: str) -> None:
        self.invitation = invitation
        self.device = device
        self.logs = {device: Log(invitation.rules)}
        self.history = History(invitation, self.logs)

    @property
    def text(self) -> str:
        """This device's log, for the others to `receive`."""
        return self.logs[self.device].text

    @property
    def stage(self) -> Stage:
        return self.history.stages[-1]

    @property
    def play(self) -> SimultaneousPlay:
        return self.history.progress.play

    @property
    def record(self) -> Record:
        return self.play.record

    @property
    def seat(self) -> int | None:
        return self.stage.seat_of(self.device)

    @property
    def can_play(self) -> bool:
        """Whether this device has a seat, and nobody is missing."""
        return self.seat is not None and not self.stage.open_seats

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that can move or throw now. Nobody can until every seat is taken."""
        return () if self.stage.open_seats else self.play.waiting_for

    @property
    def own_moves(self) -> tuple[Move, ...]:
        """What this device's player has done since the last throw."""
        parts = self.history.progress.parts
        return parts[self.seat].moves if self.seat in parts else ()

    @property
    def can_take_back(self) -> bool:
        if self.seat is None or not (self.own_moves and self.logs[self.device].has_room):
            return False
        return not self.stage.is_final(self.history.progress.parts[self.seat])

    @property
    def can_withdraw(self) -> bool:
        """Whether this device has entered real dice, and nothing has been done with them."""
        stage, has_room = self.stage, self.logs[self.device].has_room
        is_own = stage.before_entry is not None and stage.author == self.device
        return is_own and has_room and not self.own_moves

    @property
    def requests(self) -> dict[str, Request]:
        """By device, the requests for a seat that could still be granted."""
        return {
            device: log.requests[-1]
            for device, log in self.logs.items()
            if log.is_asking and device not in self.stage.devices
            if self._is_open(log.requests[-1]) and self.refuser_of(device) is None
        }

    @property
    def is_asking(self) -> bool:
        return self.device in self.requests

    @property
    def can_end_requests(self) -> bool:
        """Whether one can be refused or retracted. A table of version 1 has no lines for that."""
        return self.invitation.version > 1

    @property
    def members(self) -> dict[str, int]:
        """Every device that has or had a seat, with its last one."""
        held = [*enumerate(self.invitation.seats), *((c.seat, c.to) for c in self.stage.changes)]
        return {seat.device: number for number, seat in held if seat.device}

    @property
    def runner_rank(self) -> int:
        """This device's place in the queue of those that may move for a computer; 0 is first."""
        devices, runner = self.stage.devices, self.history.progress.runner
        first = devices.index(runner) if runner in devices else 0
        return (devices.index(self.device) - first) % len(devices)

    @property
    def lacks_moves(self) -> bool:
        """Whether a player has played on from moves that have not arrived here."""
        logs = (self.logs[device] for device in self.stage.devices if device in self.logs)
        numbers = (name.partition(".")[0] for log in logs for name in log.sections)
        return any(each.isdecimal() and int(each[:9]) > self.stage.number for each in numbers)

    def name_of(self, seat: int) -> str:
        """As it stands in a sentence."""
        return shown_name(self.record.players[seat])

    def has_said(self, word: Word) -> bool:
        return word in self.logs[self.device].said

    def seats_that_said(self, word: Word) -> list[int]:
        members, logs = self.members, self.logs
        return sorted({members[d] for d in members if d in logs and word in logs[d].said})

    def refuser_of(self, device: str) -> int | None:
        """The seat of a player who has turned down this device's latest request."""
        refusal, logs = self._refusal_of(device), self.logs
        refusers = (each for each in self.stage.devices if each in logs)
        return next((self.stage.seat_of(d) for d in refusers if refusal in logs[d].said), None)

    def receive(self, device: str, text: str) -> bool:
        """Take in a log that this device is known to have written. False if nothing was new.

        Raises `FlawedLogError`, and then changes nothing.
        """
        log = self.logs.get(device) or Log(self.invitation.rules)
        if not log.extend(text):
            return False
        is_new, self.logs[device] = device not in self.logs, log
        self.history.update()
        if is_new:
            members = self.members
            onlookers = [each for each in self.logs if each not in members and each != self.device]
            for each in onlookers[:-MOST_ONLOOKERS]:
                del self.logs[each]
        return True

    def replace_logs(self, logs: Mapping[str, Log]) -> None:
        """Go on from other versions of these devices' logs."""
        self.logs.update(logs)
        self.history = History(self.invitation, self.logs)
        self.history.update()

    def move(self, seat: int, event: Move | Roll) -> None:
        """Move or throw, for this device's player or for a computer."""
        if not self.stage.may_play(self.device, seat):
            raise IllegalMoveError(_("It is not your move"))
        self.play.play(seat, event)
        if isinstance(event, Roll):
            self._write(Throw(self._cut(), event))
        else:
            part = self.history.progress.parts[seat]
            self._write(Part(seat, part.platter, (*part.moves, event)))

    def take_back(self, moves: int) -> None:
        if self.seat is None or not self.can_take_back:
            raise IllegalMoveError(_("There is no move of yours to take back"))
        part = self.history.progress.parts[self.seat]
        self._write(Part(self.seat, part.platter, part.moves[:-moves]))

    def withdraw(self) -> None:
        if not self.can_withdraw:
            raise IllegalMoveError(_("There is no move of yours to take back"))
        self._write(Word.WITHDRAW)

    def ask_for_seat(self, name: str, seat: int | None = None) -> None:
        """Ask to take over this seat or, given none, to join."""
        self._write(Request(seat, 0 if seat is None else self.stage.handovers_of(seat), name))

    def rename(self, name: str) -> None:
        """Give this device's player another name."""
        if (seat := self.seat) is None:
            raise IllegalMoveError(_("This device has no seat at the table."))
        if not is_name(name):
            raise IllegalMoveError(_("A player needs a name"))
        if (name := self._own_name_for(seat, name)) != self.record.players[seat]:
            self.ask_for_seat(name, seat)

    def retract(self) -> None:
        if self.can_end_requests and self.is_asking:
            self._write(Word.RETRACT)

    def refuse(self, device: str) -> None:
        if self.can_end_requests and self.seat is not None and device in self.requests:
            self._write(self._refusal_of(device))

    def admit_guests(self, queue: Iterable[str] | None = None) -> None:
        """On the opener's device, give the open seats to those who ask, in this order."""
        requests = self.requests
        for device in requests if queue is None else queue:
            seat, name = next(iter(self.stage.open_seats), None), requests[device].name
            if seat is None or not self.stage.may_hand_over(self.device, seat, device):
                return
            if requests[device].seat is None:
                numbered = _("Player {number}").format(number=seat + 1)
                self.hand_over(seat, Seat(numbered if name == NAMELESS else name, device))

    def hand_over(self, seat: int, to: Seat) -> None:
        stage = self.stage
        if self.record.position.over or not stage.may_hand_over(self.device, seat, to.holder):
            raise IllegalMoveError(_("This seat cannot be handed over now."))
        name = stage.seats[seat].name or self._own_name_for(seat, to.name)
        self._write(Handover(self._cut(), seat, Seat(name, to.holder)))

    def say(self, word: Word) -> None:
        if not self.has_said(word):
            self._write(word)

    def _own_name_for(self, seat: int, wanted: str) -> str:
        """The name, with a number if another seat has it."""
        taken = {name for other, name in enumerate(self.record.players) if other != seat}
        numbered = (f"{wanted[:_LONGEST_NAME_STEM].strip()} {number}" for number in count(2))
        return next(name for name in chain([wanted], numbered) if name not in taken)

    def _refusal_of(self, device: str) -> Refusal:
        return Refusal(device, len(self.logs[device].requests))

    def _is_open(self, request: Request) -> bool:
        stage = self.stage
        if request.seat is None:
            return bool(stage.open_seats)
        is_seat = request.seat < len(stage.seats) and not self.record.position.over
        return is_seat and request.handovers == stage.handovers_of(request.seat)

    def _cut(self) -> Cut:
        return tuple(map(len, self.history.parts_in(self.stage).values()))

    def _write(self, entry: Entry) -> None:
        self.logs[self.device].append(self.stage.name, entry)
        self.history.update()
