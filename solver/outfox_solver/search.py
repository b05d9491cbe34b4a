"""Looks through crosses and extra dice to the next throw, where the network takes over.

Searches are generators that pause after each position they expand, so a worker can attend to other
things. They are bounded by work and break ties by move text: the clock never changes an answer.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias, TypeVar

from outfox_engine import DONE, Move, Phase, Position

from .network import POINT
from .outlook import Outlook

ROOT_MARGIN = 1000 * POINT
"""Wider than any gap: a review shows the figure of a bad move too, so every move is searched."""
INNER_MARGIN = 2 * POINT
"""A move that follows is searched further only if it looks within this of the best so far."""
WORK_LIMIT = 1500
"""Positions valued, after which no more are expanded."""

_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[None, None, _Result]


class Line(NamedTuple):
    """Moves in a row by one player, and the final total to expect after them, in `POINT`s."""

    value: int
    moves: tuple[Move, ...]


def is_open(position: Position) -> bool:
    """Whether the player who just moved has another choice to make before any dice fall."""
    phase = position.phase
    return phase is Phase.CROSS or (phase is Phase.EXTRAS and position.sheet.extras > 0)


def is_finish(position: Position) -> bool:
    """Whether only crosses and extra dice stand between the mover and their final score."""
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    return phase is Phase.EXTRAS and position.is_last_turn


def best_first(line: Line) -> tuple[int, str]:
    return -line.value, str(line.moves[0])


class Search:
    """One decision's search, guided and cut off by the network."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self.work = 0

    def lines(self, position: Position, margin: int = ROOT_MARGIN) -> Steps[list[Line]]:
        """A line for each legal move, best first."""
        results = {move: position.after(move) for move in position.legal_moves()}
        lines = [Line(self._outlook(result), (move,)) for move, result in results.items()]
        lines.sort(key=best_first)
        self.work += len(lines)
        yield
        best: int | None = None
        for index, (value, (move,)) in enumerate(lines):
            if best is not None and value < best - margin:
                break
            if is_open(results[move]) and self.work < WORK_LIMIT:
                rest = (yield from self.lines(results[move], INNER_MARGIN))[0]
                lines[index] = Line(rest.value, (move, *rest.moves))
            best = lines[index].value if best is None else max(best, lines[index].value)
        return sorted(lines, key=best_first)


class Finish:
    """Tries every way to end the game from positions that share their dice."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Line] = {}

    def best(self, position: Position) -> Steps[Line]:
        """The line to the highest final score, from a position where `is_finish` holds."""
        sheet = position.sheet
        if not is_open(position):
            return Line(sheet.score().total * POINT, (DONE,))
        # The order in which orange and purple were filled no longer matters.
        key = (
            (sheet.yellow, sheet.blue, sheet.green, sheet.owed_yellow, sheet.owed_blue),
            (len(sheet.orange), sum(sheet.orange)),
            (len(sheet.purple), sum(sheet.purple), sheet.purple_to_beat),
            position.extras_used,
        )
        if key not in self._known:
            yield
            lines = []
            for move in position.legal_moves():
                if move is DONE:
                    lines.append(Line(sheet.score().total * POINT, (DONE,)))
                else:
                    rest = yield from self.best(position.after(move))
                    lines.append(Line(rest.value, (move, *rest.moves)))
            most = max(line.value for line in lines)
            self._known[key] = min((line for line in lines if line.value == most), key=best_first)
        return self._known[key]
