"""A move with the plan behind it, and a contrast between two of those."""

from functools import reduce
from typing import NamedTuple

from outfox_engine import Move, Position
from outfox_solver.aims.advice import AimedOption
from outfox_solver.forecast.forecaster import forecast_after, line_from
from outfox_solver.forecast.results import Forecast
from outfox_solver.weights_file import WeightsError

from .outcome import Outcome


class Choice(Outcome):
    """A legal move, the hints that follow it up to the next throw, and where those lead."""

    def __init__(self, position: Position, option: AimedOption, line: tuple[Move, ...]) -> None:
        """`line` is the advice's, which saves a search if it starts with this move."""
        super().__init__(position, option.move)
        self.expected, self.standings = option.expected, option.standings
        self.rank = (option.chance or 0, option.expected)
        self.line = line if line[0] == option.move else line_from(position, option.move)
        self.sheet_after_line = reduce(Position.after, self.line, position).sheets[position.mover]
        self.forecast: Forecast | None
        try:
            self.forecast = forecast_after(position, self.line)
        except WeightsError:
            self.forecast = None  # The page has not been able to fetch them yet.


class Contrast(NamedTuple):
    """A way in which the better of two moves differs from the worse, told of either one."""

    weight: float
    """A rough worth in points. It only decides which contrast is told."""
    of_better: str | None
    of_worse: str | None = None
