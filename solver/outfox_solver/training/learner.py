"""The network in floating point: gradient steps, and rounding to the integers that play."""

from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numba import njit

from ..features import Features
from ..features.groups import NO_ROW
from ..kernel.vectors import PART, Array, add_rows, aligned_zeros, compiled
from ..machine.images import signed
from ..points import POINT
from ..weights_file import NARROW, OFFSET, OUTPUT_SHIFT, SECOND_SHIFT, WIDTH, Weights, WeightsError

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

_SPREAD_HASTE = 2
"""The spread starts from nothing beside a trained network, so it learns this much faster."""
_SPREAD_SOFTENING = 4.0
"""In points. It keeps a small spread's error from being divided by almost nothing."""


def new_layer(*shape: int) -> Array:
    """Weights, stacked with Adam's two moments: `layer[0]` holds the weights."""
    layer = aligned_zeros((3, *shape), np.float32)
    layer[2] = _GENTLE_START
    return layer


class Head:
    """The second and third layers."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.second, self.bias, self.third = (
            new_layer(WIDTH, NARROW),
            new_layer(NARROW),
            new_layer(NARROW),
        )
        self.second[0] = rng.normal(0, WIDTH**-0.5, (WIDTH, NARROW))
        self.third[0] = rng.normal(0, NARROW**-0.5, NARROW)
        self.third[0, 0] = 1

    def forward(self, hidden: Array) -> tuple[Array, Array]:
        narrow = hidden @ self.second[0] + self.bias[0]
        np.maximum(narrow[:, 1:], 0, out=narrow[:, 1:])
        return narrow, narrow @ self.third[0]

    def narrow_slope(self, narrow: Array, slope: Array) -> Array:
        slopes = np.outer(slope, self.third[0])
        slopes[:, 1:] *= narrow[:, 1:] > 0
        return slopes

    def step(self, hidden: Array, narrow: Array, slopes: Array, slope: Array, rate: float) -> None:
        gradients = (hidden.T @ slopes, slopes.sum(axis=0), narrow.T @ slope)
        for layer, gradient in zip((self.second, self.bias, self.third), gradients, strict=True):
            weights, mean, square = layer.reshape(3, -1)
            adam(weights, mean, square, gradient.ravel(), np.float32(rate))

    def rounded(self, first: bytes, scales: Array, games: int) -> Weights:
        second = self.second[0] * (_SUM_SCALE / scales)[:, None]
        return Weights(
            first,
            stored(second.clip(-32000, 32000)),
            np.rint(self.bias[0] * _SUM_SCALE).astype(int).tolist(),
            np.rint(self.third[0].T.ravel() * _THIRD_SCALE).astype(int).tolist(),
            games,
        )


class Learner:
    """One head learns the points to come. Another learns their spread from the same first layer."""

    def __init__(self, features: Features, rng: np.random.Generator) -> None:
        self.features, self.games = features, 0
        self.first = new_layer(features.groups.row_count, WIDTH)
        self.seen = np.zeros(features.groups.row_count, np.bool_)
        first = self.first[0]
        first[1:] = rng.normal(0, 0.02, first[1:].shape)
        for group in features.groups:
            if group.is_count:
                # Counts start as ramps, so the network begins by knowing their order.
                ramp = np.outer(np.linspace(-1, 1, group.size), rng.normal(0, 0.08, WIDTH))
                first[group.start :][: group.size] = ramp
        first[features.passives_left : features.dice.first_row] = 0
        self.to_come, self.spread = Head(rng), Head(rng)
        self._fixed_rows = 0

    def start_from(self, weights: Weights) -> None:
        first = _numbers(weights.first).reshape(-1, WIDTH)
        self.first[0] = 0
        self.first[0, : len(first)] = first / _FIRST_SCALE
        self.seen = np.any(self.first[0], axis=1)
        self.to_come.second[0] = _numbers(weights.second).reshape(WIDTH, NARROW) / _SECOND_SCALE
        self.to_come.bias[0] = np.array(weights.second_bias) / _SUM_SCALE
        self.to_come.third[0] = np.array(weights.third) / _THIRD_SCALE
        self.games = weights.games

    def add_to(self, weights: Weights) -> None:
        """Keeps this network as it is. Only the spread learns, and any rows that it lacks."""
        self.start_from(weights)
        self._fixed_rows = len(weights.first) // (2 * WIDTH)

    def _layers(self) -> dict[str, Array]:
        layers = {"first": self.first}
        for prefix, head in (("", self.to_come), ("spread_", self.spread)):
            names = (f"{prefix}second", f"{prefix}second_bias", f"{prefix}third")
            layers |= zip(names, (head.second, head.bias, head.third), strict=True)
        return layers

    def save(self, path: Path) -> None:
        """Replaces the file in one step, so an interruption leaves the last checkpoint whole."""
        draft = path.with_suffix(".draft.npz")
        facts: dict[str, Any] = {"features": self.features.digest, "games": self.games}
        facts |= self._layers()
        np.savez(draft, seen=self.seen, **facts)
        draft.replace(path)

    def load(self, path: Path) -> None:
        try:
            with np.load(path) as file:
                saved = dict(file)
            digest, self.games, self.seen = saved["features"], int(saved["games"]), saved["seen"]
        except (ValueError, KeyError, EOFError, BadZipFile) as error:
            raise WeightsError(f"{path} is damaged: move it away to train without it") from error
        if str(digest) not in self.features.known_digests:
            raise WeightsError(f"{path} was made for other features: move it away to start anew")
        for name, layer in self._layers().items():
            layer[:] = saved.get(name, layer)

    def predict(self, rows: Array) -> Array:
        """Points to come for each sample's feature rows."""
        return self.to_come.forward(self.hidden(rows))[1] * OUTPUT_POINTS

    def learn(
        self, rows: Array, targets: Array, rate: float, variances: Array | None = None
    ) -> float:
        """One step of Adam on a batch. Returns its mean squared error, in points."""
        hidden, head = self.hidden(rows), self.to_come
        narrow, output = head.forward(hidden)
        error = output - targets / OUTPUT_POINTS
        slope = error / len(error)
        if variances is not None:
            self._learn_spread(hidden, variances, rate)
        slopes = head.narrow_slope(narrow, slope)
        hidden_slope = aligned_zeros(hidden.shape, np.float32)
        np.matmul(slopes, head.second[0].T, out=hidden_slope)
        if not self._fixed_rows:
            head.step(hidden, narrow, slopes, slope, rate)
        fixed, step = self._fixed_rows, np.float32(rate)
        _learn_first(self.first, fixed, self.seen, rows, hidden, hidden_slope, step)
        return float(error @ slope) * OUTPUT_POINTS**2

    def _learn_spread(self, hidden: Array, variances: Array, rate: float) -> None:
        """The error is that of the square, so the spread settles at the root of the mean."""
        narrow, output = self.spread.forward(hidden)
        size = np.abs(output)
        error = output * size - variances / OUTPUT_POINTS**2
        slope = error / (2 * (size + _SPREAD_SOFTENING / OUTPUT_POINTS) * len(error))
        slopes = self.spread.narrow_slope(narrow, slope)
        self.spread.step(hidden, narrow, slopes, slope, rate * _SPREAD_HASTE)

    def revive(self, rows: Array, rng: np.random.Generator) -> int:
        """Gives idle second-layer units a fresh start, and counts them. No value changes.

        A unit that has stopped firing gets no gradient, and a long run loses half of them so.
        """
        hidden, head = self.hidden(rows), self.to_come
        shares = np.abs(head.forward(hidden)[0] * head.third[0]).mean(axis=0) * OUTPUT_POINTS
        idle = np.flatnonzero(shares < _IDLE_POINTS)
        for layer in (head.second, head.bias, head.third):
            layer[:2, ..., idle], layer[2, ..., idle] = 0, _GENTLE_START
        head.second[0][:, idle] = rng.normal(0, WIDTH**-0.5, (WIDTH, len(idle)))
        head.bias[0, idle] = -np.median(hidden @ head.second[0][:, idle], axis=0)
        return len(idle)

    def weights(self, step: int = 1) -> Weights:
        """The first layer is rounded to multiples of `step`."""
        first, scales = self._first_with_scales()
        numbers = np.rint(first * scales / step) * step
        return self.to_come.rounded(stored(numbers), scales, self.games)

    def rounded(self, head: Head) -> Weights:
        """The weights of a further head on this first layer."""
        return head.rounded(b"", self._first_with_scales()[1], self.games)

    def _first_with_scales(self) -> tuple[Array, Array]:
        """Each first-layer unit is scaled so that no position can overflow its 16 bits."""
        first, groups = self.first[0] * self.seen[:, None], self.features.groups
        if self._fixed_rows:
            return first, np.full(WIDTH, _FIRST_SCALE)
        peaks = np.maximum.reduceat(np.abs(first), [group.start for group in groups])
        at_once = np.array([group.at_once for group in groups], np.float32)
        return first, np.minimum(_FIRST_SCALE, 32700 / (at_once @ peaks + 1e-6))

    def hidden(self, rows: Array) -> Array:
        hidden = aligned_zeros((len(rows), WIDTH), np.float32)
        _first_layer(self.first[0], rows, hidden)
        return hidden


def _numbers(weights: bytes) -> Array:
    return np.frombuffer(signed(weights), np.int16)


def stored(matrix: Array) -> bytes:
    return (np.rint(matrix).astype(np.int32) + OFFSET).astype("<u2").tobytes()


@compiled
def _first_layer(first: Array, rows: Array, hidden: Array) -> None:
    """It goes through the batch once for each part of a row, as one part stays in the cache."""
    for at in range(0, WIDTH, PART):
        for sample in range(len(rows)):
            count = rows.shape[1]
            while rows[sample, count - 1] == NO_ROW:
                count -= 1
            add_rows(first, rows[sample], None, count, hidden[sample], at)
    for units in hidden:
        for unit in range(WIDTH):
            units[unit] = max(units[unit], np.float32(0))


@compiled
def adam(weights: Array, mean: Array, square: Array, gradient: Array, rate: np.float32) -> None:
    one, tiny = np.float32(1), np.float32(1e-20)  # Denormal numbers are slow: stay above them.
    for i in range(len(weights)):
        mean[i] = _MOMENTUM * mean[i] + (one - _MOMENTUM) * gradient[i] + tiny
        square[i] = _SMOOTHING * square[i] + (one - _SMOOTHING) * gradient[i] * gradient[i] + tiny
        weights[i] -= rate * (
            mean[i] / (np.sqrt(square[i]) + _EPSILON) + _WEIGHT_DECAY * weights[i]
        )


@njit(nogil=True, fastmath=True, error_model="numpy")
def _learn_first(
    first: Array,
    fixed: int,
    seen: Array,
    rows: Array,
    hidden: Array,
    slope: Array,
    rate: np.float32,
) -> None:
    """A row's gradient is the sum over the samples that use it; unused rows are left alone."""
    users = np.empty((len(seen), len(rows)), np.int16)
    counts = np.zeros(len(seen), np.int64)
    for sample in range(len(rows)):
        units, slopes = hidden[sample], slope[sample]
        for unit in range(WIDTH):
            slopes[unit] = slopes[unit] if units[unit] > 0 else np.float32(0)
        for row in rows[sample]:
            if row != NO_ROW and row >= fixed:
                users[row, counts[row]] = sample
                counts[row] += 1
    used = np.flatnonzero(counts)
    gradients = np.empty((len(used), WIDTH), np.float32)
    for at in range(0, WIDTH, PART):
        for index, row in enumerate(used):
            add_rows(slope, users[row], None, counts[row], gradients[index], at)
    for index, row in enumerate(used):
        seen[row] = True
        adam(first[0, row], first[1, row], first[2, row], gradients[index], rate)
