"""The base classes of a game's dice and areas.

Each game has enumerations of its own, whose members are numbered from 0 in the order written.
"""

from enum import IntEnum
from typing import Self

from .areas.kind import AreaKind


class Numbered(IntEnum):
    """Numbers its members itself, so that what is written beside each can describe it.

    A member equals its number, so that it can index a tuple, but never a member of another game.
    """

    def __new__(cls, *_description: object) -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_ = int(member)
        return member

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self):
            return self is other
        if isinstance(other, Numbered):
            return self.__module__ == other.__module__ and int(self) == int(other)
        return int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


class AnyDie(Numbered):
    """A die of any game. The last one is wild: it stands for any colour."""

    def __init__(self, letter: str, title: str, word: str) -> None:
        self.letter = letter
        self.title = title
        """Its colour at the start of a sentence, not yet translated."""
        self.word = word
        """Its colour within a sentence, not yet translated."""


class AnyArea(Numbered):
    """An area of any game. It has the number and the colour of its die."""

    def __init__(self, die: AnyDie, kind: AreaKind) -> None:
        self.die = die
        self.kind = kind
        self.title = die.title
        self.word = die.word
        self.key = self.name.lower()
        """Its name in records and in JSON."""
