"""The file that holds a network's integer weights: a line of JSON, then compressed numbers."""

import json
import zlib
from hashlib import sha256
from typing import NamedTuple

from . import features

VERSION = 1
WIDTH = 384
"""Units in the first hidden layer."""
NARROW = 32
"""Units in the second. The first of them has no ReLU: it is a linear path to the output."""
OFFSET = 0x8080
"""Added to each stored weight, so that the high bytes of small weights agree and compress."""


class WeightsError(ValueError):
    """The weights are damaged, or were made for another version of the adviser."""


class Weights(NamedTuple):
    """Matrices are row by row, as little-endian 16-bit numbers plus `OFFSET`."""

    first: bytes
    """A row of `WIDTH` for each feature."""
    second: bytes
    """A row of `NARROW` for each unit of the first layer."""
    second_bias: list[int]
    third: list[int]
    games: int
    """How many games of self-play went into them."""


def feature_hash() -> str:
    """Changes with the network's shape, the feature groups, or the rows of a sample position."""
    sample = (
        features.yellow_rows(0x4A13),
        features.blue_rows(0x0D64),
        features.progress_rows(3, 6, 5, 2),
        features.score_rows(27, 19, 6, 2),
        features.reserve_rows(2, 1, 1, 0),
        features.clock_rows(3, 1, 7, features.THIRD_THROW, 0),
        features.dice_rows((4, 2, 5, 3, 1, 6), 8, 0, 1, (0x4A13, 0x0D64, 3, 6, 2)),
    )
    return sha256(json.dumps([WIDTH, NARROW, features.GROUP_SIZES, sample]).encode()).hexdigest()[
        :16
    ]


def format_weights(weights: Weights) -> bytes:
    header = {
        "version": VERSION,
        "features": feature_hash(),
        "games": weights.games,
        "second_bias": weights.second_bias,
        "third": weights.third,
    }
    numbers = weights.first + weights.second
    return json.dumps(header).encode() + b"\n" + zlib.compress(numbers[::2] + numbers[1::2], 9)


def parse_weights(data: bytes) -> Weights:
    line, _, body = data.partition(b"\n")
    try:
        header = json.loads(line)
        made_for = header["version"], header["features"]
    except (ValueError, KeyError, TypeError) as error:
        raise WeightsError("this is not a file of Outfox weights") from error
    if made_for != (VERSION, feature_hash()):
        raise WeightsError(
            f"the weights are version {made_for[0]} for features {made_for[1]}, but this adviser "
            f"needs version {VERSION} for features {feature_hash()}: run `outfox train`"
        )
    count = (features.ROW_COUNT + NARROW) * WIDTH
    numbers = bytearray(2 * count)
    try:
        planes = zlib.decompress(body)
        numbers[::2], numbers[1::2] = planes[:count], planes[count:]
        second_at = 2 * features.ROW_COUNT * WIDTH
        first, second = bytes(numbers[:second_at]), bytes(numbers[second_at:])
        return Weights(first, second, header["second_bias"], header["third"], header["games"])
    except (zlib.error, ValueError, KeyError) as error:
        raise WeightsError("the weights are damaged or cut off") from error
