"""Remembers a number for each position that was met lately.

A table is an array whose length is a power of two. An entry holds the high bits of a key above the
number, and a newer entry takes the place of an older one.
"""

from outfox_engine import Track
from outfox_engine.rules import PICKS_PER_TURN

from ..features import FIRST_THROW
from ..machine.layouts import AREAS, DICE
from .tables import Tables
from .vectors import Array, Struct, compiled, widened

_NUMBER_BITS = 22
UNKNOWN = -(1 << _NUMBER_BITS - 1)
_ODD_MULTIPLIER = 0x2545F4914F6CDD1D
_TRACKS = len(Track)


@compiled
def mixed(key: int, number: int) -> int:
    product = (key ^ number) * _ODD_MULTIPLIER
    return product ^ product >> 32 & 0xFFFFFFFF


@compiled
def recall(table: Array, place: int, key: int) -> int:
    entry: int = table[place & len(table) - 1]
    is_same = (entry ^ key) >> _NUMBER_BITS == 0
    return (entry & (1 << _NUMBER_BITS) - 1) + UNKNOWN if is_same else UNKNOWN


@compiled
def store(table: Array, place: int, key: int, number: int) -> None:
    table[place & len(table) - 1] = key >> _NUMBER_BITS << _NUMBER_BITS | number - UNKNOWN


@compiled
def key_of_position(seat: Struct) -> int:
    """It is equal for seats that the network cannot tell apart, or that stand alike."""
    key = _key_of_reserves(seat)
    for area in range(AREAS):
        key = mixed(key, seat.marks[area])
    return mixed(key, _turn_of(seat)) if seat.stage > FIRST_THROW else key


@compiled
def key_of_ending(game: Tables, seat: Struct) -> int:
    """It leaves out what can no longer change a score, such as the order of a row's numbers."""
    key = _key_of_reserves(seat)
    for area in range(AREAS):
        key = mixed(key, game.summaries[area].of(seat.marks[area]))
    return mixed(key, _turn_of(seat))


@compiled
def _key_of_reserves(seat: Struct) -> int:
    actions = clock = widened(0)
    for track in range(_TRACKS):
        actions = actions << 16 | seat.left[track] << 8 | seat.earned[track]
    for area in range(AREAS + 1):
        clock = clock << 4 | seat.owed[area]
    clock = clock << 12 | seat.foxes << 8 | seat.joker_numbers_spent << 1 | seat.choosing
    clock = clock << 16 | seat.players << 12 | seat.place << 8 | seat.moment << 3 | seat.stage
    return mixed(mixed(widened(_ODD_MULTIPLIER), actions), clock)


@compiled
def _turn_of(seat: Struct) -> int:
    turn = widened(seat.crosses) << 4 | seat.cross_value << 1 | seat.returning
    for die in range(DICE):
        turn = turn << 3 | (0 if seat.hand >> die & 1 else seat.dice[die])
    for field in range(PICKS_PER_TURN):
        turn = turn << 3 | seat.fields[field] + 1
    return int(((turn << DICE | seat.hand) << DICE | seat.platter) << DICE | seat.used)
