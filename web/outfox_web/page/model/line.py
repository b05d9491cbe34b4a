"""A line of play with undo and redo: under every game, analysis and puzzle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Self, TypeAlias

from outfox_engine import DONE, Event, Move, Phase, Position, Record, seeded_event

LAYING_OUT = frozenset({Phase.PLATTER, Phase.FIELDS})
"""The phases in which chance puts thrown dice in their places."""

IsStep: TypeAlias = Callable[[Position, Event], bool]
"""Says whether undo stops before this event, given the position in which it was played."""


def is_formality(position: Position) -> bool:
    """Whether the mover can only end the turn, which the page then does for them."""
    return position.legal_moves() == (DONE,) and not (position.unseen and position.sheet.extras)


def formality(position: Position) -> Move | None:
    return DONE if is_formality(position) else None


def is_decision(before: Position, event: Event) -> bool:
    return isinstance(event, Move) and not is_formality(before)


def awaits_dice(position: Position) -> bool:
    """Whether dice are to be thrown or laid out."""
    return not (position.over or position.legal_moves())


def seeded_throw(seed: str, position: Position) -> tuple[Event, ...]:
    """The throw that is due, and where its dice go if that follows."""
    events: list[Event] = []
    while not events or position.phase in LAYING_OUT:
        events.append(seeded_event(seed, position))
        position = position.play(events[-1])
    return tuple(events)


@dataclass(frozen=True, eq=False)
class Line:
    """A record, and the events after it that were taken back. Every method returns a new line."""

    record: Record
    positions: tuple[Position, ...]
    """The position before each event, and last the present one."""
    undone: tuple[Event, ...] = ()
    """Playing anything but the first of these drops them."""

    @classmethod
    def of(cls, record: Record, undone: Iterable[Event] = ()) -> Self:
        return cls(record, tuple(record.positions()), tuple(undone))

    @property
    def events(self) -> tuple[Event, ...]:
        return self.record.events

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def whole(self) -> Record:
        """The record with all that was taken back played again."""
        return self.record.play(*self.undone)

    def play(self, *events: Event) -> "Line":
        """Raises `IllegalMoveError` unless all of the events are legal."""
        return self.corrected(self.record.play(*events))

    def play_on(self, follows: Callable[[Position], Event | None]) -> "Line":
        """Play whatever `follows` names, until it names nothing."""
        line = self
        while (event := follows(line.position)) is not None:
            line = line.play(event)
        return line

    def rewind(self, count: int) -> "Line":
        """Keep the first `count` events. The others become `undone`."""
        positions = self.positions[: count + 1]
        record = self.record._replace(events=self.events[:count], position=positions[-1])
        return Line(record, positions, self.events[count:] + self.undone)

    def corrected(self, record: Record) -> "Line":
        """Go on with another record of the same game."""
        return self.moved_to(record, self._undone_after(record))

    def moved_to(self, record: Record, undone: tuple[Event, ...] = ()) -> "Line":
        """The line of another record of the same game. Only what differs is replayed."""
        parting = self.parting(record)
        kept = min(len(self.events), len(record.events) if parting is None else parting)
        later = accumulate(record.events[kept:], Position.after, initial=self.positions[kept])
        return Line(record, (*self.positions[:kept], *later), undone)

    def parting(self, record: Record) -> int | None:
        """The index of the first event in which the record leaves this line, if it does."""
        pairs = enumerate(zip(record.events, self.events + self.undone, strict=False))
        return next((index for index, (new, old) in pairs if new is not old and new != old), None)

    def undo_point(self, is_step: IsStep = is_decision) -> int | None:
        """How many events an undo leaves: all before the last step, if there is one."""
        latest_first = reversed(range(len(self.events)))
        return next((i for i in latest_first if is_step(self.positions[i], self.events[i])), None)

    def redo_events(self, is_step: IsStep = is_decision) -> tuple[Event, ...]:
        """What the last undo took back: one step, and all up to the next."""
        position = self.position
        for count, event in enumerate(self.undone):
            if is_step(position, event) == bool(count):
                return self.undone[:count]
            position = position.play(event)
        return self.undone

    def _undone_after(self, record: Record) -> tuple[Event, ...]:
        if self.parting(record) is not None:
            return ()
        return (self.events + self.undone)[len(record.events) :]
