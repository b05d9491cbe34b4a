"""A throw being entered: the values so far, then the platter where there is a choice."""

from outfox_engine import Platter, Position, Roll
from outfox_engine.colours import AnyDie


class Draft:
    """`before` waits for a throw. `roll` and `platter` are what to start from."""

    def __init__(
        self, before: Position, roll: Roll | None = None, platter: Platter | None = None
    ) -> None:
        self.before = before
        self.values = {die: roll.values[die] for die in roll.dice} if roll else {}
        self._chosen = set(platter.dice) if platter else set()

    @property
    def missing(self) -> list[AnyDie]:
        return [die for die in self.before.hand if die not in self.values]

    @property
    def roll(self) -> Roll:
        return Roll.of(self.values)

    @property
    def platters(self) -> tuple[Platter, ...]:
        """The platters that the dice allow; none until all are entered, or in an active turn."""
        return () if self.missing else self.before.play(self.roll).legal_platters()

    @property
    def undecided(self) -> set[AnyDie]:
        """The dice that may or may not be on the platter."""
        return {die for platter in self.platters for die in platter.dice} - self._certain

    @property
    def on_platter(self) -> set[AnyDie]:
        return self._certain | (self._chosen & self.undecided)

    @property
    def platter(self) -> Platter | None:
        platter = Platter(tuple(sorted(self.on_platter)))
        return platter if platter in self.platters else None

    @property
    def is_complete(self) -> bool:
        return not self.missing and (self.platter is not None or not self.platters)

    def toggle(self, die: AnyDie) -> None:
        """Put a die on the platter or take it off. A full solo platter is chosen anew."""
        chosen = self._chosen & self.undecided
        is_full = self.before.table.is_solo and self.platter is not None
        self._chosen = {die} if is_full and die not in chosen else chosen ^ {die}

    @property
    def _certain(self) -> set[AnyDie]:
        platters = self.platters
        return (
            set(platters[0].dice).intersection(*(p.dice for p in platters)) if platters else set()
        )
