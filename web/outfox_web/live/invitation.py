"""What is settled when a table is opened. Every device has the same invitation, from the link."""

from __future__ import annotations

import re
import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from outfox_engine import GAMES
from outfox_engine.errors import TooNewError, quoted
from outfox_engine.language import _
from outfox_engine.record import tidy
from outfox_engine.rules import ROUNDS, Rules
from outfox_web.meta import LEVELS
from outfox_web.storage.formats import compact

TABLE_SIZES = range(2, max(ROUNDS) + 1)
KEY = re.compile("[0-9a-f]{64}")
"""A table's key, a device's secret and a device's public name all have this form."""
VERSION = 2
"""Of a new table. Version 1 differs in its letters and its logs: see docs/live-protocol.md."""
KIND = 36627
"""Of the Nostr events that carry letters. A relay keeps the latest of each author and topic."""

_FIRST_KIND = 30078
_MOST_RELAYS = 6
_NAME = re.compile(r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,40}")
_ADDRESS = re.compile(r"wss?://[a-z0-9.-]{1,80}(:[0-9]{1,5})?(/[\w./-]{0,40})?", re.ASCII)


def new_key() -> str:
    return secrets.token_hex(32)


def is_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and text == tidy(text)


def parse_relays(text: str) -> tuple[str, ...]:
    """The addresses in a list that a person typed. Raises `ValueError` with the reason."""
    addresses = tuple(dict.fromkeys(text.replace(",", " ").split()))
    for address in addresses:
        if not _ADDRESS.fullmatch(address):
            reason = _("{text} is not the address of a relay. One looks like {example}")
            raise ValueError(reason.format(text=quoted(address), example="wss://relay.example.org"))
    if len(addresses) > _MOST_RELAYS:
        raise ValueError(_("A table uses at most {count} relays.").format(count=_MOST_RELAYS))
    return addresses


class Seat(NamedTuple):
    name: str = ""
    holder: str = ""
    """The public key of a device, or a computer's level. An open seat has neither."""

    @property
    def device(self) -> str | None:
        return None if self.level else self.holder or None

    @property
    def level(self) -> str | None:
        return self.holder if self.holder in LEVELS else None

    @property
    def is_taken(self) -> bool:
        return is_name(self.name) and bool(self.level or KEY.fullmatch(self.holder))


@dataclass(frozen=True)
class Invitation:
    rules: Rules
    seats: tuple[Seat, ...]
    relays: tuple[str, ...]
    """With none, the players send each other links."""
    hints: bool = False
    real_dice: bool = False
    key: str = field(default_factory=new_key, repr=False)
    """Encrypts all that the devices tell each other."""
    number: int = 1
    """Counts the games that were played with this key."""
    version: int = VERSION

    @property
    def kinds(self) -> tuple[int, ...]:
        """A device at a table of version 1 may read only the first, which relays may hide."""
        return (_FIRST_KIND, KIND) if self.version == 1 else (KIND,)

    @cached_property
    def topic(self) -> str:
        """The table's public name. It gives nothing away, and differs if any detail does."""
        return sha256(compact(self.to_json()).encode()).hexdigest()

    def rematch(self, seats: tuple[Seat, ...]) -> Invitation:
        """The next game for those who ended this one. The second of them starts."""
        return replace(self, seats=(*seats[1:], seats[0]), number=self.number + 1)

    def to_json(self) -> list[object]:
        seats, relays = [list(seat) for seat in self.seats], list(self.relays)
        terms = [self.rules.key, seats, relays, self.hints, self.real_dice, self.key, self.number]
        return terms if self.version == 1 else [*terms, self.version]

    @classmethod
    def from_json(cls, value: object) -> Invitation:
        """Raises `TooNewError`, or else `ValueError` unless every detail is sound."""
        version = 1
        if isinstance(value, list) and value[7:] == [VERSION]:
            value, version = value[:7], VERSION
        match value:
            case [str(game), [*seats], [*relays], bool(hints), bool(real), str(key), int(number)]:
                if game not in GAMES:
                    raise TooNewError(game)
                seating, addresses = tuple(map(_seat_from_json, seats)), tuple(map(str, relays))
                are_relays = len(relays) <= _MOST_RELAYS and all(map(_ADDRESS.fullmatch, addresses))
                if KEY.fullmatch(key) and _can_play(seating) and are_relays:
                    return cls(GAMES[game], seating, addresses, hints, real, key, number, version)
        raise ValueError("not an invitation")


def devices_of(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """The devices at the table, in seat order."""
    return tuple(seat.device for seat in seats if seat.device)


def _can_play(seats: tuple[Seat, ...]) -> bool:
    devices = devices_of(seats)
    return len(seats) in TABLE_SIZES and 0 < len(devices) == len(set(devices))


def _seat_from_json(value: object) -> Seat:
    match value:
        case [str(name), str(holder)] if (seat := Seat(name, holder)).is_taken or seat == Seat():
            return seat
    raise ValueError("not a seat")
