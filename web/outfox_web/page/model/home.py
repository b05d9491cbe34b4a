"""What the home screen shows of a player's affairs, even before Python has started."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Card:
    """Something that waits for the player. Its texts are translated already.

    Home shows the cards of the last visit until Python has started, so give those of the coming
    days too. Of the cards with one key, it shows the first that holds today.
    """

    key: str
    title: str
    detail: str
    address: str
    """Where a touch leads: a key of `App.addresses`, and perhaps a slash and a text."""
    icon: str
    order: int = 50
    first_day: date = date.min
    last_day: date = date.max
