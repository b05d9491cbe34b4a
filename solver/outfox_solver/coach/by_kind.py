"""Ties a contrast to the kind of area that it is about, in whichever game has one."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from outfox_engine import AnyArea
from outfox_engine.areas.kind import AreaKind

from .choice import Choice, Contrast

_Kind = TypeVar("_Kind", bound=AreaKind)
_Finder = Callable[[Choice, Choice], Iterator[Contrast]]
_FinderInArea = Callable[[Choice, Choice, AnyArea, _Kind], Iterator[Contrast]]


def about(*kinds: type[_Kind]) -> Callable[[_FinderInArea[_Kind]], _Finder]:
    """The function gets the better move, the worse one, and each such area with its kind."""

    def decorate(find: _FinderInArea[_Kind]) -> _Finder:
        def in_each_area(better: Choice, worse: Choice) -> Iterator[Contrast]:
            for area in better.position.rules.areas:
                if isinstance(area.kind, kinds):
                    yield from find(better, worse, area, area.kind)

        return in_each_area

    return decorate
