"""A move with the plan behind it, and a contrast between two of those."""

from functools import cached_property, reduce
from typing import NamedTuple

from outfox_engine import DONE, Action, AnyArea, AnyDie, Position
from outfox_solver.adviser import Option, whole_line
from outfox_solver.forecast.forecaster import forecast_after
from outfox_solver.forecast.results import Forecast
from outfox_solver.weights_file import WeightsError

from .outcome import Outcome, active_turns_left, turns_left


class Choice(Outcome):
    """A legal move, the hints that follow it up to the next throw, and where those lead."""

    def __init__(self, position: Position, option: Option) -> None:
        super().__init__(position, option.move)
        self.expected, self.chance = option.expected, option.chance
        self.standings = option.standings
        self.rank = (option.chance or 0, option.expected)
        self.line = whole_line(position, option)
        self.end = reduce(Position.after, self.line, position)
        self.sheet_after_line = self.end.sheets[position.mover]
        self.returned = [move.die for move in self.line if move.action is Action.RETURN]

    @cached_property
    def forecast(self) -> Forecast | None:
        try:
            return forecast_after(self.position, self.line, self.expected)
        except WeightsError:
            return None  # The page has not been able to fetch them yet.

    @property
    def dice_to_throw(self) -> tuple[AnyDie, ...]:
        """Those of the player's next throw in this turn, with any that the line returns."""
        return () if self.line[-1] == DONE else self.end.hand

    @property
    def picks_again(self) -> bool:
        """Whether the player will still throw as the active one."""
        return bool(self.dice_to_throw or active_turns_left(self.position))

    @property
    def has_future(self) -> bool:
        """Whether dice will still fall for the player."""
        return bool(self.dice_to_throw or turns_left(self.position))

    def marks_more(self, area: AnyArea, *, than: "Choice") -> bool:
        """Whether the area has more marks at the end of this line than at the end of the other."""
        return self.sheet_after_line.filled(area) > than.sheet_after_line.filled(area)

    def fills(self, area: AnyArea, box: int) -> bool:
        """Whether the box holds a mark at the end of the line."""
        return bool(self.sheet_after_line.marked(area) >> box & 1)


class Contrast(NamedTuple):
    """A way in which the better of two moves differs from the worse, told of either one."""

    weight: float
    """A rough worth in points. It only decides which contrast is told."""
    of_better: str | None
    of_worse: str | None = None
