"""The shipped evaluator against the same network on lists. advice_speed.py runs this in Pyodide."""

import math
import time
from array import array

from outfox_engine import parse_record
from outfox_solver.evaluator import Evaluator
from outfox_solver.features import features_of
from outfox_solver.network import OUTPUT_SHIFT, SECOND_SHIFT, Network
from outfox_solver.outlook import Outlook
from outfox_solver.shipped import SOLO, shipped_weights
from outfox_solver.weights_file import NARROW, OFFSET, WIDTH, Weights


class PlainNetwork:
    spread = None

    def __init__(self, weights: Weights) -> None:
        first, second = ([n - OFFSET for n in array("H", part)] for part in weights[:2])
        self.first = [first[start : start + WIDTH] for start in range(0, len(first), WIDTH)]
        self.second = [(second[unit::NARROW], weights.second_bias[unit]) for unit in range(NARROW)]
        self.third = weights.third

    def sum_of(self, rows: list[int]) -> tuple[int, ...]:
        """It keeps the rows, and adds them up only in `hidden`."""
        return tuple(filter(None, rows))

    def hidden(self, sums: tuple[tuple[int, ...], ...]) -> list[int]:
        rows = [self.first[row] for part in sums for row in part or ()]
        levels = map(sum, zip(*rows, strict=True))
        return [level if level > 0 else 0 for level in levels]  # noqa: FURB136 - quicker than max

    def to_come(self, hidden: list[int]) -> int:
        narrow = [math.sumprod(hidden, row) + bias >> SECOND_SHIFT for row, bias in self.second]
        narrow[1:] = [max(level, 0) for level in narrow[1:]]
        return math.sumprod(narrow, self.third) >> OUTPUT_SHIFT


def race(text: str) -> list[float]:
    """Microseconds for each, packed then plain, on the result of every legal move of the game."""
    record = parse_record(text)
    weights = shipped_weights(record.rules, SOLO)
    results = [before.after(move) for before in record.positions() for move in before.legal_moves()]
    answers, times = [], []
    for network in (Network(weights), PlainNetwork(weights)):
        outlook = Outlook(Evaluator(features_of(record.rules), network), record.table, 0)
        start = time.perf_counter()
        answers.append([outlook(result).mean for result in results])
        times.append((time.perf_counter() - start) / len(results) * 1e6)
    assert answers[0] == answers[1]
    return times
