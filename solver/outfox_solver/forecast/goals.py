"""What the forecast follows in each kind of area, and the bounds of the area's points."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Generic, TypeVar, cast

from outfox_engine import GAMES, AnyArea, Prize
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.grid import Grid
from outfox_engine.areas.halving_row import HalvingRow
from outfox_engine.areas.kind import FACES, AreaKind
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.row import Row, filled
from outfox_engine.areas.skipping_row import SkippingRow, passed
from outfox_engine.areas.stepping_row import MIDDLE, SteppingRow
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.bits import first_member, mask

Goal = tuple[int, ...]
"""Facts about one area, all of which have to come true. A box's number says that it is filled."""

_Kind = TypeVar("_Kind", bound=AreaKind)
_BOUNDS_KEPT = 1024


class Goals(Generic[_Kind]):
    """As it is, this suits any area whose boxes are marked once and whose points only rise."""

    dip = 0
    """How far below its present points the area can be expected to end."""

    def __init__(self, area: AnyArea) -> None:
        self.area, self.kind = area, cast(_Kind, area.kind)

    @cached_property
    def all(self) -> tuple[Goal, ...]:
        """One for each box, then those that the kind adds, and the area's fox if it is new."""
        goals = (*map(self.of_box, self.kind.boxes), *self._further())
        prizes = (prize for rules in GAMES.values() for prize in rules.prizes)
        foxes = (self.of_prize(p) for p in prizes if p.area is self.area and p.bonus.is_fox)
        return (*goals, *(fox for fox in foxes if fox not in goals))

    @cached_property
    def masks(self) -> tuple[int, ...]:
        return tuple(map(mask, self.all))

    def of_box(self, box: int) -> Goal:
        return (box,)

    def of_prize(self, prize: Prize) -> Goal:
        return prize.boxes

    def facts(self, marks: int) -> int:
        """Those that have come true, as a bit set."""
        return self.kind.marked(marks)

    def ruled_out(self, marks: int) -> int:
        """The facts that can no longer come true, whatever is thrown."""
        return 0

    def least_points(self, marks: int) -> int:
        return self.kind.points(marks)

    def most_points(self, marks: int) -> int:
        return max(self._course(marks, is_best=True))

    def _further(self) -> tuple[Goal, ...]:
        return ()

    def _course(self, marks: int, *, is_best: bool) -> Iterator[int]:
        """The points now and after each further mark, if all are the best or all the worst."""
        yield self.kind.points(marks)
        while self.kind.room(marks):
            marks = self.kind.write(marks, *self._next_mark(marks, is_best=is_best))
            yield self.kind.points(marks)

    def _next_mark(self, marks: int, *, is_best: bool) -> tuple[int, int]:
        return first_member(self.kind.free(marks)), max(FACES)


class _LineGoals(Goals[Grid]):
    def _further(self) -> tuple[Goal, ...]:
        return (*self.kind.rows, *self.kind.columns, self.kind.boxes)


class CircleGoals(Goals[CircleGrid]):
    """A box counts as filled once it is circled, and its cross is a further fact."""

    def of_cross(self, box: int) -> Goal:
        return box, box + self.kind.crosses_at

    def facts(self, marks: int) -> int:
        return marks

    def _further(self) -> tuple[Goal, ...]:
        return tuple(map(self.of_cross, self.kind.boxes))


class _SkippingGoals(Goals[SkippingRow]):
    def ruled_out(self, marks: int) -> int:
        return passed(marks) & ~marks


class _SteppingGoals(Goals[SteppingRow]):
    def of_box(self, box: int) -> Goal:
        middle = self.kind.side_length
        return tuple(range(box, middle) if box < middle else range(middle, box + 1))

    def of_prize(self, prize: Prize) -> Goal:
        return self.of_box(*prize.boxes)

    def _next_mark(self, marks: int, *, is_best: bool) -> tuple[int, int]:
        """Counting on reaches the rare sums sooner than starting again from the middle."""
        entries = (self.kind.place(marks, each, 0) for each in self.kind.bonus_choices(marks))
        return max(entries, key=lambda entry: abs(entry[1] - MIDDLE))


class _RowGoals(Goals[Row]):
    def of_box(self, box: int) -> Goal:
        return self.kind.boxes[: box + 1]


class _MissableGoals(_RowGoals):
    """A box can be filled without its bonus, so that it counts for one is a further fact."""

    def of_prize(self, prize: Prize) -> Goal:
        [box] = prize.boxes
        return (*self.of_box(box), box + self.kind.length)

    def facts(self, marks: int) -> int:
        return self.kind.marked(marks) | self.kind.counted(marks) << self.kind.length

    def ruled_out(self, marks: int) -> int:
        return (self.kind.marked(marks) & ~self.kind.counted(marks)) << self.kind.length


class _DifferenceGoals(_RowGoals):
    def __init__(self, area: AnyArea) -> None:
        super().__init__(area)
        factors = cast(DifferenceRow, area.kind).factors
        pairs = zip(factors[::2], factors[1::2], strict=True)
        self.dip = max(max(FACES) * second - first for first, second in pairs)

    def least_points(self, marks: int) -> int:
        return min(self._course(marks, is_best=False))

    def _next_mark(self, marks: int, *, is_best: bool) -> tuple[int, int]:
        opens_pair = filled(marks) % 2 == 0
        return filled(marks), max(FACES) if opens_pair == is_best else min(FACES)


AnyGoals = Goals[AreaKind]

_GOALS_OF_KIND: dict[type, type] = {
    ColumnGrid: _LineGoals,
    SumGrid: _LineGoals,
    CircleGrid: CircleGoals,
    SkippingRow: _SkippingGoals,
    SteppingRow: _SteppingGoals,
    QualifyingRow: _MissableGoals,
    HalvingRow: _MissableGoals,
    DifferenceRow: _DifferenceGoals,
    Row: _RowGoals,
    AreaKind: Goals,
}


# Two games' areas are equal as numbers, so the caches must tell them apart by their types.
@lru_cache(maxsize=None, typed=True)
def goals_in(area: AnyArea) -> AnyGoals:
    kind = next(kind for kind in type(area.kind).__mro__ if kind in _GOALS_OF_KIND)
    return cast(AnyGoals, _GOALS_OF_KIND[kind](area))


@lru_cache(maxsize=_BOUNDS_KEPT, typed=True)
def bounds_of(area: AnyArea, marks: int) -> tuple[int, int]:
    """The least and the most points that the area can end on."""
    return goals_in(area).least_points(marks), goals_in(area).most_points(marks)
