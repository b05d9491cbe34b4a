"""What can happen in a game: a player's move, or dice falling. `str()` gives the record line."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple, TypeAlias

from .colours import AnyArea, AnyDie
from .games import GAMES
from .rules import Rules

UNSEEN = "?"
"""Stands in a record for what nobody noted."""
EMPTY_FIELD = "-"
JOKER = "joker"

_RULES_OF_DICE = {type(rules.wild): rules for rules in GAMES.values()}


class Action(Enum):
    TAKE = "take"
    EXTRA = "extra"
    BONUS = "bonus"
    REROLL = "reroll"
    PASS = "pass"
    DONE = "done"
    CROSS = "cross"
    """A further cross that the last mark owes, in a box that the player chooses."""
    RETURN = "return"
    READY = "ready"
    """The active player returns no more dice before the next throw."""


class Move(NamedTuple):
    """A decision."""

    action: Action
    die: AnyDie | None = None
    area: AnyArea | None = None
    box: int | None = None
    """What the player chose within the area, if anything. The area's kind says what it means."""
    joker: int | None = None
    """The number that a joker gives the die, if one is spent."""

    def with_joker(self, number: int | None) -> Move:
        """The same mark with this joker, or with none."""
        return self._replace(joker=number)

    def __str__(self) -> str:
        words = [self.action.value]
        if self.die is not None:
            words.append(self.die.letter)
        if self.area is not None:
            words.append(self.area.key)
            if self.box is not None:
                words.append(self.area.kind.format_choice(self.box))
        if self.joker is not None:
            words.append(f"{JOKER} {self.joker}")
        return " ".join(words)


class Roll(NamedTuple):
    """A throw: six values indexed by die, with 0 for each die that was not thrown."""

    values: tuple[int, ...]
    rules: Rules
    unseen: tuple[AnyDie, ...] = ()
    """Dice of another player's throw whose faces were not noted. Their values are 0."""

    @classmethod
    def partly_seen(cls, seen: Mapping[AnyDie, int], rules: Rules) -> Roll:
        """A throw of all six dice, of which only these were noted."""
        values = tuple(seen.get(die, 0) for die in rules.dice)
        return cls(values, rules, tuple(die for die in rules.dice if die not in seen))

    @classmethod
    def of(cls, thrown: Mapping[AnyDie, int]) -> Roll:
        """The throw of these dice, in the game that they belong to."""
        games = {_RULES_OF_DICE.get(type(die)) for die in thrown}
        if len(games) != 1 or (rules := games.pop()) is None:
            raise ValueError("a throw needs one or more dice, all of the same game")
        return cls(tuple(thrown.get(die, 0) for die in rules.dice), rules)

    @property
    def dice(self) -> tuple[AnyDie, ...]:
        return tuple(die for die in self.rules.dice if self.values[die])

    def __str__(self) -> str:
        thrown = sorted(self.dice + self.unseen)
        return " ".join(["roll", *(f"{die.letter}{self.values[die] or UNSEEN}" for die in thrown)])


class Platter(NamedTuple):
    """The platter of a turn whose active player has no sheet in this game.

    After a throw with unseen dice, it holds only those that were seen on the platter, if any.
    """

    dice: tuple[AnyDie, ...]

    def __str__(self) -> str:
        return f"platter {' '.join(die.letter for die in sorted(self.dice)) or UNSEEN}"


class Fields(NamedTuple):
    """After a `Platter`, the die on each dice field. An empty or unnoted field has None."""

    dice: tuple[AnyDie | None, ...]

    def __str__(self) -> str:
        letters = (EMPTY_FIELD if die is None else die.letter for die in self.dice)
        return f"fields {' '.join(letters)}"


Chance: TypeAlias = Roll | Platter | Fields
Event: TypeAlias = Move | Chance

REROLL = Move(Action.REROLL)
PASS = Move(Action.PASS)
DONE = Move(Action.DONE)
READY = Move(Action.READY)
