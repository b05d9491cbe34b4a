"""The shipped evaluator against the same network on lists. advice_speed.py runs this in Pyodide."""

import math
import time
from array import array

from outfox_engine import Table, parse_record
from outfox_solver import features
from outfox_solver.network import OUTPUT_SHIFT, SECOND_SHIFT, Network, shipped_weights
from outfox_solver.outlook import Outlook
from outfox_solver.weights_file import NARROW, OFFSET, WIDTH, Weights


class PlainNetwork:
    def __init__(self, weights: Weights) -> None:
        first, second = ([n - OFFSET for n in array("H", part)] for part in weights[:2])
        self.first = [first[start : start + WIDTH] for start in range(0, len(first), WIDTH)]
        self.second = [(second[unit::NARROW], weights.second_bias[unit]) for unit in range(NARROW)]
        self.third = weights.third
        self.asked: list[tuple[int, int, tuple[int, ...]]] = []

    def to_come(self, yellow: int, blue: int, rows: tuple[int, ...]) -> int:
        self.asked.append((yellow, blue, rows))
        rows += features.yellow_rows(yellow) + features.blue_rows(blue)
        sums = map(sum, zip(*[self.first[row] for row in rows if row], strict=True))
        hidden = [level if level > 0 else 0 for level in sums]  # noqa: FURB136 - quicker than max
        narrow = [math.sumprod(hidden, row) + bias >> SECOND_SHIFT for row, bias in self.second]
        narrow[1:] = [max(level, 0) for level in narrow[1:]]
        return math.sumprod(narrow, self.third) >> OUTPUT_SHIFT


def race(record: str) -> list[float]:
    """Microseconds for each, packed then plain, on the result of every legal move of the game."""
    weights = shipped_weights("solo")
    plain = PlainNetwork(weights)
    outlook = Outlook(plain, Table(), 0)
    for position in parse_record(record).positions():
        for move in position.legal_moves():
            outlook(position.after(move))
    questions, answers, times = list(plain.asked), [], []
    for network in (Network(weights), plain):
        start = time.perf_counter()
        answers.append([network.to_come(*question) for question in questions])
        times.append((time.perf_counter() - start) / len(questions) * 1e6)
    assert answers[0] == answers[1]
    return times
