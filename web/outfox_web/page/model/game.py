"""A game being played: its record, who sits where, and what undo takes back."""

import random
from typing import NamedTuple

from outfox_engine import (
    Event,
    Position,
    Record,
    Roll,
    Sheet,
)
from outfox_engine.language import _
from outfox_web.meta import REAL_MODE, Computer, Controller, Meta, Person
from outfox_web.names import shown_name
from outfox_web.page.model.inputs import Correct, Input, Play, Rewind
from outfox_web.page.model.line import Line, is_decision, is_formality, seeded_throw
from outfox_web.sharing.same_dice import CHALLENGE, DAILY
from outfox_web.storage import SavedGame
from outfox_web.storage.formats import with_undone


def new_seed() -> str:
    return random.randbytes(6).hex()


def seat_name(record: Record, seat: int) -> str:
    name = shown_name(record.players[seat]) if record.players else _("You")
    return name or _("Player {number}").format(number=seat + 1)


def speaker_in(record: Record) -> str | None:
    """The mover's name, where there are several players to tell apart."""
    position = record.position
    is_told = len(position.sheets) > 1 and not position.over
    return seat_name(record, position.mover) if is_told else None


class Turn(NamedTuple):
    record: Record
    """It ends where the seat is to move."""
    moment: object
    """It stays the same for as long as the seat has the same thing to decide."""
    rank: int | None = None
    """Where several devices could move for a computer, how many get their chance before this."""


class Game:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        undone = with_undone(saved.record, saved.meta).events[len(saved.record.events) :]
        self.shared = Line.of(saved.record, undone)
        """What has been played, as it is saved."""

    @property
    def id(self) -> str:
        return self.saved.id

    @property
    def record(self) -> Record:
        return self.line.record

    @property
    def meta(self) -> Meta:
        return self.saved.meta

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def line(self) -> Line:
        """What the board shows. In a live game it may run ahead of `shared`."""
        return self.shared

    @property
    def positions(self) -> tuple[Position, ...]:
        return self.line.positions

    @property
    def is_live(self) -> bool:
        """Whether the game is played on several devices."""
        return self.meta.live is not None

    @property
    def allows_advice(self) -> bool:
        """A live table may agree to do without hints and verdicts until the game is over."""
        live = self.meta.live
        return live is None or live.allows_hints or self.position.over

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return self.position.sheets

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats that the game waits for."""
        return () if self.position.over else (self.position.mover,)

    @property
    def seat_in_view(self) -> int:
        """Whose sheet is shown unless the player turns to another."""
        return self.position.mover

    @property
    def waiting(self) -> str | None:
        """While other devices hold up the game, a sentence that says so."""
        return None

    @property
    def undone(self) -> tuple[Event, ...]:
        """The events that were taken back. Playing anything but the first of them drops them."""
        return self.line.undone

    @property
    def mode(self) -> str:
        return self.meta.mode

    @property
    def seats(self) -> range:
        return range(len(self.position.sheets))

    @property
    def seating(self) -> tuple[tuple[str, Controller], ...]:
        return tuple((self.name(seat), self.controller(seat)) for seat in self.seats)

    @property
    def turns(self) -> list[Turn]:
        """The seats that wait for this device, whether a person or a computer has them."""
        return [] if self.position.over else [Turn(self.record, self.record)]

    @property
    def is_begun(self) -> bool:
        """Whether anything was played, here or on the paper that the sheets were copied from."""
        return bool(self.record.events or self.record.start)

    @property
    def is_only_a_hint(self) -> bool:
        """Whether the game was laid out from a score pad, and no dice have been entered since."""
        has_thrown = any(isinstance(event, Roll) for event in self.record.events[1:])
        return self.meta.pad is not None and not (has_thrown or self.position.over)

    @property
    def is_on_shared_dice(self) -> bool:
        """Whether its score is set beside those that others made on the same dice."""
        return self.mode in (DAILY, CHALLENGE) or bool(self.meta.rivals)

    @property
    def has_real_dice(self) -> bool:
        return self.mode == REAL_MODE

    @property
    def enters_dice(self) -> bool:
        """Whether the mover's dice are typed in. A computer always throws on the screen."""
        return self.has_real_dice and self.level(self.position.mover) is None

    @property
    def has_computers(self) -> bool:
        return any(isinstance(self.controller(seat), Computer) for seat in self.seats)

    @property
    def awaits_person(self) -> bool:
        """Whether nothing happens until a person throws or decides."""
        position = self.position
        return not position.over and self.is_person(position.mover) and not is_formality(position)

    @property
    def speaker(self) -> str | None:
        return speaker_in(self.record)

    def name(self, seat: int) -> str:
        return seat_name(self.record, seat)

    def controller(self, seat: int) -> Controller:
        return self.meta.controller(seat)

    def is_person(self, seat: int) -> bool:
        """Whether this seat's moves are made by touching this device."""
        return isinstance(self.controller(seat), Person)

    def level(self, seat: int) -> str | None:
        """The key in `LEVELS` of the computer in this seat; None for a person."""
        controller = self.controller(seat)
        return controller.level if isinstance(controller, Computer) else None

    def note_hint(self, seat: int | None = None) -> bool:
        """Mark this seat, or else the mover's, as helped. False if it already was."""
        return self.meta.note_hint(self.position.mover if seat is None else seat, len(self.seats))

    def take(self, entered: Input) -> tuple[Position, Event] | None:
        """For the referee alone. Gives the event to play out, with the position before it.

        Raises `IllegalMoveError`, and then changes nothing.
        """
        before = self.position
        match entered:
            case Play(events):
                self.shared = self.shared.play(*events)
            case Rewind(count):
                self.shared = self.shared.rewind(count)
            case Correct(record):
                self.shared = self.shared.corrected(record)
        self.saved.record = self.record
        self.meta.undone = [str(event) for event in self.undone]
        return (before, entered.events[0]) if isinstance(entered, Play) else None

    def throw(self, position: Position) -> tuple[Event, ...]:
        """The dice that fall on the screen now.

        Beside real dice there is no seed, so a throw that was taken back is remembered instead.
        """
        if self.record.seed is None and self.undone:
            return self.undone[:1]
        return seeded_throw(self.record.seed or new_seed(), position)

    def undo_point(self) -> int | None:
        """How many events an undo leaves: all before a person's last own step, if there is one."""
        return self.line.undo_point(self._is_own_step)

    def redo_events(self) -> tuple[Event, ...]:
        return self.line.redo_events(self._is_own_step)

    def _is_own_step(self, before: Position, event: Event) -> bool:
        """Entering real dice is a step. A seeded throw is not, as it would only fall the same."""
        is_entry = self.has_real_dice and isinstance(event, Roll)
        return self.is_person(before.mover) and (is_entry or is_decision(before, event))
