"""A game being played: its record, who sits where, and what undo takes back."""

import random
import unicodedata
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from outfox_engine import (
    DONE,
    Event,
    IllegalMoveError,
    Move,
    NotationError,
    Phase,
    Position,
    Record,
    Roll,
    Sheet,
    parse_event,
    seeded_event,
)
from outfox_engine.language import _
from outfox_web.meta import Computer, Controller, Meta, Person
from outfox_web.storage import SavedGame

LONGEST_NAME = 32
LAYING_OUT = frozenset({Phase.PLATTER, Phase.FIELDS})
"""The phases in which chance puts thrown dice in their places."""
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def new_seed() -> str:
    return random.randbytes(6).hex()


def shown_name(name: str) -> str:
    """A name cut to length, without the characters that would turn the text around it."""
    name = "".join(c for c in name if unicodedata.bidirectional(c) not in _DIRECTION_CONTROLS)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def is_formality(position: Position) -> bool:
    """Whether the mover can only end the turn, which the page then does for them."""
    return position.legal_moves() == (DONE,) and not (position.unseen and position.sheet.extras)


class Branch(NamedTuple):
    """A line of play that the game has left."""

    abandoned: Record
    event: int
    """The index of the first event that differs."""

    @property
    def showed_dice(self) -> bool:
        return any(isinstance(event, Roll) for event in self.abandoned.events[self.event :])


class Game:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self._replayed: tuple[Record, list[Position]] | None = None
        self._furthest = _with_undone(saved.record, saved.meta)

    @property
    def id(self) -> str:
        return self.saved.id

    @property
    def record(self) -> Record:
        return self.saved.record

    @property
    def meta(self) -> Meta:
        return self.saved.meta

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def positions(self) -> list[Position]:
        """The position before each event, and last the present one."""
        if self._replayed is None or self._replayed[0] is not self.record:
            self._replayed = self.record, list(self.record.positions())
        return self._replayed[1]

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
    def shared(self) -> "Game":
        """The game whose record is told: a live game's own may run ahead of the other seats."""
        return self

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
        return self._furthest.events[len(self.record.events) :]

    @property
    def mode(self) -> str:
        return self.meta.mode

    @property
    def seats(self) -> range:
        return range(len(self.position.sheets))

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
    def has_computers(self) -> bool:
        return any(isinstance(self.controller(seat), Computer) for seat in self.seats)

    @property
    def awaits_person(self) -> bool:
        """Whether nothing happens until a person throws or decides."""
        position = self.position
        return not position.over and self.is_person(position.mover) and not is_formality(position)

    @property
    def speaker(self) -> str | None:
        """The mover's name, where there are several players to tell apart."""
        position = self.position
        return self.name(position.mover) if len(self.seats) > 1 and not position.over else None

    def name(self, seat: int) -> str:
        name = shown_name(self.record.players[seat]) if self.record.players else _("You")
        return name or _("Player {number}").format(number=seat + 1)

    def controller(self, seat: int) -> Controller:
        return self.meta.controller(seat)

    def is_person(self, seat: int) -> bool:
        """Whether this seat's moves are made by touching this device."""
        return isinstance(self.controller(seat), Person)

    def level(self, seat: int) -> str | None:
        """The key in `LEVELS` of the computer in this seat; None for a person."""
        controller = self.controller(seat)
        return controller.level if isinstance(controller, Computer) else None

    def move_since(self, start: int | None) -> tuple[Position, Move] | None:
        """The one move from event `start` on, with the position before it, to play out."""
        events = self.record.events
        if start == len(events) - 1 and isinstance(move := events[-1], Move):
            return self.positions[-2], move
        return None

    def note_hint(self, seat: int | None = None) -> bool:
        """Mark this seat, or else the mover's, as helped. False if it already was."""
        return self.meta.note_hint(self.position.mover if seat is None else seat, len(self.seats))

    def play(self, *events: Event) -> Branch | None:
        """Add all of the events or, raising `IllegalMoveError`, none."""
        record = self.record.play(*events)
        *earlier, present = self.positions
        later = accumulate(record.events[len(earlier) :], Position.after, initial=present)
        return self._set(record, [*earlier, *later])

    def replace_record(self, record: Record) -> Branch | None:
        return self._set(record, list(record.positions()))

    def seeded_throw(self) -> list[Event]:
        """The throw that is due, and where its dice go if that follows. Gives the record a seed."""
        seed = self.record.seed or new_seed()
        if self.record.seed is None:
            self.saved.record = self.record.with_seed(seed)
        events: list[Event] = []
        position = self.position
        while not events or position.phase in LAYING_OUT:
            events.append(seeded_event(seed, position))
            position = position.play(events[-1])
        return events

    def undo_point(self, dice_entered: bool = False) -> int | None:
        """How many events an undo leaves: all before a person's last own step, if there is one."""
        events, positions = self.record.events, self.positions
        for index in reversed(range(len(events))):
            if self._is_own_step(events[index], positions[index], dice_entered):
                return index
        return None

    def redo_events(self, dice_entered: bool = False) -> list[Event]:
        """What the last undo took back: a person's step, and all up to the next such step."""
        events: list[Event] = []
        position = self.position
        for event in self.undone:
            if self._is_own_step(event, position, dice_entered) == bool(events):
                break
            events.append(event)
            position = position.play(event)
        return events

    def rewind(self, count: int) -> None:
        """Keep the first `count` events. The others become `undone`."""
        self._set(self.record.until(count), self.positions[: count + 1])

    def _is_own_step(self, event: Event, before: Position, dice_entered: bool) -> bool:
        """Entering real dice is a step. A seeded throw is not, as it would only fall the same."""
        if isinstance(event, Move):
            return self.is_person(before.mover) and not is_formality(before)
        return dice_entered and isinstance(event, Roll)

    def _set(self, record: Record, positions: list[Position]) -> Branch | None:
        furthest = self._furthest
        pairs = enumerate(zip(record.events, furthest.events, strict=False))
        differs = next((index for index, (new, old) in pairs if new != old), None)
        if differs is not None or len(record.events) >= len(furthest.events):
            self._furthest = record
        self.saved.record = record
        self._replayed = record, positions
        self.meta.undone = [str(event) for event in self.undone]
        return None if differs is None else Branch(furthest, differs)


def _with_undone(record: Record, meta: Meta) -> Record:
    """The record with the events that were taken back, unless they no longer fit it."""
    with suppress(IllegalMoveError, NotationError):
        return record.play(*(parse_event(line, record.rules) for line in meta.undone))
    return record
