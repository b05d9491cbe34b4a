"""One model of every line from a position: to the next throw, or with open dice to the end."""

from collections.abc import Sequence

from outfox_engine import Bonus, Die, Phase, Position, layout

from . import score_model
from .constraints import FALSE, TRUE, Constraints, Literal
from .goals import Goal
from .misfits import Faces
from .reach import Budget, reach
from .shape_model import capped
from .shapes import best_shapes
from .sheet_model import SheetModel
from .throws import Throws
from .turn_model import TurnModel, as_they_lie

_SHAPES = 150


class LineModel:
    """The constraints, without an objective. The position must have a decision open."""

    def __init__(self, position: Position, throws: Throws | None = None) -> None:
        self._position = position
        self._throws = throws
        sheet = position.sheet
        phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
        picks = self._active_throws(phase)
        ends_turn = bool(picks) or phase in {Phase.PASSIVE_PICK, Phase.EXTRAS}
        next_turn = throws if position.active is not None else None
        budget = Budget(
            picks=len(picks) + (phase is Phase.PASSIVE_PICK) + bool(next_turn),
            turns=ends_turn + bool(next_turn),
            choices=int(position.phase is Phase.CHOICE),
        )
        within = reach(sheet, budget)
        extras = min(len(Die), sheet.extras + within.count(Bonus.EXTRA_DIE))

        self.constraints = Constraints()
        steps = 1 + budget.picks + budget.turns * extras
        self._marks = SheetModel(self.constraints, sheet, within, steps)
        self.turns = TurnModel(self.constraints, self._marks, sheet)
        if budget.choices:
            self.turns.add_choice()
        if phase is Phase.PASSIVE_PICK:
            self.turns.add_passive_pick(position.dice, position.platter)
        if ends_turn:
            faces, ends = self._add_active_picks(picks)
            unused = [die for die in Die if die not in position.extras_used]
            self.turns.add_extras(unused, faces, min(extras, len(unused)), ends)
        if next_turn:
            values = next_turn.passive.values
            self.turns.add_passive_pick(values, next_turn.platter.dice)
            self.turns.add_extras(list(Die), as_they_lie(values), extras, TRUE)
        self.turns.close()
        self.total = score_model.total(self.constraints, self._marks, sheet, within)
        if throws:
            shapes = best_shapes(sheet, within, budget.picks, _SHAPES)
            self.total = capped(self.constraints, self._marks, within, shapes, self.total)

    def require(self, goal: Goal) -> None:
        self.constraints.require_any(
            self.constraints.all_of(self._marks.marked(area, box) for box in boxes)
            for area, boxes in goal.open_ways(self._position.sheet)
        )

    def _active_throws(self, phase: Phase) -> list[list[Sequence[int]]]:
        """For each active pick that the line can make, its throw and those of its rerolls."""
        position = self._position
        if phase not in {Phase.PICK, Phase.THROW}:
            return []
        if not self._throws:
            return [[position.dice]] if phase is Phase.PICK else []
        now, *later = self._throws.active[len(position.picks) :]
        return [[r.values for r in rolls] for rolls in (now[position.rerolls_on_pick :], *later)]

    def _add_active_picks(self, picks: list[list[Sequence[int]]]) -> tuple[Faces, Literal]:
        """Returns what the dice show afterwards, and whether extra dice come next."""
        position = self._position
        faces = as_they_lie(position.dice)
        hand = {die: TRUE if die in position.hand else FALSE for die in Die}
        for throws in picks:
            hand, faces = self.turns.add_active_pick(hand, faces, throws)
        if not picks or len(position.picks) + len(picks) == layout.PICKS_PER_TURN:
            return faces, TRUE
        return faces, ~self.constraints.any_of(hand.values())
