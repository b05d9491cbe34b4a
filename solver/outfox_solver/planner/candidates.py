"""The moves that a line might hold, and the line that a solution makes of them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from outfox_engine import Move

from .areas.area_model import Choices
from .constraints import Literal, Solution, Terms


class Candidate(NamedTuple):
    """A move that is in the line, at its time, if its condition holds."""

    move: Move
    time: Terms
    condition: Literal
    choices: Choices | None = None
    """If these are given, the move is made only if one of them holds, and it names that one."""

    def made(self, solution: Solution) -> Iterator[Move]:
        if not solution.holds(self.condition):
            return
        move = self.move
        if self.choices is None:
            yield move
        for choice, chosen in self.choices or ():
            if solution.holds(chosen):
                yield move._replace(box=choice)


def line_of(candidates: Iterable[Candidate], solution: Solution) -> tuple[Move, ...]:
    """The moves that the solution makes, in order. At equal times the candidates' order holds."""
    timed = [
        (solution.value(candidate.time), move)
        for candidate in candidates
        for move in candidate.made(solution)
    ]
    return tuple(move for _time, move in sorted(timed, key=lambda entry: entry[0]))
