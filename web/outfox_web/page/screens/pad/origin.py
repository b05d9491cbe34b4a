"""How a game that was started for a hint remembers its pad."""

from typing import NamedTuple

from outfox_web.meta import Meta

OPEN_PAD = "open_pad"
"""In the settings: the id of the pad that is on the screen."""


class Origin(NamedTuple):
    pad: str
    """The pad's id."""
    entries: int
    """How many the pad had. The game's moves fit the pad only while it has no more."""
    seat: int
    """Who asked."""
    first_seat: int
    """The seat on the pad of the game's first sheet."""
    displaced: str
    """The id of the game that was on the table."""
    laid_out: int = 0
    """How many events the game began with. It is worth keeping only once it has more."""


def origin_of(meta: Meta) -> Origin | None:
    match [(meta.pad or {}).get(name) for name in Origin._fields]:
        case [str(pad), int(entries), int(seat), int(first_seat), str(displaced), _laid_out]:
            return Origin(pad, entries, seat, first_seat, displaced)
    return None
