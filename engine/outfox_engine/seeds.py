"""Seeded dice. A seed gives the same dice for ever: nothing here may change.

Each throw has a hash of its own, and each die its own bytes of that hash. So no choice, reroll or
undo shifts any other die.
"""

from hashlib import sha256

from .events import Platter, Roll
from .layout import DICE, Die
from .position import Position
from .turns import Phase


def seeded_values(seed: str, round: int, turn: int, pick: int, rerolls: int) -> tuple[int, ...]:  # noqa: A002
    """What each die shows if it is part of this throw. Only `round` counts from 1."""
    return tuple(draw % 6 + 1 for draw in _draws(f"roll {round} {turn} {pick} {rerolls} {seed}"))


def seeded_tie_order(seed: str, round: int, turn: int) -> tuple[Die, ...]:  # noqa: A002
    """Among dice of equal value, the earlier in this order goes to the platter."""
    return tuple(sorted(DICE, key=_draws(f"platter {round} {turn} {seed}").__getitem__))


def seeded_event(seed: str, position: Position) -> Roll | Platter:
    """The throw or platter that the position waits for; `ValueError` if it waits for neither."""
    if position.phase is Phase.THROW:
        values = seeded_values(
            seed, position.round, position.turn, len(position.picks), position.rerolls_on_pick
        )
        return Roll.of({die: values[die] for die in position.hand})
    if position.phase is Phase.PLATTER:
        order = seeded_tie_order(seed, position.round, position.turn)
        return Platter(tuple(sorted(sorted(order, key=position.dice.__getitem__)[:3])))
    raise ValueError("no dice are to fall in this position")


def _draws(label: str) -> list[int]:
    digest = sha256(label.encode(errors="replace")).digest()
    return [int.from_bytes(digest[5 * die : 5 * die + 5], "big") for die in DICE]
