"""The value network in pure Python and whole numbers, so every machine gets the same answer.

Each row of weights is packed into one big integer, with a lane of bits for each unit. One addition
then adds a whole row, and a mask does the ReLU of a whole layer.
"""

from collections.abc import Iterable
from itertools import compress
from operator import mul
from struct import Struct

from .weights_file import NARROW, OFFSET, WIDTH, Weights

SECOND_SHIFT = 10
OUTPUT_SHIFT = 15


def _in_every_lane(value: int, lanes: int, size: int) -> int:
    return int.from_bytes(value.to_bytes(size, "little") * lanes, "little")


# A lane holds its sum plus half its range, so the top bit says that the sum is not negative.
_FIRST_TOPS = _in_every_lane(1 << 15, WIDTH, 2)
_SECOND_TOPS = _in_every_lane(1 << 31, NARROW, 4)
_SECOND_KEPT = _in_every_lane((1 << 31) - (1 << SECOND_SHIFT), NARROW, 4)
_unpack_first = Struct(f"<{WIDTH}H").unpack
_unpack_second = Struct(f"<{NARROW}I").unpack


def _packed_rows(numbers: bytes, lanes: int, size: int) -> list[int]:
    """Spreads 16-bit numbers over lanes of `size` bytes, and takes their offset away."""
    spread = bytearray(len(numbers) // 2 * size)
    spread[::size], spread[1::size] = numbers[::2], numbers[1::2]
    offset, length = _in_every_lane(OFFSET, lanes, size), lanes * size
    return [
        int.from_bytes(spread[start : start + length], "little") - offset
        for start in range(0, len(spread), length)
    ]


class Head:
    """The second and third layers, which turn the first one's units into a number of `POINT`s."""

    def __init__(self, weights: Weights) -> None:
        self._second = _packed_rows(weights.second, NARROW, 4)
        self._second_bias = _SECOND_TOPS + sum(
            bias << 32 * lane for lane, bias in enumerate(weights.second_bias)
        )
        starts = range(0, len(weights.third), NARROW)
        self._third = [[0, *weights.third[start + 1 : start + NARROW]] for start in starts]
        self._linear = weights.third[::NARROW]

    def __call__(self, hidden: tuple[int, ...], which: int = 0) -> int:
        """A head may have several outputs."""
        products = map(mul, filter(None, hidden), compress(self._second, hidden))
        second: int = sum(products, self._second_bias)
        tops = second & _SECOND_TOPS
        kept = (second & tops - (tops >> 31) & _SECOND_KEPT) >> SECOND_SHIFT
        narrow = _unpack_second(kept.to_bytes(4 * NARROW, "little"))

        linear = (second & 0xFFFFFFFF) - (1 << 31) >> SECOND_SHIFT
        output: int = sum(map(mul, narrow, self._third[which]), linear * self._linear[which])
        return output >> OUTPUT_SHIFT


class Network:
    """Predicts the points that a seat has still to come and, given those weights, their spread."""

    def __init__(self, weights: Weights, spread: Weights | None = None) -> None:
        self._first = _packed_rows(weights.first, WIDTH, 2)
        self.to_come = Head(weights)
        self.spread = Head(spread) if spread else None

    def sum_of(self, rows: Iterable[int]) -> int:
        """These rows of the first layer, packed. Such sums can be kept and added to each other."""
        return sum(map(self._first.__getitem__, filter(None, rows)))

    @staticmethod
    def hidden(sums: Iterable[int]) -> tuple[int, ...]:
        """The first layer's units, from the sums of all of a position's rows."""
        first = sum(sums, _FIRST_TOPS)
        tops = first & _FIRST_TOPS
        return _unpack_first((first & tops - (tops >> 15)).to_bytes(2 * WIDTH, "little"))
