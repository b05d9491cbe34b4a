"""What every kind of area can answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from ..bits import members_of
from ..errors import NotationError
from ..language import _

FACES = range(1, 7)
SUMS = tuple(range(2, 13))
FIELD_NUMERALS = ("I", "II", "III")
PLATTER = len(FIELD_NUMERALS)
"""Where a die lies is the index of its dice field, or this."""


class Names(NamedTuple):
    """The colours that a refusal may speak of, in the player's language."""

    title: str
    """The area's colour at the start of a sentence."""
    colour: str
    """The same within a sentence."""
    wild: str
    """The colour of the die that stands for any other."""

    def at_box(self, box: int | str, reason: str) -> NotationError:
        """The error for an impossible mark, with the box as the player would name it."""
        text = _("{colour}, box {box}: {reason}")
        return NotationError(text.format(colour=self.title, box=box, reason=reason))


class AreaKind(ABC):
    """The rules of one area. All that a player has entered in it is one whole number, `marks`.

    The methods from `fitting` to `place` are also compiled by Numba for the simulator. So they take
    and return whole numbers, and read only attributes that are numbers or tuples of numbers. Sets
    of boxes and of choices are bit sets, and an empty area's marks are 0.
    """

    adds_wild: ClassVar[bool] = False
    """The area takes the sum of its own die and the wild one, wherever those lie."""
    die_chooses_box: ClassVar[bool] = False
    """A die may be marked in several ways, so its move names a choice. In a grid that is a box."""
    names_boxes: ClassVar[bool] = False
    """Its boxes are marked in any order, so a free mark names one. Others take the next."""
    takes_numbers: ClassVar[bool] = False
    """Numbers are written in it, and not crosses."""
    circles_first: ClassVar[bool] = False
    """A box takes two marks: a circle, and then a cross."""
    crosses_matches: ClassVar[bool] = False
    """A die brings a further cross for each die that lies with it and shows the same value."""
    words_in_free_choice: ClassVar[int] = 1
    """How many words of a record name the choice for a free mark."""
    ways: ClassVar[tuple[str, ...]] = ()
    """The words that its choices and marks hold beside numbers."""

    boxes: tuple[int, ...]
    columns: tuple[tuple[int, ...], ...] = ()
    """The boxes of each column, where they lie in a grid."""
    column_points: tuple[int, ...] = ()
    """What each full column scores, where columns do."""

    @property
    def layout(self) -> tuple[tuple[int, ...], ...]:
        """Its places as they are printed, line by line. One that is not in `boxes` is a gap."""
        return (self.boxes,)

    @abstractmethod
    def fitting(self, marks: int, value: int) -> int:
        """The boxes in which a die of this value may be marked."""

    @abstractmethod
    def write(self, marks: int, box: int, value: int) -> int:
        """The marks after this value goes in a box that is open to it."""

    @abstractmethod
    def points(self, marks: int) -> int: ...

    @abstractmethod
    def marked(self, marks: int) -> int:
        """The boxes that hold a mark."""

    @abstractmethod
    def counted(self, marks: int) -> int:
        """The boxes that count towards the bonuses printed beside them."""

    @abstractmethod
    def free(self, marks: int) -> int:
        """The boxes in which a bonus may be marked."""

    @abstractmethod
    def room(self, marks: int) -> int:
        """How many more marks the area can take."""

    def choices(self, marks: int, value: int) -> int:
        """What a die of this value may choose. It is empty if the die does not fit."""
        return self.fitting(marks, value)

    def reach(self, lies_on: int) -> int:
        """The choices that are open to a die which lies there."""
        return -1

    @abstractmethod
    def free_choices(self, marks: int) -> int:
        """What a player may choose for a free mark: a box in a grid, a number in a row."""

    @abstractmethod
    def place(self, marks: int, choice: int | None, value: int) -> tuple[int, int]:
        """The box and the value that a legal move marks, given what it chose, if anything."""

    def bonus_choices(self, marks: int) -> tuple[int, ...]:
        return members_of(self.free_choices(marks))

    def all_choices(self, *, is_free: bool) -> tuple[int, ...]:
        """All that a die or a free mark can ever choose."""
        return self.bonus_choices(0) if is_free else self.boxes

    def runs(self, marks: int) -> Sequence[tuple[int, ...]]:
        """The open boxes, in runs within which each is marked only after the one before it."""
        return [(box,) for box in members_of(self.free(marks))]

    def swept_boxes(self, die: int) -> int:
        """Where a die is crossed when a pick in this area sends it to the platter."""
        return 0

    def swept_die(self, box: int) -> int:
        """The die whose own row has this box. Only a kind with `swept_boxes` is asked this."""
        raise NotImplementedError

    def circles(self, marks: int, box: int) -> bool:
        """Whether the next mark in this box is a circle."""
        return self.circles_first and not self.marked(marks) >> box & 1

    def summary(self, marks: int) -> object:
        """Equal for any two marks that score alike now and after whatever is marked next."""
        return marks

    def format_choice(self, choice: int) -> str:
        return str(choice)

    def box_word(self, box: int) -> str:
        """A box goes by its name in records or, if it has none, by its place from 1."""
        return self.format_choice(box) if self.names_boxes else str(box + 1)

    def row_name(self, box: int) -> str:
        return next(str(number) for number, line in enumerate(self.layout, 1) if box in line)

    @abstractmethod
    def parse_choice(self, word: str, names: Names) -> int:
        """The reverse of `format_choice`. Raises `NotationError`."""

    @abstractmethod
    def format_marks(self, marks: int) -> list[str]:
        """The words for these marks in a record's `sheet` line."""

    @abstractmethod
    def parse_marks(self, words: Sequence[str], names: Names) -> int:
        """The reverse of `format_marks`. Raises `NotationError` at a mark that cannot be there."""

    @abstractmethod
    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        """Why this value fits no box, although the area is not full."""

    @abstractmethod
    def why_not_choice(self, marks: int, choice: int, value: int | None, names: Names) -> str:
        """Why this choice is not open to a die of this value or, given None, to a free mark."""

    def why_out_of_reach(self, lies_on: int, names: Names) -> str:
        """Only a kind that limits its `reach` is asked this."""
        raise NotImplementedError

    @abstractmethod
    def printed(self, box: int) -> str:
        """What an empty box shows, in plain characters."""

    @abstractmethod
    def entry(self, marks: int, box: int) -> str:
        """What the player has put in a box, in plain characters. It is empty if nothing is."""

    def cells(self, marks: int) -> list[list[str]]:
        """The whole area in plain characters, line by line."""
        return [[self.entry(marks, at) or self.printed(at) for at in line] for line in self.layout]
