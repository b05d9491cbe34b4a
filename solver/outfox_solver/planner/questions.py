"""What the planner asks CP-SAT, and what it makes of the response.

There is no I/O here, so the native solver and the one in the browser are asked exactly the same.
No line leaves this module before the engine has replayed it.
"""

import math
from typing import NamedTuple

from ortools.sat.cp_model_pb2 import INFEASIBLE, MODEL_INVALID, OPTIMAL, UNKNOWN, CpSolverResponse
from ortools.sat.sat_parameters_pb2 import SatParameters

from outfox_engine import IllegalMoveError, Position, Sheet, Track

from .constraints import TRUE, Literal, Solution, Terms, ones
from .goals import Goal
from .line_model import LineModel
from .lines import GoalPlan, Limit, Line, Plan, PlanError, is_finished, replay, without_returns
from .throws import Throws

_ABOVE_ANY_TOTAL = 1000
"""No total is this far from 0, either way."""


class _Rank(NamedTuple):
    """A sum to make as high as possible."""

    terms: Terms
    span: int
    """If it only breaks ties, the sum is at most 0, and above the negative of this."""


def _fewest(literals: list[Literal]) -> _Rank:
    return _Rank(ones(literals, -1), len(literals) + 1)


class Question:
    """A model of the lines from a position, which must have a decision open."""

    def __init__(self, position: Position, throws: Throws | None) -> None:
        self._position = throws.thrown(position) if throws else position
        self._throws = throws
        self._lines = LineModel(self._position, throws)
        self.model = self._lines.constraints.proto

    def parameters(self, limit: Limit) -> SatParameters:
        return SatParameters(
            num_workers=1,  # The browser's solver has only one thread.
            max_time_in_seconds=limit.seconds,
            max_deterministic_time=limit.work,
            search_branching=SatParameters.PARTIAL_FIXED_SEARCH,
            # The models are small and nearly all clauses: these cost more time than they save.
            linearization_level=0,
            cp_model_probing_level=0,
            symmetry_level=0,
            max_presolve_iterations=1,
        )

    def _maximize(self, first: _Rank, *tie_breaks: _Rank) -> int:
        """Each rank outweighs all those after it. Returns the weight of the first."""
        weight, objective = 1, []
        for rank in reversed(tie_breaks):
            objective += _times(weight, rank.terms)
            weight *= rank.span
        self._lines.constraints.maximize(_times(weight, first.terms) + objective)
        return weight

    def _replayed(self, response: CpSolverResponse) -> tuple[Line, Sheet]:
        """The solver's line and the sheet that it leaves, once the engine agrees with both."""
        start, solution = self._position, Solution(response.solution)
        line = self._lines.turns.line(solution)
        try:
            if Track.RETURN in start.rules.tracks:
                line = without_returns(start, line)
            end = replay(start, line, self._throws)[-1]
        except IllegalMoveError as error:
            raise PlanError(f"the line {', '.join(map(str, line))} fails: {error}") from error
        if not is_finished(start, end, self._throws):
            raise PlanError(f"the line {', '.join(map(str, line))} stops short")
        sheet = end.sheets[start.mover]
        claimed, total = solution.value(self._lines.total), sheet.score().total
        if total < claimed or (total > claimed and response.status == OPTIMAL):
            raise PlanError(f"the line scores {total}, not {claimed}")
        return line, sheet


class BestLine(Question):
    """Which line leaves the most points? With `throws`, it runs to the end of the game.

    Within one turn, a tie goes to the line that spends the fewest extra dice, and then jokers.
    """

    def __init__(self, position: Position, throws: Throws | None = None) -> None:
        super().__init__(position, throws)
        lines, turns = self._lines, self._lines.turns
        costs = [] if throws else [turns.extras, turns.jokers.spent, lines.waste()]
        self._weight = self._maximize(_Rank(lines.total, 0), *map(_fewest, costs))

    def answer(self, response: CpSolverResponse) -> Plan | None:
        """None if the limit ran out before any line was found."""
        _check_validity(response)
        if response.status == INFEASIBLE:
            raise PlanError("the model has no line, though a move is open")
        if response.status == UNKNOWN:
            return None
        line, sheet = self._replayed(response)
        bound = math.ceil(round(response.best_objective_bound) / self._weight)
        return Plan(line, sheet.score().total, bound, response.status == OPTIMAL)


class GoalLine(Question):
    """Which line earns the goal with the fewest extra dice?

    Ties go to the fewest jokers, and then to the most points.
    """

    def __init__(self, position: Position, goal: Goal) -> None:
        super().__init__(position, None)
        self._goal = goal
        self._lines.require(goal)
        lines, turns = self._lines, self._lines.turns
        points = _Rank([*lines.total, (-_ABOVE_ANY_TOTAL, TRUE)], 2 * _ABOVE_ANY_TOTAL)
        costs = map(_fewest, (turns.extras, turns.jokers.spent))
        self._weight = self._maximize(*costs, points, _fewest(lines.waste()))

    def answer(self, response: CpSolverResponse) -> GoalPlan:
        _check_validity(response)
        if response.status in {INFEASIBLE, UNKNOWN}:
            return GoalPlan(None, 0, response.status == INFEASIBLE)
        line, sheet = self._replayed(response)
        if not self._goal.is_earned(self._position.sheet, sheet):
            raise PlanError(f"the line does not earn {self._goal.name}")
        bound = max(0, -round(response.best_objective_bound) // self._weight)
        return GoalPlan(line, bound, response.status == OPTIMAL)


def _check_validity(response: CpSolverResponse) -> None:
    if response.status == MODEL_INVALID:
        raise PlanError(f"the model is invalid: {response.solution_info}")


def _times(factor: int, terms: Terms) -> Terms:
    return [(factor * coefficient, variable) for coefficient, variable in terms]
