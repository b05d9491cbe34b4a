"""The forecast's layers in floating point, learnt by TD(λ) from games that were played before."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from outfox_engine.rules import Rules

from ..forecast.goals import goals_in
from ..forecast.network import ONE, ForecastWeights
from ..forecast.quantities import ceilings
from ..forecast.results import fox_prizes, track_foxes
from ..kernel.vectors import Array, aligned_zeros, compiled, sum_rows
from ..weights_file import WIDTH
from .learner import adam, new_layer, stored

_WEIGHT_OF_A_POINT = 0.2
"""How much an error of one point counts, beside an error of 1 in a chance."""
_LEAST_SHARE = 0.02
_RIDGE = 0.1
"""Keeps the whitening from blowing up directions in which the inputs hardly vary."""


class _Layout(NamedTuple):
    """A game's quantities, for compiled code."""

    foxes: int
    dips: Array
    goals: Array
    """The area and the facts of each."""
    tracks: Array
    """Each track that ends in a fox, and its length."""


class ForecastLearner:
    """Each layer's first row holds its biases, and is stacked with Adam's two moments.

    The adviser's units are strongly correlated, which slows learning down. So the first layer is
    learnt on whitened units, and the whitening is multiplied into it afterwards.
    """

    def __init__(
        self,
        rules: Rules,
        hidden: tuple[int, ...],
        first: Array,
        typical: Array,
        rng: np.random.Generator,
    ) -> None:
        """`first` is the adviser's first layer. The `typical` samples are from all over."""
        self._rules, self._first = rules, first
        self._ceilings = np.array(ceilings(rules), np.float32)
        self._emphasis = np.where(self._ceilings > 1, _WEIGHT_OF_A_POINT, 1).astype(np.float32)
        self._whitening = _whitening(self._units(typical["rows"]))
        self._widths = (WIDTH, *hidden, len(self._ceilings))
        self._layers = []
        for inputs, width in pairwise(self._widths):
            layer = new_layer(inputs + 1, width)
            layer[0, 1:] = rng.normal(0, inputs**-0.5, (inputs, width))
            self._layers.append(layer)
        self._layers[-1][0] /= 10
        self._layers[-1][0, 0] = np.arctanh(2 * self._usual_shares(typical) - 1)

    def learn(self, samples: Array, rate: float, trace_decay: float) -> None:
        """One step of Adam on samples that follow each other as they were played."""
        matrices, inputs = self._matrices(), [self._units(samples["rows"])]
        for matrix in matrices[:-1]:
            inputs.append(np.maximum(inputs[-1] @ matrix[1:] + matrix[0], 0))
        shares = (1 + np.tanh(inputs[-1] @ matrices[-1][1:] + matrices[-1][0])) / 2
        floors, slope = floors_of(self._rules, samples), np.empty_like(shares)
        predicted = floors + (self._ceilings - floors) * shares
        _write_errors(samples, floors, predicted, trace_decay, np.empty_like(floors[0]), slope)
        slope *= self._emphasis / len(samples)
        for index in reversed(range(len(matrices))):
            gradient = np.vstack([slope.sum(axis=0), inputs[index].T @ slope])
            if index:
                slope = slope @ matrices[index][1:].T * (inputs[index] > 0)
            else:
                gradient = self._whitening.T @ gradient
            weights, mean, square = self._layers[index].reshape(3, -1)
            adam(weights, mean, square, gradient.ravel(), np.float32(rate))

    def weights(self, adviser: str) -> ForecastWeights:
        numbers = b"".join(stored(matrix * ONE) for matrix in self._matrices())
        return ForecastWeights(adviser, self._widths, numbers)

    def _usual_shares(self, typical: Array) -> Array:
        """Every share starts near its average, which saves a short run many of its steps."""
        floors = floors_of(self._rules, typical)
        start, end = (floors[typical["is_over"] == is_over].mean(axis=0) for is_over in (0, 1))
        shares: Array = (end - start) / np.maximum(self._ceilings - start, _LEAST_SHARE)
        return shares.clip(_LEAST_SHARE, 1 - _LEAST_SHARE)

    def _matrices(self) -> list[Array]:
        first, *others = (layer[0] for layer in self._layers)
        return [self._whitening @ first, *others]

    def _units(self, rows: Array) -> Array:
        units = np.empty((len(rows), WIDTH), np.float32)
        sums = aligned_zeros((WIDTH,), np.int16)
        _write_units(self._first, np.ascontiguousarray(rows), sums, units)
        return units


def floors_of(rules: Rules, samples: Array) -> Array:
    """`quantities.floors` for each sample."""
    floors = np.empty((len(samples), len(ceilings(rules))), np.float32)
    _write_floors(samples, _layout_of(rules), floors)
    return floors


@cache
def _layout_of(rules: Rules) -> _Layout:
    goals = [(area, goal) for area in rules.areas for goal in goals_in(area).masks]
    tracks = [(fox.track, rules.tracks[fox.track]) for fox in track_foxes(rules)]
    dips = [goals_in(area).dip for area in rules.areas]
    pairs = (np.array(each, np.int64).reshape(-1, 2) for each in (goals, tracks))
    return _Layout(len(fox_prizes(rules)), np.array(dips), *pairs)


def _whitening(units: Array) -> Array:
    """Turns a layer for centred, whitened units into the same layer for the units as they are."""
    variances, axes = np.linalg.eigh(np.cov(units.T))
    matrix = np.eye(WIDTH + 1, dtype=np.float32)
    matrix[1:, 1:] = axes * (variances + _RIDGE * variances.mean()) ** -0.5 @ axes.T
    matrix[0, 1:] = -units.mean(axis=0) @ matrix[1:, 1:]
    return matrix


@compiled
def _write_units(first: Array, rows: Array, sums: Array, units: Array) -> None:
    for sample in range(len(rows)):
        sum_rows(first, rows[sample], rows.shape[1], sums)
        for unit in range(WIDTH):
            units[sample, unit] = max(sums[unit], 0) * np.float32(1 / ONE)


@compiled
def _write_floors(samples: Array, layout: _Layout, floors: Array) -> None:
    areas, goals, tracks = len(layout.dips), layout.goals, layout.tracks
    for index in range(len(samples)):
        sample, row = samples[index], floors[index]
        lowest = np.float32(sample.points[0])
        for area in range(areas):
            row[area] = sample.points[area] - (0 if sample.is_over else layout.dips[area])
            lowest = min(lowest, row[area])
        foxes = sample.foxes if sample.is_over or lowest >= 0 else layout.foxes
        row[areas], row[areas + 1] = foxes * lowest, lowest
        for area in range(areas):
            row[areas + 2 + area] = sample.is_over and row[area] == lowest
        at = 2 * areas + 2
        for goal in range(len(goals)):
            row[at + goal] = goals[goal, 1] & ~sample.facts[goals[goal, 0]] == 0
        for fox in range(len(tracks)):
            row[at + len(goals) + fox] = sample.earned[tracks[fox, 0]] >= tracks[fox, 1]


@compiled
def _write_errors(
    samples: Array, floors: Array, predicted: Array, decay: float, returns: Array, errors: Array
) -> None:
    """Each prediction less its λ-return, and 0 for a sample that teaches nothing."""
    for index in range(len(samples) - 1, -1, -1):
        if samples[index].teaches and index + 1 < len(samples):
            for at in range(len(returns)):
                errors[index, at] = predicted[index, at] - returns[at]
                returns[at] = predicted[index, at] - np.float32(decay) * errors[index, at]
        else:
            known = floors if samples[index].is_over else predicted
            for at in range(len(returns)):
                errors[index, at], returns[at] = 0, known[index, at]
