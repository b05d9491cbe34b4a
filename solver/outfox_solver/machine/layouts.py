"""The records that Python and the compiled adviser exchange in its memory.

Both sides take their offsets from these descriptions.
"""

from enum import IntEnum
from struct import Struct, calcsize
from typing import Any

from outfox_engine import Track
from outfox_engine.rules import PICKS_PER_TURN, ROUNDS

from ..weights_file import WIDTH

AREAS, DICE, MOST_PLAYERS = 5, 6, max(ROUNDS)
MOST_MOVES = 200
"""No position has more legal moves."""
LONGEST_LINE = 80
"""No part of a turn has more moves, as a sheet has fewer boxes."""
MOST_SAMPLES = 96
"""In one call."""
MOST_WORK = 6000
"""The most positions that one search may be asked to value."""
DESK_BYTES = 36 << 20
"""Room for all that the compiled adviser works on, apart from the networks."""

NONE = -1
"""No die, area, choice, track, bonus or move. As an index it reaches a table's spare last place."""
FOR_POINTS, TO_WIN = 0, -1
"""Any other aim is a solo target."""
TIE_BREAK_STEPS = 1024
"""A final sheet's rank is its total times this, plus the points of its best area."""


class Task(IntEnum):
    RATE = 0
    """Fills in a rating for each legal move."""
    STAND = 1
    """Fills in one rating, for the seat as it stands."""
    PLAY_ON = 2
    """Plays the question's line and then on, once for each sample of dice."""
    LEAVE = 3
    """What the line's pick leaves to the other seats."""


class Layout:
    """Each field has a `struct` code. The widest come first, so that all are aligned."""

    def __init__(self, **codes: str) -> None:
        self.codes = codes
        used = calcsize("<" + "".join(codes.values()))
        self.padding = -used % 8
        self.size = used + self.padding
        self._struct = Struct(f"<{''.join(codes.values())}{self.padding}x")
        self._places: dict[str, int | slice] = {}
        self._length = 0
        for name, code in codes.items():
            start, self._length = self._length, self._length + int(code[:-1] or 1)
            self._places[name] = slice(start, self._length) if code[:-1] else start

    def pack(self, **values: Any) -> bytes:
        """What is left out is 0, and so is the end of a sequence that is too short."""
        numbers = [0] * self._length
        for name, value in values.items():
            place = self._places[name]
            if isinstance(place, slice):
                place = slice(place.start, place.start + len(value))
            numbers[place] = value
        return self._struct.pack(*numbers)

    def unpack(self, data: bytes) -> list[dict[str, Any]]:
        """One dictionary for each record in the data."""
        places = self._places.items()
        records = self._struct.iter_unpack(data)
        return [{name: numbers[place] for name, place in places} for numbers in records]


SEAT = Layout(
    marks=f"{AREAS}q",
    key="q",
    lead="d",
    **dict.fromkeys(("value", "mean", "spread"), "i"),
    points=f"{AREAS}h",
    **dict.fromkeys(("order", "pending", "parent", "first", "end", "leaf", "branch", "twin"), "h"),
    dice=f"{DICE}b",
    fields=f"{PICKS_PER_TURN}b",
    owed=f"{AREAS + 1}b",
    left=f"{len(Track)}b",
    earned=f"{len(Track)}b",
    **dict.fromkeys(("foxes", "joker_numbers_spent", "owes", "choosing", "returning"), "b"),
    **dict.fromkeys(("crosses", "cross_area", "cross_value", "hand", "platter", "used"), "b"),
    **dict.fromkeys(("players", "place", "moment", "stage", "picks_watched", "offer"), "b"),
)
"""A sheet with its place in the game. In a search it is also a node, whose `order` is its move.

`owes` is the sum of `owed`. `crosses` counts the further crosses that wait for their boxes.
"""

QUESTION = Layout(
    **dict.fromkeys(("own_luck", "turn_edge", "last_word", "optimism", "trust"), "d"),
    **dict.fromkeys(("aim", "root_margin", "inner_margin", "work", "finish_limit", "epoch"), "q"),
    **dict.fromkeys(("seed", "first_sample", "samples", "throws", "line_length"), "q"),
    line=f"{LONGEST_LINE}h",
)
"""It begins with the table's `Odds`. Calls with the same `epoch` share the endings they find."""

REPLY = Layout(
    spent="q", is_cut_short="q", outcomes=f"{MOST_SAMPLES}i", units=f"{WIDTH}h"
)  # fmt: skip
"""`spent` is the work done, in positions valued. `units` are the last position's first layer."""

RATING = Layout(
    key="q",
    lead="d",
    chance="d",
    centres=f"{MOST_PLAYERS}d",
    variances=f"{MOST_PLAYERS}d",
    means=f"{MOST_PLAYERS}i",
    ranks=f"{MOST_PLAYERS}i",
    **dict.fromkeys(("value", "banked", "is_exact", "line_length"), "i"),
    line=f"{LONGEST_LINE}h",
)
"""A move's best line, and every seat's figures at its end. `key` tells the results apart.

A seat's centre and variance describe its total for a chance. Ranks are given if `is_exact`.
"""

QUESTION_AT = 0
SEATS_AT = QUESTION_AT + QUESTION.size
REPLY_AT = SEATS_AT + (1 + MOST_PLAYERS) * SEAT.size
RATINGS_AT = REPLY_AT + REPLY.size
"""The desk begins with these. The seat that is asked about comes before those of the table."""
