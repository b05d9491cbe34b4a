"""A possible cause of the gap between two moves, and the two moves themselves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from outfox_engine import AnyArea, Move, Position
from outfox_engine.areas.kind import AreaKind
from outfox_engine.words import colour_word
from outfox_solver.adviser import Option

from ..choice import Choice
from ..pointer import Part


class Sort(IntEnum):
    """Of several causes that pass their test, the one of the lowest sort teaches most."""

    HARM = 0
    """The worse move does something bad."""
    CHANCE = 1
    """It passes up something good."""
    NEED = 2
    """Another colour needs the mark more."""


class Cause(NamedTuple):
    """Something on the board in which two moves differ, and how to take just that away."""

    sort: Sort
    habit: str
    text: str
    """It may name the better move's `{mark}` and `{bonuses}`, and any of the `facts`."""
    merit: str
    """The same fact as a merit of the better move. It is empty if it would not be one."""
    parts: Sequence[Part]
    """What `text` names, besides the worse move itself."""
    better: Position | None = None
    worse: Position | None = None
    """Where each move would lead without the cause. None is where it really leads."""
    points: int = 0
    """What the worse move would score more without the cause."""
    parts_of_better: Sequence[Part] | None = None
    """What `merit` names, if not the same."""
    facts: Mapping[str, object] = {}

    def given(self, **facts: object) -> "Cause":
        return self._replace(facts={**self.facts, **facts})


class Pair(NamedTuple):
    better: Choice
    worse: Choice
    options: Sequence[Option]
    """All of the decision's, best first."""

    def best_of(self, is_open: Callable[[Move], object]) -> Choice | None:
        """The best move that would be left if only these were open."""
        option = next((each for each in self.options if is_open(each.move)), None)
        return option and Choice(self.better.position, option)


Finder = Callable[[Pair], Iterator[Cause]]
_Kind = TypeVar("_Kind", bound=AreaKind)
_FinderInArea = Callable[[Choice, Choice, AnyArea, _Kind], Iterator[Cause]]


def about(*kinds: type[_Kind]) -> Callable[[_FinderInArea[_Kind]], Finder]:
    """The function gets both moves, and each area of these kinds that one of them marks.

    Its texts may name the area's `{colour}`.
    """

    def decorate(find: _FinderInArea[_Kind]) -> Finder:
        def in_each_area(pair: Pair) -> Iterator[Cause]:
            for area in dict.fromkeys((pair.worse.area, pair.better.area)):
                if area is not None and isinstance(area.kind, kinds):
                    for cause in find(pair.better, pair.worse, area, area.kind):
                        yield cause.given(colour=colour_word(area))

        return in_each_area

    return decorate


def is_passed_up(better: Choice, worse: Choice) -> bool:
    """Whether the worse move marks elsewhere, and its line leaves the better one's box empty."""
    area, box = better.area, better.box
    return bool(worse.steps) and area is not None and not worse.fills(area, box or 0)


def more_of(area: AnyArea) -> str:
    """The habit of passing up this colour."""
    return f"more-{area.key}"
