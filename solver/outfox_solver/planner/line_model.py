"""One model of every line from a position."""

from outfox_engine import Position, Track
from outfox_engine.bonuses import TrackPrize
from outfox_engine.rules import PICKS_PER_TURN

from .clock import Clock
from .constraints import FALSE, TRUE, Constraints, Literal
from .faces import Faces, as_they_lie
from .goals import Goal, Way
from .layout import Layout
from .reach import reach_of
from .runs import missing_boxes
from .shape_model import capped
from .shapes import best_shapes
from .sheet_model import SheetModel
from .stages import Stages
from .throws import Throws
from .turn_model import TurnModel

_LISTED_SHAPES = 150
"""It is rare that more than a few dozen shapes have a ceiling above the best total."""


class LineModel:
    """The constraints, without an objective. The position must have a decision open."""

    def __init__(self, position: Position, throws: Throws | None = None) -> None:
        self._position = position
        sheet, stages = position.sheet, Stages.of(position, throws)
        budget = stages.budget
        reach = reach_of(sheet, budget)
        most_extras = min(len(position.dice), sheet.extras + reach.actions(Track.EXTRA_DIE))
        slots = 1 + budget.picks + budget.turns * most_extras

        self.constraints = Constraints()
        clock = Clock(self.constraints, sheet, slots)
        self._sheet = SheetModel(self.constraints, clock, sheet, reach)
        self.turns = TurnModel(self.constraints, clock, self._sheet, Layout.of(position))
        self._add_stages(stages, most_extras)
        self.total = self._sheet.total()
        if throws:
            shapes = best_shapes(sheet, budget, _LISTED_SHAPES)
            self.total = capped(self.constraints, self._sheet, shapes, self.total)

    def require(self, goal: Goal) -> None:
        self.constraints.require_any(map(self._completes, goal.open_ways(self._position.sheet)))

    def waste(self) -> list[Literal]:
        """Steps by which the line narrows what the areas take later, if there is a later."""
        areas = () if self._position.is_last_turn else self._sheet.areas.values()
        return [step for area in areas for step in area.waste()]

    def _completes(self, way: Way) -> Literal:
        if isinstance(way, TrackPrize):
            return self._sheet.earned(way)
        missing = missing_boxes(self._position.sheet, *way)
        return self.constraints.all_of(map(self._sheet.areas[way.area].counted, missing))

    def _add_stages(self, stages: Stages, most_extras: int) -> None:
        position, rules = self._position, self._position.rules
        self.turns.add_further_crosses(position.further_crosses)
        if stages.choice:
            self.turns.add_choice()
        if stages.passive_pick:
            self.turns.add_passive_pick(position.dice, position.platter)
        if stages.extras:
            faces, picks_end = self._add_active_picks(stages.active_picks)
            unused = position.all_dice_but(position.extras_used)
            self.turns.add_extras(unused, faces, min(most_extras, len(unused)), picks_end)
        if stages.passive_turn:
            values = stages.passive_turn.passive.values
            self.turns.add_passive_pick(values, stages.passive_turn.platter.dice)
            self.turns.add_extras(rules.dice, as_they_lie(rules, values), most_extras, TRUE)
        self.turns.close()

    def _add_active_picks(self, picks: list[list[tuple[int, ...]]]) -> tuple[Faces, Literal]:
        """Returns what the dice show afterwards, and whether the turn has no pick left."""
        position = self._position
        faces = as_they_lie(position.rules, position.dice)
        hand = {die: TRUE if die in position.hand else FALSE for die in position.rules.dice}
        for throws in picks:
            hand, faces = self.turns.add_active_pick(hand, faces, throws)
        if not picks or len(position.picks) + len(picks) == PICKS_PER_TURN:
            return faces, TRUE
        return faces, ~self.constraints.any_of(hand.values())
