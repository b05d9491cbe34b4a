"""Where the game stands and how the dice lie, as far as the player has said."""

from enum import Enum
from typing import NamedTuple

from outfox_engine import AnyDie, Phase, Track
from outfox_engine.language import N_, _
from outfox_engine.lying import Lying
from outfox_engine.pad import Pad, Token
from outfox_engine.pad.handover import Decision, is_ahead_of, lowest_dice
from outfox_engine.pad.sheet import FREE_MARK
from outfox_engine.rules import CHOICE_ROUND, PICKS_PER_TURN
from outfox_web.page.model.face_entry import FaceEntry


class Place(Enum):
    HAND = N_("Thrown")
    TAKEN = N_("Taken")
    PLATTER = N_("Platter")
    FIRST_FIELD = N_("Field I")
    SECOND_FIELD = N_("Field II")
    THIRD_FIELD = N_("Field III")


FIELDS = Place.FIRST_FIELD, Place.SECOND_FIELD, Place.THIRD_FIELD
"""They take the place of `TAKEN` in a game where it matters which one a die lies on."""


class Stage(NamedTuple):
    phase: Phase
    pick: int = 0

    def __str__(self) -> str:
        return f"pick-{self.pick + 1}" if self.phase is Phase.THROW else self.phase.name.lower()

    @property
    def label(self) -> str:
        return {
            Phase.THROW: _("Pick {pick}").format(pick=self.pick + 1),
            Phase.PASSIVE_PICK: _("Pick"),
            Phase.EXTRAS: _("Extra die"),
            Phase.CHOICE: _("Bonus"),
        }[self.phase]


class DecisionDraft:
    """It starts at the player's own first pick, or at the bonus of round 4 while that is open."""

    def __init__(self, pad: Pad, seat: int) -> None:
        self.pad, self.seat = pad, seat
        self.faces = FaceEntry(pad.rules.dice)
        self.used: set[AnyDie] = set()
        self.wants_return = False
        """The hint is for the returns before this pick's throw, where the player has any."""
        self._moved: dict[AnyDie, Place] = {}
        self.turn = self._own_turn
        self.stage = self.stages[0]

    @property
    def stages(self) -> list[Stage]:
        sheet = self.pad.sheets[self.seat]
        is_choice_open = any(each.source == FREE_MARK for each in sheet.owed)
        # A copied sheet does not tell whether its player has chosen.
        may_choose = self.pad.round == CHOICE_ROUND and (
            is_choice_open or FREE_MARK in sheet.skipped
        )
        choice = [Stage(Phase.CHOICE)] if may_choose else []
        if self.turn == self._own_turn:
            picks = [Stage(Phase.THROW, pick) for pick in range(PICKS_PER_TURN)]
        else:
            picks = [Stage(Phase.PASSIVE_PICK)]
        in_turn = [*picks, Stage(Phase.EXTRAS)]
        return choice + in_turn if is_choice_open else in_turn + choice

    @property
    def places(self) -> tuple[Place, ...]:
        """Where a die can lie at this stage, the usual place first. With one, nobody is asked."""
        phase, pick = self.stage
        has_fields = self.pad.rules.fields_matter
        if phase is Phase.THROW and pick:
            return Place.HAND, *(FIELDS[:pick] if has_fields else [Place.TAKEN]), Place.PLATTER
        if phase in {Phase.THROW, Phase.CHOICE}:
            return (Place.HAND,)
        if has_fields:
            return Place.PLATTER, *FIELDS
        matters = phase is Phase.PASSIVE_PICK or len(self.pad.sheets) > 1
        return (Place.PLATTER, Place.TAKEN) if matters else (Place.PLATTER,)

    @property
    def is_before_throw(self) -> bool:
        """Marks and returns come before the dice in hand fall, so those show nothing yet."""
        return self.stage.phase is Phase.CHOICE or self._is_owed or self._is_returning

    @property
    def offers_return(self) -> bool:
        has_one = self.pad.sheets[self.seat].sheet.left(Track.RETURN) > 0
        return has_one and self.stage.pick > 0 and not self._is_owed

    @property
    def asks_for_dice(self) -> bool:
        return not (self.is_before_throw and self.places == (Place.HAND,))

    @property
    def asks_for_used(self) -> bool:
        spent = self.pad.sheets[self.seat].spent(Token(Track.EXTRA_DIE))
        return self.stage.phase is Phase.EXTRAS and spent > 0

    @property
    def is_laid_out_by_faces(self) -> bool:
        """In a solo passive turn the faces tell the platter, but not the order on the fields."""
        is_solo_passive = self.pad.table.is_solo and self.turn != self._own_turn
        return is_solo_passive and not self.pad.rules.fields_matter

    @property
    def has_tie(self) -> bool:
        """Whether the faces leave open which dice lie on a solo platter."""
        if not (self.is_laid_out_by_faces and len(self.places) > 1) or self.missing:
            return False
        lowest = lowest_dice(self.faces)
        highest = max(self.faces[die] for die in lowest)
        return any(value == highest for die, value in self.faces.items() if die not in lowest)

    @property
    def missing(self) -> list[AnyDie]:
        """The dice whose faces are needed and not yet given."""
        blank = self.faces.missing
        return [d for d in blank if not self.is_before_throw or self.place_of(d) is not Place.HAND]

    @property
    def passes(self) -> int:
        """How many of the earlier picks have no die. The player has passed, or forgotten one."""
        return max(0, self.stage.pick - len(self.lying.taken))

    @property
    def instruction(self) -> str:
        if self.stage.phase is Phase.CHOICE:
            return _("The hint is for the free mark of round 4. It needs no dice.")
        if self._is_returning:
            return _("Enter the dice that lie still, and where they lie.")
        if self.is_before_throw and not self.asks_for_dice:
            return _("The hint is for the bonus that you are owed. Choose the step after it.")
        if self.is_before_throw:
            return _("The hint is for the bonus that you are owed. Enter the dice that lie still.")
        if self.places[1:] == FIELDS:
            return _(
                "Touch what each die shows. Then touch “Platter” beside "
                "those on fields I to III, in that order."
            )
        if self.has_tie:
            return _("A tie! Check which dice lie on the platter.")
        if len(self.places) > 1 and not self.is_laid_out_by_faces:
            return _("Touch what each die shows, and where it lies.")
        return _("Touch what each die shows.")

    @property
    def warning(self) -> str | None:
        if not is_ahead_of(self.pad, Decision(self.seat, self.turn, *self.stage)):
            return None
        return _("The sheet has too many marks for this point of the game. Is the round right?")

    def toggle_used(self, die: AnyDie) -> None:
        self.used ^= {die}

    def place_of(self, die: AnyDie) -> Place:
        if die in self._moved:
            return self._moved[die]
        has_all = not self.faces.missing
        if self.is_laid_out_by_faces and has_all and self.stage.phase is not Phase.CHOICE:
            return Place.PLATTER if die in lowest_dice(self.faces) else Place.TAKEN
        return self.places[0]

    def move(self, die: AnyDie) -> None:
        """Put the die in the next of the `places`, passing over any field that holds another."""
        occupied = {place for other, place in self._moved.items() if other is not die} & {*FIELDS}
        places = [place for place in self.places if place not in occupied]
        self._moved[die] = places[(places.index(self.place_of(die)) + 1) % len(places)]

    def choose_turn(self, turn: int) -> None:
        self.turn = turn
        stages = self.stages
        self.choose_stage(self.stage if self.stage in stages else stages[0])

    def choose_stage(self, stage: Stage) -> None:
        places, self.stage = self.places, stage
        if self.places != places or self.is_laid_out_by_faces:
            self._moved = {}

    def follow(self, pad: Pad) -> None:
        """Take over another round or table, and keep the faces."""
        has_moved, self.pad = pad.table != self.pad.table, pad
        self.choose_turn(self._own_turn if has_moved else self.turn)

    @property
    def lying(self) -> Lying:
        def at(place: Place) -> tuple[AnyDie, ...]:
            return tuple(die for die in self.pad.rules.dice if self.place_of(die) is place)

        fields = [next(iter(at(field)), None) for field in FIELDS]
        while fields and fields[-1] is None:
            fields.pop()
        used = tuple(sorted(self.used)) if self.asks_for_used else ()
        places = Lying(fields=(*fields, *at(Place.TAKEN)), platter=at(Place.PLATTER), used=used)
        return places.showing(self.faces)

    def decision(self) -> Decision:
        (phase, pick), lying = self.stage, self.lying
        # Whoever is owed a mark may still return dice after it.
        may_return = pick and Track.RETURN in self.pad.rules.tracks and lying.platter
        if self._is_returning or (self._is_owed and may_return):
            phase = Phase.RETURN
        return Decision(self.seat, 0 if phase is Phase.CHOICE else self.turn, phase, pick, lying)

    @property
    def _is_owed(self) -> bool:
        return any(self.pad.sheets[self.seat].sheet.owed)

    @property
    def _is_returning(self) -> bool:
        return self.wants_return and self.offers_return

    @property
    def _own_turn(self) -> int:
        table = self.pad.table
        return next(turn for turn in range(table.turns) if table.active_in(turn) == self.seat)
