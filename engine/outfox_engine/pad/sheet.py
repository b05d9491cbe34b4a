"""One sheet of a pad. It remembers which bonus gave each mark, so that any mark can be erased."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate
from typing import NamedTuple

from .. import jokers
from ..bonuses import AnyBonus, Track
from ..colours import AnyArea
from ..copied_sheet import copied_sheet
from ..rules import AREAS, CHOICE_ROUND, Rules
from ..sheet import AnyPrize, Sheet, Step, Steps
from ..words import names_for

FREE_MARK = f"round-{CHOICE_ROUND}"
"""The source of the mark that each player chooses as that round begins."""


class Written(NamedTuple):
    choice: int
    """As in a `Write`, but 0 for a cross in a row."""
    source: str | None = None
    """The name of the prize that gave it, or `FREE_MARK`. A die's mark has none."""


class Owed(NamedTuple):
    """A mark that was earned and is not on the sheet. Any one of `bonuses` settles it."""

    source: str
    bonuses: tuple[AnyBonus, ...]
    printed: AnyBonus | None = None
    """What the sheet shows for it, unless it is the `FREE_MARK`."""


class Token(NamedTuple):
    """An action as its track shows it. Only jokers differ from one another, by their numbers."""

    track: Track
    number: int = 0


def places_on(track: Track, rules: Rules) -> tuple[Token, ...]:
    if track is Track.JOKER:
        return tuple(Token(track, number) for number in jokers.shown_on_track(rules))
    return (Token(track),) * rules.tracks.get(track, 0)


class Misfit(NamedTuple):
    """A number that the rules do not allow where it stands."""

    area: AnyArea
    box: int
    reason: str


@dataclass(frozen=True)
class PadSheet:
    """Immutable. Its methods check nothing: `Pad` does."""

    rules: Rules
    written: tuple[tuple[Written, ...], ...] = ((),) * AREAS
    """By area, in the order of entry."""
    crosses: frozenset[tuple[Token, int]] = frozenset()
    """How many of each were spent. A count is below zero if the table has granted more."""
    skipped: frozenset[str] = frozenset()
    """The sources of the marks that were earned and are not to be entered."""
    round: int = 1

    @cached_property
    def marks(self) -> tuple[int, ...]:
        return tuple(self._growth(area)[-1] for area in self.rules.areas)

    @cached_property
    def sheet(self) -> Sheet:
        """The sheet as the rest of the engine knows it. It may break the rules."""
        rules = self.rules
        left = {track: sum(map(self.left, set(places_on(track, rules)))) for track in rules.tracks}
        held = [each.number for each in self.held(Track.JOKER)]
        printed = (each.printed for each in self.owed)
        owed_in = [bonus.area for bonus in printed if bonus is not None and bonus.is_owed]
        owed = [owed_in.count(area) for area in (*rules.areas, None)]
        return copied_sheet(rules, self.marks, left, self.round, owed, held)

    @cached_property
    def prizes(self) -> tuple[AnyPrize, ...]:
        """Those that the marks have earned."""
        printed: list[AnyPrize] = [*self.rules.prizes, *self.rules.track_prizes.values()]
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
                owed.append(Owed(prize.name, (prize.bonus,), prize.bonus))
        choices = tuple(self.rules.free_marks[area] for area in self.rules.areas if room[area])
        wild = [Owed(p.name, choices, p.bonus) for p in self.prizes if p.bonus.is_wild]
        unsettled = self._sources - self._settled
        anywhere = [each for each in (*wild, Owed(FREE_MARK, choices)) if each.source in unsettled]
        return (*owed, *anywhere[: sum(room)])

    @property
    def overdraft(self) -> int:
        """How many actions were spent without having been earned."""
        return sum(max(0, -self.left(token)) for token, _count in self.crosses)

    def spent(self, token: Token) -> int:
        return dict(self.crosses).get(token, 0)

    def left(self, token: Token) -> int:
        """It is below zero if more were spent than earned."""
        circled = places_on(token.track, self.rules)[: self._unspent.earned[token.track]]
        return circled.count(token) - self.spent(token)

    def held(self, track: Track) -> list[Token]:
        """The actions that are left to spend, in the order of the track."""
        tokens = dict.fromkeys(places_on(track, self.rules))
        return [token for token in tokens for _each in range(self.left(token))]

    def misfits(self) -> Iterator[Misfit]:
        for area in (area for area in self.rules.areas if area.kind.takes_numbers):
            kind = area.kind
            for choice, marks in zip(self._choices(area), self._growth(area), strict=False):
                if choice not in kind.bonus_choices(marks):
                    reason = kind.why_not_choice(marks, choice, None, names_for(area, self.rules))
                    yield Misfit(area, box_for(area, marks, choice), reason)

    def numbers_for(self, area: AnyArea, box: int) -> dict[int, str]:
        """By choice, all that a pencil could put in this box of a row: a marked one or the next."""
        kind, marks = area.kind, self._marks_before(area, box)
        return {
            choice: kind.entry(marks_after(area, marks, choice), box)
            for choice in kind.all_choices(is_free=True)
            if box_for(area, marks, choice) == box
        }

    def allowed_in(self, area: AnyArea, box: int) -> tuple[int, ...]:
        """The choices that the rules allow there, given the numbers before it."""
        return area.kind.bonus_choices(self._marks_before(area, box))

    def boxes(self, area: AnyArea) -> tuple[int, ...]:
        """The box of each mark, in the order of entry."""
        return tuple(map(partial(box_for, area), self._growth(area), self._choices(area)))

    def mark_in(self, area: AnyArea, box: int) -> Written | None:
        index = self._index(area, box)
        return None if index is None else self.written[area][index]

    def with_mark(self, area: AnyArea, choice: int, steps: Steps, *, is_die: bool) -> PadSheet:
        """The sheet with one more mark, which settles the first thing owed that it matches."""
        sources = (
            each.source
            for each in (() if is_die else self.owed)
            if any(bonus.area is area and bonus.number in {None, choice} for bonus in each.bonuses)
        )
        return self._with_added(area, Written(choice, next(sources, None)), None, steps)

    def _with_bonuses(self, before: PadSheet, steps: Steps) -> PadSheet:
        """Enters each bonus that was earned since `before` and needs no choice, with its chain."""
        sheet = self
        for prize in [prize for prize in self.prizes if prize not in before.prizes]:
            area, number = prize.bonus.area, prize.bonus.number
            if prize.name in sheet._settled:
                continue
            is_owed = any(each.source == prize.name for each in sheet.owed)
            if area is not None and number is not None and is_owed:
                added = sheet._with_added(area, Written(number, prize.name), prize, steps)
                sheet = added._with_bonuses(sheet, steps)
            elif steps is not None:
                lost = prize.name in sheet._sources and not is_owed
                steps.append(Step(sheet.sheet, prize, area, lost=lost))
        return sheet

    def skipping(self, source: str) -> PadSheet:
        return replace(self, skipped=self.skipped | {source})

    def with_number(self, area: AnyArea, box: int, choice: int) -> PadSheet:
        marks, index = list(self.written[area]), self.boxes(area).index(box)
        marks[index] = marks[index]._replace(choice=choice)
        return self._with_area(area, tuple(marks))

    def without(self, area: AnyArea, box: int) -> PadSheet:
        """In a row, the later marks close up."""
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

    def spending(self, token: Token, count: int) -> PadSheet:
        crosses = dict(self.crosses) | {token: self.spent(token) + count}
        return replace(self, crosses=frozenset(each for each in crosses.items() if each[1]))

    def following(self, before: PadSheet, steps: Steps, *, is_copied: bool) -> PadSheet:
        """The sheet once the bonuses that it has earned since `before` are dealt with.

        One that was skipped and then lost is owed again if it is earned once more. On a sheet that
        is copied from paper, nothing is entered or owed.
        """
        copied = self._sources - before._sources if is_copied else frozenset()
        skipped = self.skipped & self._sources | copied
        sheet = self if skipped == self.skipped else replace(self, skipped=skipped)
        return sheet if is_copied else sheet._with_bonuses(before, steps)

    @cached_property
    def _unspent(self) -> Sheet:
        """Tells what the marks and the rounds have earned, whatever was spent."""
        return copied_sheet(self.rules, self.marks, {}, self.round)

    @cached_property
    def _sources(self) -> frozenset[str]:
        """The names of all that has earned a mark."""
        marking = (p for p in self.prizes if p.bonus.area is not None or p.bonus.is_wild)
        names = frozenset(prize.name for prize in marking)
        return names | {FREE_MARK} if self.round >= CHOICE_ROUND else names

    @cached_property
    def _settled(self) -> frozenset[str]:
        return self.skipped.union(m.source for marks in self.written for m in marks if m.source)

    def _index(self, area: AnyArea, box: int) -> int | None:
        """Where a box has two marks, this finds the later one."""
        return max((i for i, each in enumerate(self.boxes(area)) if each == box), default=None)

    def _marks_before(self, area: AnyArea, box: int) -> int:
        index = self._index(area, box)
        return self._growth(area)[-1 if index is None else index]

    def _choices(self, area: AnyArea) -> list[int]:
        return [mark.choice for mark in self.written[area]]

    def _growth(self, area: AnyArea) -> list[int]:
        """The area's marks before each entry, and last after them all."""
        return list(accumulate(self._choices(area), partial(marks_after, area), initial=0))

    def _with_area(self, area: AnyArea, marks: tuple[Written, ...]) -> PadSheet:
        return replace(self, written=(*self.written[:area], marks, *self.written[area + 1 :]))

    def _with_added(
        self, area: AnyArea, mark: Written, prize: AnyPrize | None, steps: Steps
    ) -> PadSheet:
        added = self._with_area(area, (*self.written[area], mark))
        if steps is not None:
            box = box_for(area, self.marks[area], mark.choice)
            steps.append(Step(added.sheet, prize, area, box))
        return added


def box_for(area: AnyArea, marks: int, choice: int) -> int:
    """Where this choice would go next. It may lie past the end of a full row."""
    return area.kind.place(marks, choice, choice)[0]


def marks_after(area: AnyArea, marks: int, choice: int) -> int:
    return area.kind.write(marks, *area.kind.place(marks, choice, choice))
