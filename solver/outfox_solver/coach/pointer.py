"""What a reason names on the board. The page uses this module too, so it loads no network."""

from collections.abc import Iterable
from typing import NamedTuple

from outfox_engine import AnyArea, AnyDie, Prize, Track
from outfox_engine.bonuses import TrackPrize

Part = AnyDie | Track | Prize | TrackPrize | tuple[AnyArea, int]


class Pointer(NamedTuple):
    """It holds plain numbers and names, so that it can pass from the worker to the page."""

    dice: tuple[int, ...] = ()
    boxes: tuple[tuple[int, ...], ...] = ()
    """Each is an area and a box."""
    prizes: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()

    @classmethod
    def at(cls, named: Iterable[Part]) -> "Pointer":
        parts = list(named)
        return cls(
            tuple(int(part) for part in parts if isinstance(part, AnyDie)),
            tuple((int(part[0]), part[1]) for part in parts if type(part) is tuple),
            tuple(part.name for part in parts if isinstance(part, Prize | TrackPrize)),
            tuple(part.key for part in parts if isinstance(part, Track)),
        )


NOWHERE = Pointer()
