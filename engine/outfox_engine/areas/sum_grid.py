"""A grid with one box for each sum of two dice, which scores by its number of crosses."""

from ..bits import bit_count
from ..errors import NotationError
from ..language import _
from .grid import GAP, Grid
from .kind import Names


class SumGrid(Grid):
    """A box's number is the sum that it shows."""

    adds_wild = True
    die_chooses_box = False

    def __init__(self, *, points_by_count: tuple[int, ...]) -> None:
        super().__init__((GAP, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12), first_box=1)
        self.points_by_count = (0, *points_by_count)

    def points(self, marks: int) -> int:
        return self.points_by_count[bit_count(marks)]

    def format_choice(self, choice: int) -> str:
        return str(choice)

    def parse_choice(self, word: str, names: Names) -> int:
        if word not in map(str, self.boxes):
            reason = _("Name the {colour} box by its number, from 2 to 12")
            raise NotationError(reason.format(colour=names.colour))
        return int(word)

    def why_no_fit(self, marks: int, value: int, names: Names) -> str:
        reason = _("{colour} and {wild} make {value}, which is already crossed")
        return reason.format(colour=names.title, wild=names.wild, value=value)
