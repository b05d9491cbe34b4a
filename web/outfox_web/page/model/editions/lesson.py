"""The form of a lesson in a game's strategy course. Its texts are translated already."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import AnyArea, Sheet


class Bar(NamedTuple):
    label: str
    value: float
    text: str
    colour: str | None = None


class Chart(NamedTuple):
    caption: str
    bars: list[Bar]


class Areas(NamedTuple):
    caption: str
    sheet: Sheet
    shown: tuple[AnyArea, ...]


class Lines(NamedTuple):
    caption: str
    lines: list[str]


class Point(NamedTuple):
    """A piece of advice, with the figures that back it."""

    advice: str
    evidence: str
    habits: Sequence[str] = ()
    """The keys of the coach's habits that it speaks of."""
    picture: Chart | Areas | Lines | None = None


class Lesson(NamedTuple):
    topic: str
    title: str
    points: list[Point]
