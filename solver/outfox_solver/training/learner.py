"""The network in floating point: gradient steps, and rounding to the integers that play."""

from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numba import njit

from .. import features
from ..network import OUTPUT_SHIFT, POINT, SECOND_SHIFT
from ..weights_file import NARROW, OFFSET, WIDTH, Weights, WeightsError, feature_hash
from .kernels import Array, aligned_zeros, compiled, sum_rows

OUTPUT_POINTS = 32
"""An output of 1 is this many points."""
_FIRST_SCALE, _SECOND_SCALE = 1024, 2048
_SUM_SCALE = _FIRST_SCALE * _SECOND_SCALE
_THIRD_SCALE = OUTPUT_POINTS * POINT * 2 ** (OUTPUT_SHIFT + SECOND_SHIFT) / _SUM_SCALE
_MOMENTUM, _SMOOTHING, _EPSILON = np.float32(0.9), np.float32(0.999), np.float32(1e-8)
_WEIGHT_DECAY = np.float32(0.01)
_GENTLE_START = 1e-6
"""Adam's second moment for a new weight, in place of its bias correction."""
_IDLE_POINTS = 0.01
"""A unit is idle if it adds less than this to the output, on average."""

_SHAPES = {
    "first": (features.ROW_COUNT, WIDTH),
    "second": (WIDTH, NARROW),
    "second_bias": (NARROW,),
    "third": (NARROW,),
}
_GROUP_STARTS = dict(
    zip(features.GROUP_SIZES, np.cumsum([0, *features.GROUP_SIZES.values()]), strict=False)
)
_ROWS_AT_ONCE = {"yellow rows": 4, "yellow columns": 4, "blue rows": 3, "blue columns": 4}


class Learner:
    """Each layer is stacked with Adam's two moments: `layers[name][0]` holds its weights."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.games = 0
        self.layers = {
            name: aligned_zeros((3, *shape), np.float32) for name, shape in _SHAPES.items()
        }
        for moments in self.layers.values():
            moments[2] = _GENTLE_START
        first = self.layers["first"][0]
        first[1:] = rng.normal(0, 0.02, first[1:].shape)
        for name, size in features.GROUP_SIZES.items():
            rows = first[_GROUP_STARTS[name] :][:size]
            if "points" in name or "boxes" in name or name in {"lowest area", "blue crosses"}:
                # Counts start as ramps, so the network begins by knowing their order.
                rows[:] = np.outer(np.linspace(-1, 1, size), rng.normal(0, 0.08, WIDTH))
        first[features.PASSIVES_LEFT : features.YELLOW_DIE] = 0
        self.layers["second"][0] = rng.normal(0, WIDTH**-0.5, _SHAPES["second"])
        self.layers["third"][0] = rng.normal(0, NARROW**-0.5, NARROW)
        self.layers["third"][0, 0] = 1
        self.seen = np.zeros(features.ROW_COUNT, np.bool_)

    def save(self, path: Path) -> None:
        """Replaces the file in one step, so an interruption leaves the last checkpoint whole."""
        draft = path.with_suffix(".draft.npz")
        arrays: dict[str, Any] = {
            "features": feature_hash(),
            "games": self.games,
            "seen": self.seen,
        }
        arrays |= self.layers
        np.savez(draft, **arrays)
        draft.replace(path)

    def load(self, path: Path) -> None:
        try:
            with np.load(path) as file:
                saved = {name: file[name] for name in ("features", "games", "seen", *self.layers)}
        except (ValueError, KeyError, EOFError, BadZipFile) as error:
            raise WeightsError(f"{path} is damaged: move it away to train without it") from error
        if saved["features"] != feature_hash():
            raise WeightsError(f"{path} was made for other features: move it away to start anew")
        self.games, self.seen = int(saved["games"]), saved["seen"]
        for name, layer in self.layers.items():
            layer[:] = saved[name]

    def predict(self, rows: Array) -> Array:
        """Points to come for each sample's feature rows."""
        return self._forward(rows)[2] * OUTPUT_POINTS

    def learn(self, rows: Array, targets: Array, rate: float) -> float:
        """One step of Adam on a batch. Returns its mean squared error, in points."""
        hidden, narrow, output = self._forward(rows)
        error = output - targets / OUTPUT_POINTS
        slope = error / len(error)
        narrow_slope = np.outer(slope, self.layers["third"][0])
        narrow_slope[:, 1:] *= narrow[:, 1:] > 0
        hidden_slope = aligned_zeros(hidden.shape, np.float32)
        np.matmul(narrow_slope, self.layers["second"][0].T, out=hidden_slope)
        gradients = {
            "third": slope @ narrow,
            "second_bias": narrow_slope.sum(axis=0),
            "second": hidden.T @ narrow_slope,
        }
        step = np.float32(rate)
        for name, gradient in gradients.items():
            weights, mean, square = self.layers[name].reshape(3, -1)
            _adam(weights, mean, square, gradient.ravel(), step)
        _learn_first(self.layers["first"], self.seen, rows, hidden, hidden_slope, step)
        return float(error @ slope) * OUTPUT_POINTS**2

    def revive(self, rows: Array, rng: np.random.Generator) -> int:
        """Gives idle second-layer units a fresh start, and counts them. No value changes.

        A unit that has stopped firing gets no gradient, and a long run loses half of them so.
        """
        hidden, narrow, _ = self._forward(rows)
        second, bias, third = (self.layers[name] for name in ("second", "second_bias", "third"))
        idle = np.flatnonzero(np.abs(narrow * third[0]).mean(axis=0) * OUTPUT_POINTS < _IDLE_POINTS)
        for layer in (second, bias, third):
            layer[:2, ..., idle], layer[2, ..., idle] = 0, _GENTLE_START
        second[0][:, idle] = rng.normal(0, WIDTH**-0.5, (WIDTH, len(idle)))
        bias[0, idle] = -np.median(hidden @ second[0][:, idle], axis=0)
        return len(idle)

    def weights(self) -> Weights:
        """Each first-layer unit is scaled so that no position can overflow its 16 bits."""
        first = self.layers["first"][0] * self.seen[:, None]
        peaks = np.maximum.reduceat(np.abs(first), list(_GROUP_STARTS.values()))
        at_once = np.array([_ROWS_AT_ONCE.get(name, 1) for name in _GROUP_STARTS], np.float32)
        scales = np.minimum(_FIRST_SCALE, 32700 / (at_once @ peaks + 1e-6))
        second = self.layers["second"][0] * (_SUM_SCALE / scales)[:, None]
        return Weights(
            _stored(first * scales),
            _stored(second.clip(-32000, 32000)),
            np.rint(self.layers["second_bias"][0] * _SUM_SCALE).astype(int).tolist(),
            np.rint(self.layers["third"][0] * _THIRD_SCALE).astype(int).tolist(),
            self.games,
        )

    def _forward(self, rows: Array) -> tuple[Array, Array, Array]:
        hidden = aligned_zeros((len(rows), WIDTH), np.float32)
        _first_layer(self.layers["first"][0], rows, hidden)
        narrow = hidden @ self.layers["second"][0] + self.layers["second_bias"][0]
        np.maximum(narrow[:, 1:], 0, out=narrow[:, 1:])
        return hidden, narrow, narrow @ self.layers["third"][0]


def _stored(matrix: Array) -> bytes:
    return (np.rint(matrix).astype(np.int32) + OFFSET).astype("<u2").tobytes()


@compiled
def _first_layer(first: Array, rows: Array, hidden: Array) -> None:
    for sample in range(len(rows)):
        units = hidden[sample]
        sum_rows(first, rows[sample], rows.shape[1], units)
        for unit in range(WIDTH):
            units[unit] = max(units[unit], np.float32(0))


@compiled
def _adam(weights: Array, mean: Array, square: Array, gradient: Array, rate: np.float32) -> None:
    one, tiny = np.float32(1), np.float32(1e-20)  # Denormal numbers are slow: stay above them.
    for i in range(len(weights)):
        mean[i] = _MOMENTUM * mean[i] + (one - _MOMENTUM) * gradient[i] + tiny
        square[i] = _SMOOTHING * square[i] + (one - _SMOOTHING) * gradient[i] * gradient[i] + tiny
        weights[i] -= rate * (
            mean[i] / (np.sqrt(square[i]) + _EPSILON) + _WEIGHT_DECAY * weights[i]
        )


@njit(nogil=True, fastmath=True, error_model="numpy")
def _learn_first(
    first: Array, seen: Array, rows: Array, hidden: Array, slope: Array, rate: np.float32
) -> None:
    """A row's gradient is the sum over the samples that use it; unused rows are left alone."""
    users = np.empty((features.ROW_COUNT, len(rows)), np.int16)
    counts = np.zeros(features.ROW_COUNT, np.int64)
    for sample in range(len(rows)):
        units, slopes = hidden[sample], slope[sample]
        for unit in range(WIDTH):
            slopes[unit] = slopes[unit] if units[unit] > 0 else np.float32(0)
        for row in rows[sample]:
            if row:
                users[row, counts[row]] = sample
                counts[row] += 1
    gradient = np.empty(WIDTH, np.float32)
    for row in np.flatnonzero(counts):
        seen[row] = True
        sum_rows(slope, users[row], counts[row], gradient)
        _adam(first[0, row], first[1, row], first[2, row], gradient, rate)
