"""The forecast's layers in floating point, learnt by TD(λ) from games that were played before."""

from functools import cache
from itertools import pairwise

import numpy as np

from outfox_engine.bits import mask
from outfox_engine.rules import Rules

from ..forecast.network import ONE, ForecastWeights
from ..forecast.quantities import ceilings
from ..forecast.results import goals_of
from ..weights_file import WIDTH
from .kernels import Array, aligned_zeros, compiled, sum_rows
from .learner import adam, new_layer, stored

_HIDDEN = (160, 128)
_WEIGHT_OF_A_POINT = 0.2
"""How much an error of one point counts, beside an error of 1 in a chance."""
_RIDGE = 0.1
"""Keeps the whitening from blowing up directions in which the inputs hardly vary."""


class ForecastLearner:
    """Each layer's first row holds its biases, and is stacked with Adam's two moments.

    The adviser's units are strongly correlated, which slows learning down. So the first layer is
    learnt on whitened units, and the whitening is multiplied into it afterwards.
    """

    def __init__(self, rules: Rules, first: Array, rows: Array, rng: np.random.Generator) -> None:
        """`first` is the adviser's first layer, and `rows` are the features of typical samples."""
        self._rules, self._first = rules, first
        self._ceilings = np.array(ceilings(rules), np.float32)
        self._emphasis = np.where(self._ceilings > 1, _WEIGHT_OF_A_POINT, 1).astype(np.float32)
        self._whitening = _whitening(self._units(rows))
        self._widths = (WIDTH, *_HIDDEN, len(self._ceilings))
        self._layers = []
        for inputs, width in pairwise(self._widths):
            layer = new_layer(inputs + 1, width)
            layer[0, 1:] = rng.normal(0, inputs**-0.5, (inputs, width))
            self._layers.append(layer)
        self._layers[-1][0] /= 10  # Every share starts near one half.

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

    def _matrices(self) -> list[Array]:
        first, *others = (layer[0] for layer in self._layers)
        return [self._whitening @ first, *others]

    def _units(self, rows: Array) -> Array:
        units = np.empty((len(rows), WIDTH), np.float32)
        sums = aligned_zeros((WIDTH,), np.int16)
        _write_units(self._first, np.ascontiguousarray(rows), sums, units)
        return units


def floors_of(rules: Rules, samples: Array) -> Array:
    """`quantities.floors` for each sample, or for each entry of a trace."""
    floors = np.empty((len(samples), len(ceilings(rules))), np.float32)
    _write_floors(samples, _goal_masks(rules), floors)
    return floors


@cache
def _goal_masks(rules: Rules) -> Array:
    return np.array([(area, mask(goal)) for area in rules.areas for goal in goals_of(area)])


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
def _write_floors(samples: Array, goals: Array, floors: Array) -> None:
    for index in range(len(samples)):
        sample, row = samples[index], floors[index]
        areas, lowest = len(sample.points), sample.points[0]
        for points in sample.points:
            lowest = min(lowest, points)
        row[areas], row[areas + 1] = sample.foxes * lowest, lowest
        for area in range(areas):
            row[area] = sample.points[area]
            row[areas + 2 + area] = sample.is_over and sample.points[area] == lowest
        for goal in range(len(goals)):
            missing = goals[goal, 1] & ~sample.marked[goals[goal, 0]]
            row[2 * areas + 2 + goal] = missing == 0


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
