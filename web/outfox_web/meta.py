"""What is stored about a game beside its record, and who controls each of its seats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar, dataclass_transform

from outfox_engine.language import N_
from outfox_solver.aims.aim import HIGHEST_TARGET

STANDARD_MODE = "standard"
GUIDED_MODE = "guided"
REAL_MODE = "real"
LEVELS = {
    "beginner": N_("Beginner"),
    "novice": N_("Novice"),
    "casual": N_("Casual player"),
    "steady": N_("Steady player"),
    "good": N_("Good player"),
    "strong": N_("Strong player"),
    "expert": N_("Expert"),
    "full": N_("Full strength"),
    "win": N_("Plays to win"),
}

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Person:
    """Someone who plays on this device."""


@dataclass(frozen=True)
class Computer:
    level: str
    """A key of `LEVELS`."""


@dataclass(frozen=True)
class Remote:
    """Someone who plays on another device."""


Controller: TypeAlias = Person | Computer | Remote


class LiveSeat(NamedTuple):
    """This device's place in a game on several devices. Backups hold it, so nothing is secret."""

    topic: str
    """The table's public name."""
    seat: int | None
    allows_hints: bool
    is_my_turn: bool


class _Key(Generic[_Value]):
    """A key of `Meta` as an attribute. Setting it to None, False or [] removes the key."""

    def __init__(
        self, read: Callable[[Any], _Value], write: Callable[[Any], object] = lambda value: value
    ) -> None:
        self._read = read
        self._write = write

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __get__(self, meta: dict[str, Any], _owner: type | None = None) -> _Value:
        return self._read(meta.get(self._name))

    def __set__(self, meta: dict[str, Any], value: _Value) -> None:
        if value is None or value is False or value == []:
            meta.pop(self._name, None)
        else:
            meta[self._name] = self._write(value)


def _mode(stored: object) -> str:
    return stored if isinstance(stored, str) else STANDARD_MODE


def _within(least: float, most: float) -> Callable[[object], int | None]:
    return lambda stored: stored if type(stored) is int and least <= stored <= most else None


_count = _within(0, inf)


def _object(stored: object) -> dict[str, Any] | None:
    return stored if isinstance(stored, dict) else None


def _items(stored: object) -> list[object]:
    return stored if isinstance(stored, list) else []


def _texts(stored: object) -> Sequence[str]:
    return [text for text in _items(stored) if isinstance(text, str)]


def _levels(stored: object) -> Sequence[str | None]:
    return [each if isinstance(each, str) and each in LEVELS else None for each in _items(stored)]


def _live(stored: object) -> LiveSeat | None:
    match stored:
        case {"topic": str(topic), **rest}:
            flags = bool(rest.get("allows_hints")), bool(rest.get("is_my_turn"))
            return LiveSeat(topic, _count(rest.get("seat")), *flags)
    return None


@dataclass_transform(kw_only_default=True, eq_default=False)
class _Keys(dict[str, Any]):
    """Lets a type checker treat the keys of a subclass as its keyword arguments."""

    __slots__ = ()

    def __init__(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self, name, value)


class Meta(_Keys):
    """The stored JSON object itself, with a typed attribute for each key that this release knows.

    Other keys are kept as they are. A value of the wrong type, as an edited backup may hold, reads
    as if it were absent, except that any true value sets a flag.
    """

    __slots__ = ()

    mode: _Key[str] = _Key(_mode)
    computers: _Key[Sequence[str | None]] = _Key(_levels, list)
    """The level of the computer in each seat, or None. Read it through `controller`."""
    own_sheet: _Key[bool] = _Key(bool)
    """Only one sheet of a larger table is kept."""
    paused: _Key[bool] = _Key(bool)
    """The player has stopped the computers."""
    guide_hidden: _Key[bool] = _Key(bool)
    """The player has sent away the guide of a guided game."""
    undone: _Key[Sequence[str]] = _Key(_texts, list)
    """The record lines that were taken back, for as long as they can be played again."""
    earlier_lines: _Key[Sequence[str]] = _Key(_texts, list)
    """The records that the game had before corrections of its dice dropped moves."""

    live: _Key[LiveSeat | None] = _Key(_live, LiveSeat._asdict)
    stand_ins: _Key[list[object]] = _Key(_items)
    """The seats of a live game in which a computer made some of a person's moves."""

    pad: _Key[dict[str, Any] | None] = _Key(_object)
    """The score pad that the game was started from, for a hint. It has a reader of its own."""
    offered: _Key[Sequence[str]] = _Key(_texts, list)
    """A pad's lines for the moves that were played after its hint, until the player decides."""

    imported: _Key[bool] = _Key(bool)
    rivals: _Key[list[object]] = _Key(_items)
    """The scores that others made on the same dice. They have a reader of their own."""
    known_dice: _Key[bool] = _Key(bool)
    """The player had seen these dice before."""
    late: _Key[bool] = _Key(bool)
    """A daily game that was played after its day."""
    adviser_total: _Key[int | None] = _Key(_within(-inf, inf))
    """What the adviser scored on the same dice."""
    adviser_moves: _Key[list[object]] = _Key(_items)
    """The adviser's game on the same dice. It has a reader of its own."""

    target: _Key[int | None] = _Key(_within(1, HIGHEST_TARGET))
    """The total that the hints of a solo game play for."""

    undid_throw: _Key[bool] = _Key(bool)
    """A throw was taken back and the game went another way, with dice to come already known."""
    played_on: _Key[int | None] = _Key(_count)
    """How many events the game took over from the one that it branched off."""
    reviewed: _Key[int | None] = _Key(_count)
    """How many events there were when the player last saw a verdict on them."""
    review: _Key[dict[str, Any] | None] = _Key(_object)
    """The digest of the game's review, which has a version and a reader of its own."""

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        """A shallow copy of a stored object."""
        meta = cls()
        meta.update(stored)
        return meta

    @property
    def shows_guide(self) -> bool:
        return self.mode == GUIDED_MODE and not self.guide_hidden

    def controller(self, seat: int) -> Controller:
        levels = self.computers
        level = levels[seat] if seat < len(levels) else None
        if level:
            return Computer(level)
        return Remote() if (live := self.live) and seat != live.seat else Person()

    def was_hinted(self, seat: int) -> bool:
        hinted = self.get("hinted")
        return seat in hinted if isinstance(hinted, list) else bool(hinted)

    def note_hint(self, seat: int, seats: int) -> bool:
        """Mark one of the game's `seats` as helped. False if it already was."""
        if self.was_hinted(seat):
            return False
        self["hinted"] = [*_items(self.get("hinted")), seat] if seats > 1 else True
        return True
