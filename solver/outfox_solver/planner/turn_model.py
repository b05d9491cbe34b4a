"""The dice as constraints: picks, rerolls and extra dice, each of which brings a value to mark."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from outfox_engine import DONE, PASS, REROLL, Action, AnyArea, AnyDie, Move, Track

from .candidates import Candidate, line_of
from .clock import Clock
from .constraints import FALSE, TRUE, Constraints, Literal, Solution, Terms, ones
from .die_marks import DieMarks
from .faces import Faces, as_they_lie
from .layout import Further, Layout
from .misfits import Misfits
from .sheet_model import SheetModel

# Moves that mark nothing are timed this far ahead of the next slot, to give them their order.
_REROLL_LEAD = 1
_DONE_LEAD = 2


class TurnModel:
    """Add the parts of the line in the order of play. Each takes the next slots of the clock."""

    def __init__(self, model: Constraints, clock: Clock, sheet: SheetModel, layout: Layout) -> None:
        self._model = model
        self._clock = clock
        self._sheet = sheet
        self._rules = sheet.start.rules
        self._misfits = Misfits(model, sheet)
        self._marks = DieMarks(model, sheet, layout)
        self._slot = 1
        self._candidates: list[Candidate] = []
        self._rerolls: list[Literal] = []
        self.extras: list[Literal] = []
        """For each extra die that the line might spend, whether it does."""
        self.jokers = self._marks.jokers

    def add_further_crosses(self, crosses: Sequence[tuple[AnyArea, int]]) -> None:
        """Those that the last mark before the line still owes."""
        for delay, (area, value) in enumerate(crosses, 1):
            self._marks.cross(area, Further(value), TRUE, [(delay, TRUE)])

    def add_choice(self) -> None:
        """The free mark that opens round 4."""
        areas = [area for area in self._rules.areas if not self._sheet.start.is_full(area)]
        if not areas:
            self._candidates.append(Candidate(PASS, [], TRUE))
            return
        for area, chosen in zip(areas, self._model.split(TRUE, len(areas)), strict=True):
            if (number := self._rules.free_marks[area].number) is None:
                self._sheet.owe(area, chosen)
            else:
                self._sheet.enter(area, number, chosen, [])
                self._candidates.append(Candidate(Move(Action.BONUS, None, area), [], chosen))

    def add_active_pick(
        self, hand: Mapping[AnyDie, Literal], faces: Faces, throws: Sequence[Sequence[int]]
    ) -> tuple[dict[AnyDie, Literal], Faces]:
        """One pick from the first of `throws`, or from a later one by rerolling.

        Returns which dice stay in hand, and what all six show.
        """
        model, time = self._model, self._now()
        has_dice = model.any_of(hand.values())
        kept = model.split(has_dice, len(throws))
        self._add_rerolls(kept)
        faces = {die: self._face(die, hand[die], faces[die], kept, throws) for die in hand}

        takes_of: defaultdict[tuple[AnyDie, int], list[Literal]] = defaultdict(list)
        stays: defaultdict[AnyDie, list[Literal]] = defaultdict(list)
        passes = model.boolean()
        dice = [die for die in hand if hand[die] != FALSE]
        for values, is_kept in zip(throws, kept, strict=True):
            takes = model.split(model.all_of([is_kept, ~passes]), len(dice))
            for die, take in zip(dice, takes, strict=True):
                takes_of[die, values[die]].append(take)
                for other in dice:
                    if other is not die and values[other] >= values[die]:
                        stays[other].append(take)
        taken = {key: model.merge(takes) for key, takes in takes_of.items()}
        model.exactly_one([*taken.values(), passes, ~has_dice])
        for die in dice:
            takes = [take for (taken_die, _value), take in taken.items() if taken_die is die]
            model.at_most_one([~hand[die], *takes])
            if not self._rules.may_decline:
                self._misfits.require([passes, hand[die]], die, faces, self._slot)
        self._candidates.append(Candidate(PASS, time, passes))
        self._marks.mark(Action.TAKE, taken, faces, time)
        picked = {die: take for (die, _value), take in taken.items()}
        self._marks.layout = self._marks.layout.after_pick({None: passes} | picked)
        self._slot += 1
        left = {die: model.all_of([hand[die], model.merge([passes, *stays[die]])]) for die in hand}
        return left, faces

    def add_passive_pick(self, values: Sequence[int], platter: Sequence[AnyDie]) -> None:
        model, dice, time = self._model, self._rules.dice, self._now()
        faces = as_they_lie(self._rules, values)
        passes, *takes = model.split(TRUE, 1 + len(dice))
        leaves_platter = model.merge(takes[die] for die in dice if die not in platter)
        for die in platter:
            self._misfits.require([leaves_platter], die, faces, self._slot)
        self._candidates.append(Candidate(PASS, time, passes))
        self._marks.mark(Action.TAKE, {(die, values[die]): takes[die] for die in dice}, faces, time)
        self._slot += 1

    def add_extras(
        self, dice: Sequence[AnyDie], faces: Faces, most: int, picks_end: Literal
    ) -> None:
        """Up to `most` extra dice and then `done`, if the turn has no pick left."""
        model, first = self._model, self._slot
        slots = range(first, first + most)
        spent_in: defaultdict[int, list[Literal]] = defaultdict(list)
        for die in dice if most else ():
            used = model.boolean()
            model.imply([used], picks_end)
            in_slot = dict(zip(slots, model.split(used, most), strict=True))
            its_slot = model.integer(first, slots[-1])
            model.equal([(1, its_slot)], [(first, ~used), *in_slot.items()])
            for slot, is_there in in_slot.items():
                spent_in[slot].append(is_there)
            taken = {(die, v): model.all_of([used, shown]) for v, shown in faces[die].items()}
            model.exactly_one([*taken.values(), ~used])
            self._marks.mark(Action.EXTRA, taken, faces, [(self._clock.slot, its_slot)])
        spent = [model.merge(spent_in[slot]) for slot in slots]
        for earlier, later in pairwise(spent):
            model.imply([later], earlier)
        for slot, is_spent in zip(slots, spent, strict=True):
            self.extras.append(is_spent)
            self._require_paid(self.extras, Track.EXTRA_DIE, slot)
        self._slot += most
        self._candidates.append(Candidate(DONE, self._now(_DONE_LEAD), picks_end))

    def close(self) -> None:
        self.jokers.close()
        self._sheet.close()
        self._misfits.close()

    def line(self, solution: Solution) -> tuple[Move, ...]:
        """The moves that the solution makes, in order."""
        candidates = (*self._candidates, *self._marks.candidates, *self._sheet.free_marks)
        return line_of(candidates, solution)

    def _now(self, lead: int = 0) -> Terms:
        return [(self._clock.slot * self._slot - lead, TRUE)]

    def _face(
        self,
        die: AnyDie,
        in_hand: Literal,
        before: Mapping[int, Literal],
        kept: Sequence[Literal],
        throws: Sequence[Sequence[int]],
    ) -> dict[int, Literal]:
        """What the die shows after a throw, or still shows if it was not thrown."""
        ways: defaultdict[int, list[Literal]] = defaultdict(list)
        for values, is_kept in zip(throws, kept, strict=True):
            ways[values[die]].append(self._model.all_of([in_hand, is_kept]))
        for value, shown in before.items():
            ways[value].append(self._model.all_of([~in_hand, shown]))
        face = {value: self._model.merge(literals) for value, literals in ways.items()}
        face = {value: shown for value, shown in face.items() if shown != FALSE}
        self._model.exactly_one(face.values())
        return face

    def _add_rerolls(self, kept: Sequence[Literal]) -> None:
        """Keeping a later throw takes one reroll for each throw before it."""
        for count in range(1, len(kept)):
            reroll = self._model.merge(kept[count:])
            self._rerolls.append(reroll)
            self._candidates.append(Candidate(REROLL, self._now(_REROLL_LEAD), reroll))
        if len(kept) > 1:
            self._require_paid(self._rerolls, Track.REROLL, self._slot)

    def _require_paid(self, spent: list[Literal], track: Track, slot: int) -> None:
        """The actions spent up to this slot were held at the start, or earned before the slot."""
        if len(spent) > (held := self._sheet.start.left(track)):
            earned = self._sheet.actions_earned(track, slot)
            self._model.at_most(ones(spent), [(held, TRUE), *ones(earned)])
