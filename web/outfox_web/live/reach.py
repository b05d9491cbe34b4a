"""How a relay is doing, what its refusals mean, and how long it is then left alone."""

import re
import time
from collections.abc import Callable, MutableMapping
from enum import Enum
from typing import NamedTuple

from outfox_engine.language import N_

_MINUTE = 60
_HOUR = 60 * _MINUTE


class Reach(Enum):
    """Each has words for one relay, and a sentence for when no relay does better.

    After the first two come the troubles, with those first that a player can best act on.
    """

    CONNECTED = N_("connected"), ""
    """It has this device's letter, and has shown it."""
    TRYING = N_("connecting"), ""
    WRONG_CLOCK = (
        N_("refuses this device’s time"),
        N_("This device’s clock is wrong, so no relay takes its moves. Correct it."),
    )
    RATE_LIMITED = N_("asks for a minute’s rest"), N_("The relays ask for a minute’s rest.")
    BANNED = N_("has banned this network"), N_("The relays have banned this network for a while.")
    RESTRICTED = N_("is closed to Outfox"), N_("The relays are closed to Outfox.")
    TOO_LARGE = (
        N_("finds the messages too long"),
        N_("This game has grown too long for the relays."),
    )
    FORGETFUL = N_("does not keep messages"), N_("The relays do not keep your moves.")
    """It says that it has taken a letter, and then does not show it."""
    REFUSING = N_("refuses messages"), N_("The relays refuse your moves.")
    SILENT = N_("has stopped answering"), N_("The relays have stopped answering.")
    UNREACHABLE = N_("not reached"), N_("No relay can be reached.")

    def __init__(self, label: str, trouble: str) -> None:
        self.label, self.trouble = label, trouble


# NIP-01 names the prefixes. The other words are those of strfry, khatru and nostr-rs-relay.
_REASONS = {
    Reach.RATE_LIMITED: re.compile("^rate-limited:"),
    Reach.BANNED: re.compile("^banned:"),
    Reach.RESTRICTED: re.compile("^(blocked|pow|restricted|auth-required):"),
    Reach.WRONG_CLOCK: re.compile("created_at|creation date|in the future|too old"),
    Reach.TOO_LARGE: re.compile("too (large|big|long)"),
}
REST_SECONDS = {
    Reach.RATE_LIMITED: _MINUTE,
    Reach.BANNED: _HOUR,
    Reach.RESTRICTED: _HOUR,
    Reach.WRONG_CLOCK: _MINUTE,
    Reach.TOO_LARGE: _HOUR,
}


def meaning_of(reason: str) -> Reach:
    return next((each for each in _REASONS if _REASONS[each].search(reason)), Reach.REFUSING)


class Pause(NamedTuple):
    began: float = 0
    seconds: float = 0

    def lasts_at(self, now: float) -> bool:
        """A clock that is put back ends the pause, and does not draw it out."""
        return self.began <= now < self.began + self.seconds


class Rests:
    """The relays that have asked to be left alone, for all tables and tabs and over a reload."""

    def __init__(
        self, stored: MutableMapping[str, str], clock: Callable[[], float] = time.time
    ) -> None:
        self.clock = clock
        self._stored = stored
        self._in_memory: dict[str, float] = {}
        """In case the storage is full."""

    def begin(self, address: str, kind: int, cause: Reach) -> None:
        """Nothing happens unless the cause concerns more than one table."""
        if slot := _slots(address, kind).get(cause):
            self._in_memory[slot] = now = self.clock()
            self._stored[slot] = str(int(now))

    def cause(self, address: str, kind: int) -> Reach | None:
        """Why nothing about this kind of event may be sent to the relay now."""
        for cause, slot in _slots(address, kind).items():
            stored = self._stored.get(slot, "")
            began = max(self._in_memory.get(slot, 0), int(stored) if stored.isdecimal() else 0)
            if began and Pause(began, REST_SECONDS[cause]).lasts_at(self.clock()):
                return cause
        return None


def _slots(address: str, kind: int) -> dict[Reach, str]:
    """A relay that restricts the kind of an old table may well serve the new ones."""
    return {
        Reach.BANNED: f"banned {address}",
        Reach.RESTRICTED: f"restricted {address} {kind}",
        Reach.RATE_LIMITED: f"rate-limited {address}",
    }
