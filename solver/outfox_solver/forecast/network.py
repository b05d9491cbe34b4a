"""The forecast's layers, which read the units of the adviser's first layer, and their file.

As in the adviser's network, weights are whole numbers and each row is packed into one big integer.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from itertools import compress, pairwise
from math import tanh
from operator import mul
from struct import Struct, pack, unpack
from typing import NamedTuple

from ..weights_file import OFFSET, WeightsError

VERSION = 1
ONE = 1024
"""Weights and units are whole numbers of this fraction of 1."""
_LANE_MIDDLE = 1 << 63
"""A lane of 64 bits holds its sum plus this, so that it never borrows from its neighbour."""


class ForecastWeights(NamedTuple):
    adviser: str
    """The digest of the first layer whose units they were trained on."""
    widths: tuple[int, ...]
    """The number of inputs, and then of each layer's units."""
    numbers: bytes
    """For each layer a row of biases and a row for each input, stored as the adviser's are."""


class ForecastNetwork:
    def __init__(self, weights: ForecastWeights) -> None:
        numbers, start = unpack(f"<{len(weights.numbers) // 2}H", weights.numbers), 0
        self._layers: list[_Layer] = []
        for inputs, width in pairwise(weights.widths):
            end = start + (inputs + 1) * width
            self._layers.append(_Layer(numbers[start:end], width))
            start = end

    def shares(self, units: Sequence[int]) -> list[float]:
        """For each quantity, the share of the way from its floor to its ceiling."""
        *hidden, last = self._layers
        for layer in hidden:
            units = [max(level, 0) for level in layer.levels(units)]
        return [(1 + tanh(level / ONE)) / 2 for level in last.levels(units)]


class _Layer:
    def __init__(self, numbers: Sequence[int], width: int) -> None:
        def packed(row: Sequence[int]) -> int:
            return int.from_bytes(pack(f"<{width}Q", *row), "little")

        offset = packed([OFFSET] * width)
        biases, *self._rows = (
            packed(numbers[at : at + width]) - offset for at in range(0, len(numbers), width)
        )
        self._start = packed([_LANE_MIDDLE + ONE // 2] * width) + biases * ONE
        self._lanes = Struct(f"<{width}Q")

    def levels(self, units: Sequence[int]) -> list[int]:
        sums: int = sum(map(mul, filter(None, units), compress(self._rows, units)), self._start)
        lanes = self._lanes.unpack(sums.to_bytes(self._lanes.size, "little"))
        return [(lane - _LANE_MIDDLE) // ONE for lane in lanes]


def format_forecasts(networks: Mapping[str, ForecastWeights]) -> bytes:
    """One file for all tables, so that a player who has fetched it has every forecast offline."""
    shapes = {name: [each.adviser, each.widths] for name, each in networks.items()}
    numbers = b"".join(each.numbers for each in networks.values())
    header = json.dumps({"version": VERSION, "networks": shapes})
    return header.encode() + b"\n" + zlib.compress(numbers[::2] + numbers[1::2], 9)


def parse_forecasts(data: bytes) -> dict[str, ForecastWeights]:
    """By the name of the adviser's network that each one reads. Raises `WeightsError`."""
    line, _, body = data.partition(b"\n")
    try:
        header, planes = json.loads(line), zlib.decompress(body)
        version, shapes = header["version"], header["networks"]
    except (ValueError, KeyError, TypeError, zlib.error) as error:
        raise WeightsError("the forecast's weights are damaged or cut off") from error
    if version != VERSION:
        raise WeightsError(f"the forecast's weights are version {version}, not {VERSION}")
    numbers, half = bytearray(len(planes)), len(planes) // 2
    numbers[::2], numbers[1::2] = planes[:half], planes[half:]
    networks, start = {}, 0
    for name, (adviser, widths) in shapes.items():
        end = start + 2 * sum((inputs + 1) * width for inputs, width in pairwise(widths))
        networks[name] = ForecastWeights(adviser, tuple(widths), bytes(numbers[start:end]))
        start = end
    return networks
