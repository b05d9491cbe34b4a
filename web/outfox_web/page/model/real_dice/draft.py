"""A throw being entered: the values so far, then where the dice lie if there is a choice."""

from functools import lru_cache
from typing import TypeAlias

from outfox_engine import Position, Roll
from outfox_engine.areas.kind import FIELD_NUMERALS
from outfox_engine.colours import AnyDie
from outfox_engine.events import Fields
from outfox_engine.language import _, ngettext
from outfox_engine.lying import Lying
from outfox_engine.rules import PICKS_PER_TURN
from outfox_web.page.model.face_entry import FaceEntry
from outfox_web.page.model.real_dice.passive import awaits_anothers_dice

Layout: TypeAlias = tuple[AnyDie | None, ...]
"""The die on each dice field, with None for an empty one."""

_EMPTY: Layout = (None,) * PICKS_PER_TURN


class Draft:
    """`before` waits for a throw, and `lying` is what to start from."""

    has_fields = False

    def __init__(self, before: Position, lying: Lying) -> None:
        self.before = before
        self.faces = FaceEntry(before.hand, lying.faces_of(before.hand))
        self._chosen: set[AnyDie | None] = set(lying.platter)

    @property
    def undecided(self) -> set[AnyDie]:
        """The dice that may or may not be on the platter."""
        return {die for platter in self._platters for die in platter} - self._certain

    @property
    def lying(self) -> Lying:
        platter = self._certain | (self.undecided & self._chosen)
        return Lying(platter=tuple(sorted(platter))).showing(self.faces)

    @property
    def is_complete(self) -> bool:
        return not self.faces.missing and self.lying.platter in (self._platters or [()])

    @property
    def signs(self) -> dict[AnyDie | None, str]:
        """The dice that have been given a place, each with the numeral of its field, if any."""
        return dict.fromkeys(self.lying.platter, "")

    @property
    def faces_prompt(self) -> str:
        if not self.faces.missing:
            return _("Change any die that is wrong.")
        if awaits_anothers_dice(self.before):
            return _("When the active player is done, touch what all six dice show.")
        return _("Touch what each die shows.")

    @property
    def places_prompt(self) -> str:
        if not self.before.table.is_solo:
            return _("Touch the dice that lie on the platter: three or more.")
        count = PICKS_PER_TURN - len(self._certain)
        return ngettext(
            "A tie! Touch the die that goes to the platter.",
            "A tie! Touch the {count} dice that go to the platter.",
            count,
        ).format(count=count)

    def can_place(self, die: AnyDie | None) -> bool:
        return die in self.undecided

    def toggle(self, die: AnyDie | None) -> None:
        """Put a die on the platter or take it off. A full solo platter is chosen anew."""
        chosen = self._chosen & self.undecided
        is_full = self.before.table.is_solo and self.is_complete
        self._chosen = {die} if is_full and die not in chosen else chosen ^ {die}

    @property
    def _thrown(self) -> Position | None:
        return None if self.faces.missing else self.before.play(Roll.of(self.faces))

    @property
    def _platters(self) -> list[tuple[AnyDie, ...]]:
        """Those that the dice allow; none until all are entered, or in an active turn."""
        return [each.dice for each in thrown.legal_platters()] if (thrown := self._thrown) else []

    @property
    def _certain(self) -> set[AnyDie]:
        platters = self._platters
        return set(platters[0]).intersection(*platters) if platters else set()


class FieldsDraft(Draft):
    """Where it matters which field a die lies on, the fields are asked for in turn.

    The other dice are then known to lie on the platter.
    """

    has_fields = True

    def __init__(self, before: Position, lying: Lying) -> None:
        super().__init__(before, lying)
        self._placed: Layout = _EMPTY if lying.platter == before.rules.dice else lying.fields
        if self.faces.missing:
            self._placed = ()  # Nobody was asked for the fields of a throw that was partly read.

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
    def lying(self) -> Lying:
        platter = self.before.all_dice_but(self.layout) if self.layout else ()
        return Lying(fields=self.layout or self.placed, platter=platter).showing(self.faces)

    @property
    def is_complete(self) -> bool:
        return self.layout is not None

    @property
    def signs(self) -> dict[AnyDie | None, str]:
        return dict(zip(self.lying.fields, FIELD_NUMERALS, strict=False))

    @property
    def places_prompt(self) -> str:
        if self.layout:
            return _("Touch any die that is on the wrong field.")
        text = _("Touch the die on field {numeral}.")
        return text.format(numeral=FIELD_NUMERALS[len(self.placed)])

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
        layouts = _layouts(thrown) if (thrown := self._thrown) else ()
        return [layout for layout in layouts if layout[: len(first)] == first]


def draft_for(before: Position, lying: Lying) -> Draft:
    has_fields = before.rules.fields_matter and before.active is None
    return (FieldsDraft if has_fields else Draft)(before, lying)


@lru_cache(maxsize=1)
def _layouts(thrown: Position) -> tuple[Layout, ...]:
    laid_out = (thrown.after(platter).legal_fields() for platter in thrown.legal_platters())
    return tuple(each.dice for fields in laid_out for each in fields or [Fields(_EMPTY)])
