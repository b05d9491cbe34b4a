"""The form of a lesson in a game's strategy course. Its texts are translated already."""

from typing import NamedTuple

from outfox_engine import AnyArea, Sheet
from outfox_solver.coach.grades import Kind
from outfox_solver.course.material import Topic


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


class Point(NamedTuple):
    """A piece of advice, with the figures that back it."""

    advice: str
    evidence: str
    picture: Chart | Areas | None = None


class Lesson(NamedTuple):
    topic: Topic
    title: str
    """Progress shows it too, so it gives nothing away."""
    kinds: tuple[Kind, ...]
    """The kinds of decision that it helps with."""
    points: list[Point]
