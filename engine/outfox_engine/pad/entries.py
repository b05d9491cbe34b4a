"""What can be entered on a pad. `str()` gives the line, where seats and boxes count from 1."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from ..bonuses import Track
from ..colours import AnyArea
from ..errors import NotationError, quoted
from ..language import _
from ..notation import parse_area
from ..rules import Rules
from ..words import names_for

ANY_JOKER = "any"


def takes_further_crosses(area: AnyArea) -> bool:
    """Whether one die can bring several marks."""
    return area.kind.crosses_matches or bool(area.kind.swept_boxes(area.die))


@dataclass(frozen=True)
class Write:
    """A new mark. A row of crosses is crossed up to the chosen box."""

    seat: int
    area: AnyArea
    choice: int
    """A box or, in a row of numbers, what a free mark would choose for the next one."""
    is_die: bool = False
    """It is said to be a die's, so it does not count as a bonus that is owed."""

    def __str__(self) -> str:
        kind, choice = self.area.kind, self.choice
        word = kind.format_choice(choice) if kind.takes_numbers else kind.box_word(choice)
        line = f"{self.seat + 1} mark {self.area.key} {word}"
        return f"{line} die" if self.is_die else line


@dataclass(frozen=True)
class Change:
    """Another number in a box that holds one."""

    seat: int
    area: AnyArea
    box: int
    choice: int

    def __str__(self) -> str:
        word = self.area.kind.format_choice(self.choice)
        return f"{self.seat + 1} change {self.area.key} {self.box + 1} to {word}"


@dataclass(frozen=True)
class Erase:
    """Takes a mark off and, unless `alone`, the bonus marks that depended on it."""

    seat: int
    area: AnyArea
    box: int
    alone: bool = False

    def __str__(self) -> str:
        line = f"{self.seat + 1} erase {self.area.key} {self.area.kind.box_word(self.box)}"
        return f"{line} alone" if self.alone else line


@dataclass(frozen=True)
class Spend:
    """Crosses off one action on a track, or gives one `back`."""

    seat: int
    track: Track
    back: bool = False
    number: int = 0
    """What its place on the track shows. Only a joker's can show a number."""

    def __str__(self) -> str:
        line = f"{self.seat + 1} {'regain' if self.back else 'spend'} {self.track.key}"
        return f"{line} {self.number or ANY_JOKER}" if self.track is Track.JOKER else line


@dataclass(frozen=True)
class Skip:
    """A mark that is owed will not be entered, or is on the sheet already."""

    seat: int
    source: str

    def __str__(self) -> str:
        return f"{self.seat + 1} skip {self.source}"


@dataclass(frozen=True)
class Round:
    number: int

    def __str__(self) -> str:
        return f"round {self.number}"


@dataclass(frozen=True)
class Seating:
    """The table at which a pad's only sheet is played."""

    players: int
    seat: int

    def __str__(self) -> str:
        return f"seat {self.seat + 1} of {self.players}"


@dataclass(frozen=True)
class Copying:
    """While sheets are copied from paper, their bonuses are taken to be on the paper already."""

    is_on: bool

    def __str__(self) -> str:
        return "copy" if self.is_on else "play"


@dataclass(frozen=True)
class Finish:
    def __str__(self) -> str:
        return "finish"


SheetEntry: TypeAlias = Write | Change | Erase | Spend | Skip
Entry: TypeAlias = SheetEntry | Round | Seating | Copying | Finish


def parse_entry(line: str, rules: Rules) -> Entry:
    """The reverse of `str(entry)`. Raises `NotationError`."""
    tracks = {track.key: track for track in rules.tracks}
    match line.lower().split():
        case ["finish"]:
            return Finish()
        case ["copy" | "play" as verb]:
            return Copying(verb == "copy")
        case ["round", number]:
            return Round(_number(number))
        case ["seat", seat, "of", players]:
            return Seating(_number(players), _number(seat) - 1)
        case [seat, "mark", colour, *words] if words:
            area = parse_area(colour, rules)
            choice = _choice(" ".join(words).removesuffix(" die"), area, rules)
            return Write(_number(seat) - 1, area, choice, is_die=words[-1] == "die")
        case [seat, "change", colour, word, "to", *words] if words:
            area = parse_area(colour, rules)
            box, choice = _box(word, area, rules), _choice(" ".join(words), area, rules)
            return Change(_number(seat) - 1, area, box, choice)
        case [seat, "erase", colour, word, *rest] if rest in ([], ["alone"]):
            area = parse_area(colour, rules)
            return Erase(_number(seat) - 1, area, _box(word, area, rules), alone=bool(rest))
        case [seat, "spend" | "regain" as verb, track, *shown] if track in tracks:
            if len(shown) == (tracks[track] is Track.JOKER):
                number_shown = 0 if shown in ([], [ANY_JOKER]) else _number(shown[0])
                return Spend(_number(seat) - 1, tracks[track], verb == "regain", number_shown)
        case [seat, "skip", source]:
            return Skip(_number(seat) - 1, source)
    raise NotationError(_("{line} is not an entry of a score pad").format(line=quoted(line)))


def _number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", word):
        raise NotationError(_("{word} is not a number from 1 to 99").format(word=quoted(word)))
    return int(word)


def _choice(words: str, area: AnyArea, rules: Rules) -> int:
    if area.kind.ways:
        return area.kind.parse_choice(words, names_for(area, rules))
    return _number(words) if area.kind.takes_numbers else _box(words, area, rules)


def _box(word: str, area: AnyArea, rules: Rules) -> int:
    if area.kind.names_boxes:
        return area.kind.parse_choice(word, names_for(area, rules))
    return _number(word) - 1
