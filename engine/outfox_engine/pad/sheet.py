"""One sheet of a pad. It remembers which bonus gave each mark, so that any mark can be erased."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..areas.grid import Grid
from ..bonuses import AnyBonus, Prize, Track, TrackPrize
from ..colours import AnyArea
from ..copied_sheet import copied_sheet
from ..rules import CHOICE_ROUND, Rules
from ..sheet import Sheet, Step
from ..words import names_for
from .entries import takes_numbers

FREE_MARK = f"round-{CHOICE_ROUND}"
"""The source of the mark that each player chooses as that round begins."""


class Written(NamedTuple):
    choice: int
    """The box in a grid, the number before it is multiplied, or 0 for a cross in a row."""
    source: str | None = None
    """The name of the prize that gave it, or `FREE_MARK`. A die's mark has none."""


class Owed(NamedTuple):
    """A mark that was earned and is not on the sheet. Any one of `bonuses` settles it."""

    source: str
    bonuses: tuple[AnyBonus, ...]


class Misfit(NamedTuple):
    """A number that the rules do not allow where it stands."""

    area: AnyArea
    box: int
    reason: str


@dataclass(frozen=True)
class PadSheet:
    """Immutable. Its methods check nothing: `Pad` does."""

    rules: Rules
    written: tuple[tuple[Written, ...], ...]
    """By area, in the order of entry."""
    spent: tuple[int, ...] = (0,) * len(Track)
    """By `Track`. It is below zero if the table has granted more actions than were earned."""
    skipped: frozenset[str] = frozenset()
    """The sources of the marks that were earned and are not to be entered."""
    round: int = 1

    @classmethod
    def empty(cls, rules: Rules) -> PadSheet:
        return cls(rules, ((),) * len(rules.areas))

    @cached_property
    def marks(self) -> tuple[int, ...]:
        return tuple(_marks_of(area, self.written[area]) for area in self.rules.areas)

    @cached_property
    def sheet(self) -> Sheet:
        """The sheet as the rest of the engine knows it. It may break the rules."""
        left = {track: self._unspent.earned[track] - self.spent[track] for track in Track}
        placed = [each.bonuses[0] for each in self.owed if each.source != FREE_MARK]
        owed = [sum(b.is_owed and b.area is area for b in placed) for area in self.rules.areas]
        return copied_sheet(self.rules, self.marks, left, self.round, [*owed, 0])

    @cached_property
    def prizes(self) -> tuple[Prize | TrackPrize, ...]:
        """Those that the marks have earned."""
        printed: list[Prize | TrackPrize] = [*self.rules.prizes, *self.rules.track_prizes.values()]
        return tuple(filter(self._unspent.has_earned, printed))

    @cached_property
    def owed(self) -> tuple[Owed, ...]:
        """The marks still to be entered, without those that are lost to a full area."""
        room = [area.kind.room(self.marks[area]) for area in self.rules.areas]
        owed = []
        for prize in self.prizes:
            area = prize.bonus.area
            if area is not None and room[area] and prize.name not in self._settled:
                room[area] -= 1
                owed.append(Owed(prize.name, (prize.bonus,)))
        if FREE_MARK in self._sources - self._settled and any(room):
            choices = (self.rules.free_marks[area] for area in self.rules.areas if room[area])
            owed.append(Owed(FREE_MARK, tuple(choices)))
        return tuple(owed)

    def misfits(self) -> Iterator[Misfit]:
        for area in filter(takes_numbers, self.rules.areas):
            marks = 0
            for box, (number, _source) in enumerate(self.written[area]):
                if not area.kind.fitting(marks, number):
                    reason = area.kind.why_no_fit(marks, number, names_for(area, self.rules))
                    yield Misfit(area, box, reason)
                marks = area.kind.write(marks, box, number)

    def numbers_for(self, area: AnyArea, box: int) -> tuple[int, ...]:
        """What the rules allow in this box of a row, given the numbers before it."""
        return area.kind.bonus_choices(_marks_of(area, self.written[area][:box]))

    def mark_in(self, area: AnyArea, box: int) -> Written | None:
        index = self._index(area, box)
        return None if index is None else self.written[area][index]

    def with_mark(self, area: AnyArea, choice: int, steps: list[Step] | None = None) -> PadSheet:
        """The sheet with one more mark, which settles the first thing owed that it matches."""
        sources = (
            each.source
            for each in self.owed
            if any(bonus.area is area and bonus.number in {None, choice} for bonus in each.bonuses)
        )
        return self._with_added(area, Written(choice, next(sources, None)), None, steps)

    def with_bonuses(self, before: PadSheet, steps: list[Step] | None = None) -> PadSheet:
        """Enters each bonus that was earned since `before` and needs no choice, with its chain."""
        sheet = self
        for prize in [prize for prize in self.prizes if prize not in before.prizes]:
            area, number = prize.bonus.area, prize.bonus.number
            if prize.name in sheet._settled:
                continue
            is_owed = any(each.source == prize.name for each in sheet.owed)
            if area is not None and number is not None and is_owed:
                added = sheet._with_added(area, Written(number, prize.name), prize, steps)
                sheet = added.with_bonuses(sheet, steps)
            elif steps is not None:
                steps.append(Step(sheet.sheet, prize, area, lost=area is not None and not is_owed))
        return sheet

    def as_copied(self, before: PadSheet) -> PadSheet:
        """The sheet with nothing entered or owed for what was earned since `before`."""
        return self.skipping(*self._sources - before._sources)

    def skipping(self, *sources: str) -> PadSheet:
        return replace(self, skipped=self.skipped.union(sources))

    def with_number(self, area: AnyArea, box: int, number: int) -> PadSheet:
        marks = list(self.written[area])
        marks[box] = marks[box]._replace(choice=number)
        return self._with_area(area, tuple(marks))

    def without(self, area: AnyArea, box: int) -> PadSheet:
        """In a row, the later marks move one box to the left."""
        gone = self._index(area, box)
        marks = tuple(mark for index, mark in enumerate(self.written[area]) if index != gone)
        return self._with_area(area, marks)

    def without_lost_bonuses(self, before: PadSheet) -> PadSheet:
        """Takes off each mark whose bonus was earned on `before` and no longer is, and so on."""
        lost = before._sources - self._sources
        kept = tuple(tuple(m for m in marks if m.source not in lost) for marks in self.written)
        if kept == self.written:
            return self
        return replace(self, written=kept).without_lost_bonuses(before)

    def spending(self, track: Track, count: int) -> PadSheet:
        spent = tuple(self.spent[each] + count * (each is track) for each in Track)
        return replace(self, spent=spent)

    def in_round(self, number: int) -> PadSheet:
        return replace(self, round=number)

    def tidied(self) -> PadSheet:
        """A bonus that was skipped and then lost is owed again if it is earned once more."""
        return (
            self
            if self.skipped <= self._sources
            else replace(self, skipped=self.skipped & self._sources)
        )

    @cached_property
    def _unspent(self) -> Sheet:
        """Tells what the marks and the rounds have earned, whatever was spent."""
        return copied_sheet(self.rules, self.marks, {}, self.round)

    @cached_property
    def _sources(self) -> frozenset[str]:
        names = frozenset(prize.name for prize in self.prizes if prize.bonus.area is not None)
        return names | {FREE_MARK} if self.round >= CHOICE_ROUND else names

    @cached_property
    def _settled(self) -> frozenset[str]:
        return self.skipped.union(m.source for marks in self.written for m in marks if m.source)

    def _index(self, area: AnyArea, box: int) -> int | None:
        """Where a box has two marks, this finds the later one."""
        marks = self.written[area]
        if isinstance(area.kind, Grid):
            return max((i for i, mark in enumerate(marks) if mark.choice == box), default=None)
        return box if box in range(len(marks)) else None

    def _with_area(self, area: AnyArea, marks: tuple[Written, ...]) -> PadSheet:
        return replace(self, written=(*self.written[:area], marks, *self.written[area + 1 :]))

    def _with_added(
        self,
        area: AnyArea,
        mark: Written,
        prize: Prize | TrackPrize | None,
        steps: list[Step] | None,
    ) -> PadSheet:
        added = self._with_area(area, (*self.written[area], mark))
        if steps is not None:
            box, _value = area.kind.place(self.marks[area], mark.choice, mark.choice)
            steps.append(Step(added.sheet, prize, area, box))
        return added


def _marks_of(area: AnyArea, written: tuple[Written, ...]) -> int:
    marks = 0
    for choice, _source in written:
        marks = area.kind.write(marks, *area.kind.place(marks, choice, choice))
    return marks
