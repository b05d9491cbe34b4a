"""The file that holds a network's integer weights: a line of JSON, then compressed numbers."""

import json
import zlib
from hashlib import sha256
from typing import NamedTuple

from .features import Features

VERSION = 1
WIDTH = 384
"""Units in the first hidden layer."""
NARROW = 32
"""Units in the second. The first of them has no ReLU: it is a linear path to the output."""
SECOND_SHIFT, OUTPUT_SHIFT = 10, 15
"""The bits that are dropped from the sums of the second and the third layer."""
OFFSET = 0x8080
"""Added to each stored weight, so that the high bytes of small weights agree and compress."""


class WeightsError(ValueError):
    """The weights are damaged, or were made for another version of the adviser."""


class Weights(NamedTuple):
    """Matrices are row by row, as little-endian 16-bit numbers plus `OFFSET`."""

    first: bytes
    """A row of `WIDTH` for each feature. A further head has none, as it reads its network's."""
    second: bytes
    """A row of `NARROW` for each unit of the first layer."""
    second_bias: list[int]
    third: list[int]
    """`NARROW` for each output."""
    games: int
    """How many games of self-play went into them."""


def format_weights(weights: Weights, features: Features) -> bytes:
    return _format(weights, features.digest)


def format_head(head: Weights, network: Weights) -> bytes:
    return _format(head, first_layer_digest(network))


def parse_weights(data: bytes, features: Features) -> Weights:
    return _parse(data, features.known_digests, features.groups.row_count)


def parse_head(data: bytes, network: Weights) -> Weights:
    """Another second and third layer for the first one of `network`."""
    return _parse(data, [first_layer_digest(network)], rows=0)


def first_layer_digest(network: Weights) -> str:
    return sha256(network.first).hexdigest()[:16]


def _format(weights: Weights, digest: str) -> bytes:
    header = {
        "version": VERSION,
        "features": digest,
        "games": weights.games,
        "second_bias": weights.second_bias,
        "third": weights.third,
    }
    numbers = weights.first + weights.second
    return json.dumps(header).encode() + b"\n" + zlib.compress(numbers[::2] + numbers[1::2], 9)


def _parse(data: bytes, digests: list[str], rows: int) -> Weights:
    line, _, body = data.partition(b"\n")
    try:
        header = json.loads(line)
        version, digest = header["version"], header["features"]
    except (ValueError, KeyError, TypeError) as error:
        raise WeightsError("this is not a file of Outfox weights") from error
    if version != VERSION or digest not in digests:
        raise WeightsError(
            f"the weights are version {version} for features {digest}, but this adviser "
            f"needs version {VERSION} for features {digests[0]}: run `outfox train`"
        )
    count = (rows + NARROW) * WIDTH
    numbers = bytearray(2 * count)
    try:
        planes = zlib.decompress(body)
        numbers[::2], numbers[1::2] = planes[:count], planes[count:]
        second_at = 2 * rows * WIDTH
        first, second = bytes(numbers[:second_at]), bytes(numbers[second_at:])
        return Weights(first, second, header["second_bias"], header["third"], header["games"])
    except (zlib.error, ValueError, KeyError) as error:
        raise WeightsError("the weights are damaged or cut off") from error
