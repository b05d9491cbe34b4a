"""A network's weights as they lie in the compiled adviser's memory."""

from array import array
from struct import pack

from ..aims.chance import RUNGS
from ..weights_file import NARROW, OFFSET, WIDTH, Weights

_HEADER_BYTES = 64
"""A whole cache line, so that every row of weights begins on one."""


def network_image(number: int, weights: Weights, further: Weights | None = None) -> bytes:
    """`kernel.evaluation.network_type` reads this. `number` tells a desk's networks apart."""
    header = pack("<2q", number, 2 if further else 1).ljust(_HEADER_BYTES, b"\0")
    return header + _head(weights) + _head(further or weights) + signed(weights.first)


def signed(stored: bytes) -> bytes:
    """Takes `OFFSET` from every 16-bit number at once, by treating them as one long integer."""

    def repeated(number: int) -> int:
        return int.from_bytes(pack("<H", number) * (len(stored) // 2), "little")

    numbers, tops = int.from_bytes(stored, "little"), repeated(0x8000)
    shifted = (numbers & ~tops) + repeated(0x10000 - OFFSET) ^ numbers & tops
    return shifted.to_bytes(len(stored), "little")


def _head(weights: Weights) -> bytes:
    """Each two rows of the second layer are interleaved: see `kernel.vectors.second_layer`."""
    rows = array("h", signed(weights.second))
    paired = rows[:]
    for unit in range(WIDTH):
        start = unit // 2 * 2 * NARROW + unit % 2
        paired[start : start + 2 * NARROW - 1 : 2] = rows[unit * NARROW : (unit + 1) * NARROW]
    third = array("q", weights.third).tobytes().ljust(8 * RUNGS * NARROW, b"\0")
    return paired.tobytes() + array("q", weights.second_bias).tobytes() + third
