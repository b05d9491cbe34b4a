"""A thin, typed way to write CP-SAT's `CpModelProto`.

OR-Tools' own `cp_model` wraps compiled code that Pyodide lacks, so the planner fills in the
protobuf itself. As there, a variable is its index and `~literal` is a literal's negation. A
literal that is known to be true or false is simplified away, which keeps a model small when much of
the sheet is filled.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ortools.sat import cp_model_pb2

Variable: TypeAlias = int
Literal: TypeAlias = int
Terms: TypeAlias = list[tuple[int, Variable]]
"""A sum of (coefficient, variable or literal)."""

TRUE: Literal = 0
FALSE: Literal = ~TRUE
_UNBOUNDED = 10**9


def ones(literals: Iterable[Literal], coefficient: int = 1) -> Terms:
    """How many of the literals hold, times the coefficient."""
    return [(coefficient, literal) for literal in literals]


def negated(terms: Terms) -> Terms:
    return [(-coefficient, variable) for coefficient, variable in terms]


class Constraints:
    """A model being written."""

    def __init__(self) -> None:
        self.proto = cp_model_pb2.CpModelProto()
        self.integer(1, 1)  # Variable 0 is TRUE.

    def boolean(self) -> Literal:
        return self.integer(0, 1)

    def integer(self, least: int, most: int) -> Variable:
        self.proto.variables.add(domain=(least, most))
        return len(self.proto.variables) - 1

    def require_any(self, literals: Iterable[Literal]) -> None:
        clause = [literal for literal in literals if literal != FALSE]
        if TRUE not in clause:
            self.proto.constraints.add().bool_or.literals.extend(clause or [FALSE])

    def imply(self, conditions: Iterable[Literal], *alternatives: Literal) -> None:
        """If all the conditions hold, so does one of the alternatives; with none, they cannot."""
        self.require_any([*(~condition for condition in conditions), *alternatives])

    def at_most_one(self, literals: Iterable[Literal]) -> None:
        possible = [literal for literal in literals if literal != FALSE]
        if len(possible) > 1:
            self.proto.constraints.add().at_most_one.literals.extend(possible)

    def exactly_one(self, literals: Iterable[Literal]) -> None:
        possible = [literal for literal in literals if literal != FALSE]
        self.proto.constraints.add().exactly_one.literals.extend(possible or [FALSE])

    def split(self, whole: Literal, count: int) -> list[Literal]:
        """Alternatives of which exactly one holds if `whole` does, and none otherwise.

        With a count of 0, `whole` cannot hold.
        """
        if whole == FALSE or count == 1:
            return [whole] * count
        parts = [self.boolean() for _ in range(count)]
        self.exactly_one([*parts, ~whole])
        return parts

    def merge(self, parts: Iterable[Literal]) -> Literal:
        """The literal that one of the parts holds. No two of them may hold together."""
        possible = [part for part in parts if part != FALSE]
        if len(possible) <= 1:
            return possible[0] if possible else FALSE
        whole = self.boolean()
        self.exactly_one([*possible, ~whole])
        return whole

    def all_of(self, literals: Iterable[Literal]) -> Literal:
        """The literal that all of these hold."""
        unsettled = [literal for literal in literals if literal != TRUE]
        if FALSE in unsettled:
            return FALSE
        if len(unsettled) <= 1:
            return unsettled[0] if unsettled else TRUE
        together = self.boolean()
        self.imply(unsettled, together)
        self.proto.constraints.add(enforcement_literal=[together]).bool_and.literals.extend(
            unsettled
        )
        return together

    def any_of(self, literals: Iterable[Literal]) -> Literal:
        """The literal that at least one of these holds."""
        return ~self.all_of(~literal for literal in literals)

    def between(
        self,
        terms: Terms,
        least: int = -_UNBOUNDED,
        most: int = _UNBOUNDED,
        *,
        when: Literal = TRUE,
    ) -> None:
        """Keep a sum within bounds, always or only when a literal holds."""
        if when == FALSE:
            return
        coefficients, offset = _collect(terms)
        constraint = self.proto.constraints.add()
        if when != TRUE:
            constraint.enforcement_literal.append(when)
        constraint.linear.vars.extend(coefficients)
        constraint.linear.coeffs.extend(coefficients.values())
        constraint.linear.domain.extend((least - offset, most - offset))

    def equal(self, left: Terms, right: Terms, *, when: Literal = TRUE) -> None:
        self.between(left + negated(right), 0, 0, when=when)

    def at_most(self, left: Terms, right: Terms, *, when: Literal = TRUE) -> None:
        self.between(left + negated(right), most=0, when=when)

    def less(self, left: Terms, right: Terms, *, when: Literal = TRUE) -> None:
        self.between(left + negated(right), most=-1, when=when)

    def differ(self, left: Terms, right: Terms, *, when: Literal) -> None:
        is_less, is_more = self.split(when, 2)
        self.less(left, right, when=is_less)
        self.less(right, left, when=is_more)

    def largest(self, target: Variable, variables: Sequence[Variable]) -> None:
        """Make the target the largest of the variables."""
        maximum = self.proto.constraints.add().lin_max
        maximum.target.vars.append(target)
        maximum.target.coeffs.append(1)
        for variable in variables:
            maximum.exprs.add(vars=[variable], coeffs=[1])

    def all_different(self, variables: Sequence[Variable]) -> None:
        if len(variables) > 1:
            different = self.proto.constraints.add().all_diff
            for variable in variables:
                different.exprs.add(vars=[variable], coeffs=[1])

    def try_first(self, literals: Iterable[Literal]) -> None:
        """Have the search begin by making these hold, in this order."""
        strategy = self.proto.search_strategy.add(domain_reduction_strategy="SELECT_MAX_VALUE")
        for literal in literals:
            strategy.exprs.add(vars=[literal], coeffs=[1])

    def maximize(self, terms: Terms) -> None:
        # CP-SAT only minimises; the scaling factor restores the sign of the values it reports.
        coefficients, offset = _collect(negated(terms))
        objective = self.proto.objective
        objective.vars.extend(coefficients)
        objective.coeffs.extend(coefficients.values())
        objective.offset = offset
        objective.scaling_factor = -1


class Solution:
    """The values that the solver gave the variables."""

    def __init__(self, values: Sequence[int]) -> None:
        self._values = values

    def holds(self, literal: Literal) -> bool:
        return self.value([(1, literal)]) == 1

    def value(self, terms: Terms) -> int:
        coefficients, offset = _collect(terms)
        return offset + sum(self._values[index] * each for index, each in coefficients.items())


def _collect(terms: Terms) -> tuple[dict[Variable, int], int]:
    """Rewrite a sum as one coefficient for each variable, and a constant."""
    coefficients: dict[Variable, int] = {}
    offset = 0
    for coefficient, reference in terms:
        if reference < 0:
            offset += coefficient
            coefficients[~reference] = coefficients.get(~reference, 0) - coefficient
        else:
            coefficients[reference] = coefficients.get(reference, 0) + coefficient
    offset += coefficients.pop(TRUE, 0)
    return {variable: each for variable, each in coefficients.items() if each}, offset
