"""One model of every line from a position."""

from outfox_engine import Bonus, Die, Position, layout

from . import score_model
from .constraints import FALSE, TRUE, Constraints, Literal
from .course import Course
from .goals import Goal
from .misfits import Faces
from .reach import reach
from .shape_model import capped
from .shapes import best_shapes
from .sheet_model import SheetModel
from .throws import Throws
from .turn_model import TurnModel, as_they_lie

_SHAPES = 150
"""Seldom do more than a few dozen have a ceiling above the optimum."""


class LineModel:
    """The constraints, without an objective. The position must have a decision open."""

    def __init__(self, position: Position, throws: Throws | None = None) -> None:
        self._position = position
        sheet, course = position.sheet, Course.of(position, throws)
        budget = course.budget
        within = reach(sheet, budget)
        extras = min(len(Die), sheet.extras + within.count(Bonus.EXTRA_DIE))

        self.constraints = Constraints()
        steps = 1 + budget.picks + budget.turns * extras
        self._marks = SheetModel(self.constraints, sheet, within, steps)
        self.turns = TurnModel(self.constraints, self._marks, sheet)
        self._add_turns(course, extras)
        self.total = score_model.total(self.constraints, self._marks, sheet, within)
        if throws:
            shapes = best_shapes(sheet, budget, _SHAPES)
            self.total = capped(self.constraints, self._marks, within, shapes, self.total)

    def require(self, goal: Goal) -> None:
        self.constraints.require_any(
            self.constraints.all_of(self._marks.marked(area, box) for box in boxes)
            for area, boxes in goal.open_ways(self._position.sheet)
        )

    def _add_turns(self, course: Course, extras: int) -> None:
        position = self._position
        if course.choice:
            self.turns.add_choice()
        if course.passive_pick:
            self.turns.add_passive_pick(position.dice, position.platter)
        if course.extras:
            faces, ends = self._add_active_picks(course.active_picks)
            unused = [die for die in Die if die not in position.extras_used]
            self.turns.add_extras(unused, faces, min(extras, len(unused)), ends)
        if course.next_turn:
            values = course.next_turn.passive.values
            self.turns.add_passive_pick(values, course.next_turn.platter.dice)
            self.turns.add_extras(list(Die), as_they_lie(values), extras, TRUE)
        self.turns.close()

    def _add_active_picks(self, picks: list[list[tuple[int, ...]]]) -> tuple[Faces, Literal]:
        """Returns what the dice show afterwards, and whether extra dice come next."""
        position = self._position
        faces = as_they_lie(position.dice)
        hand = {die: TRUE if die in position.hand else FALSE for die in Die}
        for throws in picks:
            hand, faces = self.turns.add_active_pick(hand, faces, throws)
        if not picks or len(position.picks) + len(picks) == layout.PICKS_PER_TURN:
            return faces, TRUE
        return faces, ~self.constraints.any_of(hand.values())
