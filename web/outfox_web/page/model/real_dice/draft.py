"""A throw being entered: the values so far, then where the dice lie if there is a choice."""

from functools import lru_cache
from typing import TypeAlias

from outfox_engine import Platter, Position, Roll
from outfox_engine.colours import AnyDie
from outfox_engine.events import Chance, Fields
from outfox_engine.rules import PICKS_PER_TURN

Layout: TypeAlias = tuple[AnyDie | None, ...]
"""The die on each dice field, with None for an empty one."""

_EMPTY = (None,) * PICKS_PER_TURN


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
    def fields(self) -> Fields | None:
        return None

    @property
    def events(self) -> tuple[Chance, ...]:
        """Those of a complete draft."""
        return tuple(filter(None, (self.roll, self.platter, self.fields)))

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


class FieldsDraft(Draft):
    """Where it matters which field a die lies on, the fields are asked for in turn.

    The other dice are then known to lie on the platter.
    """

    def __init__(self, before: Position, roll: Roll | None, fields: Fields | None) -> None:
        super().__init__(before, roll)
        self._placed: Layout = fields.dice if fields else ()

    @property
    def placed(self) -> Layout:
        """The first fields as the player has given them, as far as the faces still allow that."""
        placed = self._placed
        while placed and not self._layouts_from(placed):
            placed = placed[:-1]
        return placed

    @property
    def layout(self) -> Layout | None:
        """All the fields, as soon as the last ones follow from the first."""
        layouts = self._layouts_from(self.placed)
        return layouts[0] if len(layouts) == 1 else None

    @property
    def undecided(self) -> set[AnyDie]:
        return {die for layout in self._layouts_from(()) for die in layout if die is not None}

    @property
    def platter(self) -> Platter | None:
        return Platter(self.before.all_dice_but(self.layout)) if self.layout else None

    @property
    def fields(self) -> Fields | None:
        layout = self.layout or ()
        return Fields(layout) if any(die is not None for die in layout) else None

    def can_place(self, die: AnyDie | None) -> bool:
        """Whether a touch on this die, or on an empty field for None, changes anything."""
        if self.layout or (die is not None and die in self.placed):
            return any(die in layout for layout in self._layouts_from(()))
        return bool(self._layouts_from((*self.placed, die)))

    def toggle(self, die: AnyDie | None) -> None:
        """Put a die on the next field, or take it off with the later ones. Full ones start anew."""
        placed = self.layout or self.placed
        if die is not None and die in placed:
            earlier = placed[: placed.index(die)]
            # The last die may follow from the others, and then one more has to come off.
            self._placed = earlier[:-1] if len(self._layouts_from(earlier)) == 1 else earlier
        else:
            self._placed = (die,) if self.layout else (*placed, die)

    def _layouts_from(self, first: Layout) -> list[Layout]:
        layouts = () if self.missing else _layouts(self.before.play(self.roll))
        return [layout for layout in layouts if layout[: len(first)] == first]


def draft_for(
    before: Position,
    roll: Roll | None = None,
    platter: Platter | None = None,
    fields: Fields | None = None,
) -> Draft:
    if not before.rules.fields_matter or before.active is not None:
        return Draft(before, roll, platter)
    if roll and roll.unseen:
        return FieldsDraft(before, roll, None)  # Nobody was asked for those fields.
    is_all_passed = platter is not None and platter.dice == before.rules.dice
    return FieldsDraft(before, roll, Fields(_EMPTY) if is_all_passed else fields)


@lru_cache(maxsize=1)
def _layouts(thrown: Position) -> tuple[Layout, ...]:
    laid_out = (thrown.after(platter).legal_fields() for platter in thrown.legal_platters())
    return tuple(each.dice for fields in laid_out for each in fields or [Fields(_EMPTY)])
