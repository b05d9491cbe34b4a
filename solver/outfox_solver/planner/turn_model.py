"""The dice as constraints: picks, rerolls and extra dice, each offering a value to the sheet."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from outfox_engine import DONE, PASS, REROLL, Action, Area, Bonus, Die, Move, Sheet, layout

from . import clock
from .constraints import FALSE, TRUE, Constraints, Literal, Solution, Terms, ones
from .misfits import Faces, Misfits, partner
from .sheet_model import BONUS_SIX, SheetModel


class _Option(NamedTuple):
    """A move that is in the line, at its time, if all its conditions hold."""

    move: Move
    time: Terms
    conditions: tuple[Literal, ...]


def as_they_lie(values: Sequence[int]) -> Faces:
    return {die: {values[die]: TRUE} if values[die] else {} for die in Die}


class TurnModel:
    """Add the parts of the line in the order of play; each takes the next steps on the clock."""

    def __init__(self, model: Constraints, marks: SheetModel, sheet: Sheet) -> None:
        self._model = model
        self._marks = marks
        self._sheet = sheet
        self._misfits = Misfits(model, marks, sheet)
        self._step = 1
        self._options: list[_Option] = []
        self._rerolls: list[Literal] = []
        self.extras: list[Literal] = []
        """One for each extra die that the line may spend."""

    def add_choice(self) -> None:
        """The free cross or 6 that opens round 4."""
        areas = [area for area in Area if not self._sheet.is_full(area)]
        for area, chosen in zip(areas, self._model.split(TRUE, len(areas)), strict=True):
            if area <= Area.BLUE:
                self._marks.owe(area, chosen, [])
            else:
                self._marks.place(area, {BONUS_SIX: chosen}, [])
                self._options.append(_Option(Move(Action.BONUS, None, area), [], (chosen,)))

    def add_active_pick(
        self, hand: Mapping[Die, Literal], faces: Faces, throws: Sequence[Sequence[int]]
    ) -> tuple[dict[Die, Literal], Faces]:
        """One pick from the first of `throws`, or from a later one by rerolling.

        Returns which dice stay in hand, and what all six show.
        """
        model, time = self._model, self._now()
        throwing = model.any_of(hand.values())
        kept = model.split(throwing, len(throws))
        self._pay_rerolls(kept)
        faces = {die: self._face(die, hand[die], faces[die], kept, throws) for die in Die}

        taken: defaultdict[tuple[Die, int], list[Literal]] = defaultdict(list)
        stays: defaultdict[Die, list[Literal]] = defaultdict(list)
        passes = model.boolean()
        dice = [die for die in Die if hand[die] != FALSE]
        for values, is_kept in zip(throws, kept, strict=True):
            takes = model.split(model.all_of([is_kept, ~passes]), len(dice))
            for die, take in zip(dice, takes, strict=True):
                taken[die, values[die]].append(take)
                for other in dice:
                    if other is not die and values[other] >= values[die]:
                        stays[other].append(take)
        uses = {key: model.merge(takes) for key, takes in taken.items()}
        model.exactly_one([*uses.values(), passes, ~throwing])
        for die in dice:
            model.at_most_one([~hand[die], *(u for (d, _), u in uses.items() if d is die)])
            self._misfits.require([passes, hand[die]], die, faces, self._step)
        self._options.append(_Option(PASS, time, (passes,)))
        self._mark(Action.TAKE, uses, faces, time)
        self._step += 1
        left = {die: model.all_of([hand[die], model.merge([passes, *stays[die]])]) for die in Die}
        return left, faces

    def add_passive_pick(self, values: Sequence[int], platter: Sequence[Die]) -> None:
        model, faces, time = self._model, as_they_lie(values), self._now()
        passes, *takes = model.split(TRUE, 1 + len(Die))
        beyond = model.merge(takes[die] for die in Die if die not in platter)
        for die in platter:
            self._misfits.require([beyond], die, faces, self._step)
        self._options.append(_Option(PASS, time, (passes,)))
        self._mark(Action.TAKE, {(die, values[die]): takes[die] for die in Die}, faces, time)
        self._step += 1

    def add_extras(self, dice: Sequence[Die], faces: Faces, most: int, ends: Literal) -> None:
        """Up to `most` extra dice and `done`, if the mover's picks have come to an end."""
        model, first = self._model, self._step
        steps = range(first, first + most)
        spent_at: defaultdict[int, list[Literal]] = defaultdict(list)
        for die in dice if most else ():
            used = model.boolean()
            model.imply([used], ends)
            at_step = dict(zip(steps, model.split(used, most), strict=True))
            step = model.integer(first, steps[-1])
            model.equal([(1, step)], [(first, ~used), *at_step.items()])
            for each, then in at_step.items():
                spent_at[each].append(then)
            uses = {(die, v): model.all_of([used, shown]) for v, shown in faces[die].items()}
            model.exactly_one([*uses.values(), ~used])
            self._mark(Action.EXTRA, uses, faces, [(clock.STEP, step)])
        spent = [model.merge(spent_at[step]) for step in steps]
        for earlier, later in pairwise(spent):
            model.imply([later], earlier)
        for step, now in zip(steps, spent, strict=True):
            self.extras.append(now)
            self._pay(self.extras, self._sheet.extras, Bonus.EXTRA_DIE, step)
        self._step += most
        self._options.append(_Option(DONE, self._now(-2), (ends,)))

    def close(self) -> None:
        self._marks.close()
        self._misfits.close()

    def line(self, solution: Solution) -> tuple[Move, ...]:
        """The moves that the solution makes, in order."""
        timed = [
            (solution.value(option.time), option.move)
            for option in (*self._options, *self._cross_options())
            if all(map(solution.holds, option.conditions))
        ]
        return tuple(move for _, move in sorted(timed, key=lambda entry: entry[0]))

    def _cross_options(self) -> Iterator[_Option]:
        for cross in self._marks.crosses:
            for box, chosen in cross.boxes.items():
                yield _Option(Move(Action.BONUS, None, cross.area, box), cross.time, (chosen,))

    def _now(self, offset: int = 0) -> Terms:
        return [(clock.STEP * self._step + offset, TRUE)]

    def _face(
        self,
        die: Die,
        in_hand: Literal,
        before: Mapping[int, Literal],
        kept: Sequence[Literal],
        throws: Sequence[Sequence[int]],
    ) -> dict[int, Literal]:
        """What the die shows after a throw, or still shows if it was not in it."""
        ways: defaultdict[int, list[Literal]] = defaultdict(list)
        for values, is_kept in zip(throws, kept, strict=True):
            ways[values[die]].append(self._model.all_of([in_hand, is_kept]))
        for value, shown in before.items():
            ways[value].append(self._model.all_of([~in_hand, shown]))
        face = {value: self._model.merge(literals) for value, literals in ways.items()}
        face = {value: shown for value, shown in face.items() if shown != FALSE}
        self._model.exactly_one(face.values())
        return face

    def _pay_rerolls(self, kept: Sequence[Literal]) -> None:
        for count in range(1, len(kept)):
            reroll = self._model.merge(kept[count:])
            self._rerolls.append(reroll)
            self._options.append(_Option(REROLL, self._now(-1), (reroll,)))
        if len(kept) > 1:
            self._pay(self._rerolls, self._sheet.rerolls, Bonus.REROLL, self._step)

    def _pay(self, spent: list[Literal], held: int, bonus: Bonus, step: int) -> None:
        """What is spent up to this step was held at the start, or earned before the step."""
        if len(spent) > held:
            earned = self._marks.earnings(bonus, step)
            self._model.at_most(ones(spent), [(held, TRUE), *ones(earned)])

    def _mark(
        self, action: Action, uses: Mapping[tuple[Die, int], Literal], faces: Faces, time: Terms
    ) -> None:
        """Mark the die and value whose literal holds, in one of the areas open to it."""
        model = self._model
        offers: defaultdict[Area, defaultdict[int, list[Literal]]]
        offers = defaultdict(lambda: defaultdict(list))
        chosen: defaultdict[tuple[Die, Area], list[Literal]] = defaultdict(list)
        for (die, value), used in uses.items():
            ways = list(self._ways(die, value, faces))
            for (area, number, needs), way in zip(ways, model.split(used, len(ways)), strict=True):
                model.imply([way], needs)
                offers[area][number].append(way)
                chosen[die, area].append(way)
        for area, numbers in offers.items():
            values = {number: model.merge(ways) for number, ways in numbers.items()}
            boxes = self._marks.place(area, values, time).boxes
            targets = boxes if area is Area.YELLOW else {None: TRUE}
            self._options += [
                _Option(Move(action, die, area, box), time, (way, there))
                for die in Die
                for way in chosen[die, area]
                for box, there in targets.items()
            ]

    def _ways(self, die: Die, value: int, faces: Faces) -> Iterator[tuple[Area, int, Literal]]:
        """Each area and number that the die may give, with what blue needs of its partner."""
        for area in layout.DIE_AREAS[die]:
            added = faces[partner(die)] if area is Area.BLUE else {0: TRUE}
            for other, shown in added.items():
                if self._marks.may_place(area, value + other):
                    yield area, value + other, shown
