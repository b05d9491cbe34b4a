"""The faces that a player enters on the keypad, by touch or by typing."""

from collections.abc import Mapping, Sequence

from outfox_engine import AnyDie


class FaceEntry(dict[AnyDie, int]):
    """Typed digits go to one die after another, starting with the first that has no face."""

    def __init__(self, dice: Sequence[AnyDie], known: Mapping[AnyDie, int] | None = None) -> None:
        super().__init__(known or {})
        self.dice = dice
        self.next_die = next(iter(self.missing or dice))

    @property
    def missing(self) -> list[AnyDie]:
        return [die for die in self.dice if die not in self]

    def enter(self, die: AnyDie, face: int) -> None:
        self[die] = face
        self.next_die = self.dice[(self.dice.index(die) + 1) % len(self.dice)]

    def step_back(self) -> None:
        self.next_die = self.dice[self.dice.index(self.next_die) - 1]

    def clear(self) -> None:
        super().clear()
        self.next_die = self.dice[0]
