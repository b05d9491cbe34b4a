"""A device's log: all that it has done at one table, as lines of text. A log only ever grows."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Literal, NamedTuple, TypeAlias

from outfox_engine import Move, Roll, parse_event
from outfox_engine.rules import Rules
from outfox_web.live.invitation import Seat, is_name

VERSION = 1
FIRST_LINE = f"outfox {VERSION}\n"
LONGEST_LOG = 60_000
"""In characters: about four times what a device writes if it plays for a whole table."""

_ANY_FIRST_LINE = re.compile(r"outfox [0-9]{1,6}\n")
_NOTHING = "-"

Cut: TypeAlias = tuple[int, ...]
"""For each device at the table, how many of its parts in the stage the writer had seen."""


class Part(NamedTuple):
    """All of a seat's moves in this stage so far. An undo is a shorter part."""

    seat: int
    platter: str
    """The letters of the dice on the platter that the first move was chosen from."""
    moves: tuple[Move, ...]

    def __str__(self) -> str:
        return f"part {self.seat} {self.platter or _NOTHING} {','.join(map(str, self.moves))}"


class Throw(NamedTuple):
    cut: Cut
    roll: Roll

    def __str__(self) -> str:
        return f"throw {_format_cut(self.cut)} {self.roll}"


class Handover(NamedTuple):
    """Gives a seat to a device or to a computer."""

    cut: Cut
    seat: int
    to: Seat

    def __str__(self) -> str:
        return f"seat {_format_cut(self.cut)} {self.seat} {self.to.holder} {self.to.name}"


class Request(NamedTuple):
    """A device asks for a seat: this one, or else any that is open.

    If it holds that seat already, it only takes the name. Older releases pass over such a request.
    """

    seat: int | None
    handovers: int
    """How often that seat had changed hands, so that a request is granted only once."""
    name: str

    def __str__(self) -> str:
        return f"ask {_NOTHING if self.seat is None else self.seat} {self.handovers} {self.name}"


class Refusal(NamedTuple):
    """A player turns down another device's request. That device may ask again."""

    device: str
    asked: int
    """How many requests that device had made."""

    def __str__(self) -> str:
        return f"refuse {self.device} {self.asked}"


class Word(StrEnum):
    WITHDRAW = "withdraw"
    """Takes back the real dice that began this stage, because they were entered wrongly."""
    RETRACT = "retract"
    """The device no longer asks for a seat."""
    HINTED = "hinted"
    REMATCH = "rematch"


Ending: TypeAlias = Throw | Handover | Literal[Word.WITHDRAW]
Entry: TypeAlias = Part | Throw | Handover | Request | Refusal | Word


class Flaw(Enum):
    TOO_LARGE = auto()
    GARBLED = auto()
    OTHER_VERSION = auto()
    REWRITTEN = auto()


class FlawedLogError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw


@dataclass
class Section:
    """What one device wrote in one stage."""

    order: int
    """How many stages the device had written in before."""
    parts: list[Part] = field(default_factory=list)
    ending: Ending | None = None
    ended: int = 0
    """How many stages the device had written in when it wrote the ending."""


class Log:
    def __init__(self, rules: Rules, text: str = FIRST_LINE) -> None:
        """Raises `FlawedLogError`."""
        self.text = FIRST_LINE
        self.sections: dict[str, Section] = {}
        """By the name of the stage."""
        self.requests: list[Request] = []
        self.is_asking = False
        """Whether the last request stands."""
        self.said: set[Word | Refusal] = set()
        self._rules = rules
        self._stage = ""
        self.extend(text)

    @property
    def has_room(self) -> bool:
        """Undo alone can fill a log, so it stops while there is ample room to finish the game."""
        return len(self.text) <= LONGEST_LOG // 2

    def append(self, stage: str, entry: Entry) -> None:
        heading = "" if stage == self._stage else f"at {stage}\n"
        self.extend(f"{self.text}{heading}{entry}\n")

    def extend(self, text: str) -> bool:
        """Take over a later state of this log. False if it holds nothing new.

        Raises `FlawedLogError`, and then changes nothing.
        """
        if len(text) > LONGEST_LOG:
            raise FlawedLogError(Flaw.TOO_LARGE)
        if not text.startswith(FIRST_LINE):
            is_log = _ANY_FIRST_LINE.match(text)
            raise FlawedLogError(Flaw.OTHER_VERSION if is_log else Flaw.GARBLED)
        if self.text.startswith(text):
            return False
        if not text.startswith(self.text):
            raise FlawedLogError(Flaw.REWRITTEN)
        *lines, unfinished = text[len(self.text) :].split("\n")
        try:
            entries = [_parse_line(line, self._rules) for line in lines]
        except ValueError:
            raise FlawedLogError(Flaw.GARBLED) from None
        if unfinished:
            raise FlawedLogError(Flaw.GARBLED)
        self.text = text
        for entry in entries:
            self._file(entry)
        return True

    def _file(self, entry: Entry | str) -> None:
        if isinstance(entry, Part | Throw | Handover) or entry is Word.WITHDRAW:
            section = self.sections.setdefault(self._stage, Section(len(self.sections)))
            if isinstance(entry, Part):
                section.parts.append(entry)
            elif section.ending is None:
                section.ending, section.ended = entry, len(self.sections)
        elif isinstance(entry, Request):
            self.requests.append(entry)
            self.is_asking = True
        elif entry is Word.RETRACT:
            self.is_asking = False
        elif isinstance(entry, Word | Refusal):
            self.said.add(entry)
        else:
            self._stage = entry


def _parse_line(line: str, rules: Rules) -> Entry | str:
    """An entry, or the name of the stage that the next ones belong to. Raises `ValueError`."""
    match line.split(" "):
        case ["at", stage]:
            return stage
        case ["part", seat, platter, *words]:
            events = [parse_event(each, rules) for each in " ".join(words).split(",") if each]
            moves = tuple(event for event in events if isinstance(event, Move))
            if len(moves) == len(events):
                return Part(_number(seat), platter.strip(_NOTHING), moves)
        case ["throw", cut, *words]:
            if isinstance(roll := parse_event(" ".join(words), rules), Roll):
                return Throw(_parse_cut(cut), roll)
        case ["seat", cut, seat, holder, *words] if (to := Seat(" ".join(words), holder)).is_taken:
            return Handover(_parse_cut(cut), _number(seat), to)
        case ["ask", seat, handovers, *words] if is_name(name := " ".join(words)):
            return Request(None if seat == _NOTHING else _number(seat), _number(handovers), name)
        case ["refuse", device, asked]:
            return Refusal(device, _number(asked))
        case [word]:
            return Word(word)
    raise ValueError("not a line of a log")


def _format_cut(cut: Cut) -> str:
    return ".".join(map(str, cut))


def _parse_cut(text: str) -> Cut:
    return tuple(map(_number, text.split(".")))


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise ValueError("not a number")
    return int(text)
