"""Seeded dice. A seed gives the same dice for ever: nothing here may change.

Each throw has a hash of its own, and each die its own bytes of that hash. So no choice, reroll or
undo shifts any other die.
"""

from hashlib import sha256

from .events import Chance, Fields, Platter, Roll
from .games import FIRST_GAME
from .position import Position
from .rules import PICKS_PER_TURN, Rules
from .turns import Phase

_DICE = range(6)


def game_seed(seed: str, rules: Rules) -> str:
    """What a sequel's dice are drawn from, so that one game's dice do not give another's away."""
    return seed if rules is FIRST_GAME else f"{rules.key} {seed}"


def seeded_values(seed: str, round: int, turn: int, pick: int, rerolls: int) -> tuple[int, ...]:  # noqa: A002
    """What each die shows if it is part of this throw. Only `round` counts from 1."""
    return tuple(draw % 6 + 1 for draw in _draws(f"roll {round} {turn} {pick} {rerolls} {seed}"))


def seeded_tie_order(seed: str, round: int, turn: int) -> tuple[int, ...]:  # noqa: A002
    """Among dice of equal value, the earlier in this order goes to the platter."""
    return tuple(sorted(_DICE, key=_draws(f"platter {round} {turn} {seed}").__getitem__))


def seeded_field_order(seed: str, round: int, turn: int) -> tuple[int, ...]:  # noqa: A002
    """The dice that do not go to the platter lie on the fields in this order."""
    return tuple(sorted(_DICE, key=_draws(f"fields {round} {turn} {seed}").__getitem__))


def seeded_event(seed: str, position: Position) -> Chance:
    """The throw, platter or fields that the position waits for; `ValueError` if it is a move."""
    rules = position.rules
    seed = game_seed(seed, rules)
    if position.phase is Phase.THROW:
        values = seeded_values(
            seed, position.round, position.turn, len(position.picks), position.rerolls_on_pick
        )
        return Roll.of({die: values[die] for die in position.hand})
    if position.phase is Phase.PLATTER:
        order = seeded_tie_order(seed, position.round, position.turn)
        lowest = sorted(order, key=position.dice.__getitem__)[:3]
        return Platter(tuple(die for die in rules.dice if die in lowest))
    if position.phase is Phase.FIELDS:
        order = seeded_field_order(seed, position.round, position.turn)
        lying = [rules.dice[die] for die in order if die in position.off_platter]
        return Fields((*lying, *[None] * (PICKS_PER_TURN - len(lying))))
    raise ValueError("no dice are to fall in this position")


def _draws(label: str) -> list[int]:
    digest = sha256(label.encode(errors="replace")).digest()
    return [int.from_bytes(digest[5 * die : 5 * die + 5], "big") for die in _DICE]
