"""The addresses of the relays that carry a table's messages."""

import re

from outfox_engine.errors import quoted
from outfox_engine.language import _

MOST_RELAYS = 6

_ADDRESS = re.compile(r"wss?://[a-z0-9.-]{1,80}(:[0-9]{1,5})?(/[\w./-]{0,40})?", re.ASCII)


def is_relay_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def parse_relays(text: str) -> tuple[str, ...]:
    """The addresses in a list that a person typed. Raises `ValueError` with the reason."""
    addresses = tuple(dict.fromkeys(text.replace(",", " ").split()))
    for address in addresses:
        if not is_relay_address(address):
            reason = _("{text} is not the address of a relay. One looks like {example}")
            raise ValueError(reason.format(text=quoted(address), example="wss://relay.example.org"))
    if len(addresses) > MOST_RELAYS:
        raise ValueError(_("A table uses at most {count} relays.").format(count=MOST_RELAYS))
    return addresses
