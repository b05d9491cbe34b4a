"""One player's score sheet: what fits where, the bonus chains, and the score."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from .areas.kind import AreaKind
from .bits import mask, members_of
from .bonuses import AnyBonus, Prize, Track, TrackPrize
from .colours import AnyArea
from .rules import AREAS, Rules
from .score import AnyScore

AnyPrize: TypeAlias = Prize | TrackPrize
_REMEMBERED = 4096
"""A search meets the same few marks again and again, so recent answers about them are kept."""


class Step(NamedTuple):
    """One link of a bonus chain, with the sheet as it stands afterwards.

    A mark that the move itself makes has no `prize`. A prize that marks nothing (an action, a
    fox, a mark that is owed, or one that is `lost` to a full area) has no `box`.
    """

    sheet: Sheet
    prize: AnyPrize | None
    area: AnyArea | None = None
    box: int | None = None
    lost: bool = False


Steps: TypeAlias = list[Step] | None


class Sheet(NamedTuple):
    """An immutable sheet of any game. `Sheet(rules)` is an empty one."""

    rules: Rules
    marks: tuple[int, ...] = (0,) * AREAS
    """By area, in the form that its kind gives them."""
    foxes: int = 0
    earned: tuple[int, ...] = (0,) * len(Track)
    """By `Track`, as is `spent`."""
    spent: tuple[int, ...] = (0,) * len(Track)
    owed: tuple[int, ...] = (0,) * (AREAS + 1)
    """By area, the marks that bonuses have earned and the player has yet to place.

    One more, at the wild die's number, counts those whose area the player chooses.
    """
    joker_numbers_spent: int = 0
    """A bit set. Jokers are spent in any order, so their count does not tell which are gone."""

    @property
    def rerolls(self) -> int:
        return self.left(Track.REROLL)

    @property
    def extras(self) -> int:
        return self.left(Track.EXTRA_DIE)

    @property
    def jokers(self) -> tuple[int, ...]:
        """The number of each joker that is left to spend, with 0 for one that can be any."""
        printed = self.rules.joker_numbers[: self.earned[Track.JOKER]]
        numbers = tuple(number for number in printed if not self.joker_numbers_spent >> number & 1)
        return numbers + (0,) * (self.left(Track.JOKER) - len(numbers))

    @property
    def owed_bonuses(self) -> tuple[AnyBonus, ...]:
        """One for each mark that the player has yet to place."""
        bonuses = zip((*self.rules.free_marks, self.rules.wild_mark), self.owed, strict=True)
        return tuple(bonus for bonus, count in bonuses if bonus is not None for _ in range(count))

    def left(self, track: Track) -> int:
        """How many of the track's actions are still to spend."""
        return self.earned[track] - self.spent[track]

    def marked(self, area: AnyArea) -> int:
        """The boxes that the player has marked in the area, as a bit set."""
        return area.kind.marked(self.marks[area])

    def filled(self, area: AnyArea) -> int:
        """How many boxes the player has marked in the area."""
        return self.marked(area).bit_count()

    def is_full(self, area: AnyArea) -> bool:
        return not area.kind.room(self.marks[area])

    def has_earned(self, prize: AnyPrize) -> bool:
        if isinstance(prize, TrackPrize):
            return self.earned[prize.track] >= self.rules.tracks[prize.track]
        return not mask(prize.boxes) & ~prize.area.kind.counted(self.marks[prize.area])

    def free_boxes(self, area: AnyArea) -> tuple[int, ...]:
        """Where a bonus may go: any open box of a grid, or the next one of a row."""
        return members_of(area.kind.free(self.marks[area]))

    def boxes_for(self, area: AnyArea, value: int) -> tuple[int, ...]:
        """Where a die may go, given what it counts in this area."""
        return members_of(area.kind.fitting(self.marks[area], value))

    def score(self) -> AnyScore:
        areas = [_points(area.kind, self.marks[area]) for area in self.rules.areas]
        fox_points = self.foxes * min(areas)
        return self.rules.score_type(*areas, self.foxes, fox_points, sum(areas) + fox_points)

    def spend(self, track: Track) -> Sheet:
        return self._replace(spent=_plus(self.spent, track, 1))

    def spend_joker(self, number: int) -> Sheet:
        """The joker that shows this number is spent if it is held, and otherwise one for any."""
        numbers = self.joker_numbers_spent | (number in self.jokers) << number
        return self.spend(Track.JOKER)._replace(joker_numbers_spent=numbers)

    def settle(self, area: AnyArea) -> Sheet:
        """The sheet with one mark fewer owed, ready for that mark. The area's own go first."""
        settled = area if self.owed[area] else self.rules.wild
        return self._replace(owed=_plus(self.owed, settled, -1))

    def mark(
        self, area: AnyArea, box: int, value: int, steps: Steps = None, by: AnyPrize | None = None
    ) -> Sheet:
        """Mark a box that the caller knows to be open, and take every bonus that follows.

        The mark and its chain are appended to `steps`, if given. A bonus is earned `by` a prize.
        """
        rules, marks, foxes, earned, spent, owed, numbers = self
        written, prizes = _written(rules, area, marks[area], box, value)
        marks = (*marks[:area], written, *marks[area + 1 :])
        if any(owed):
            owed = _within_room(rules, marks, owed)
        sheet = Sheet(rules, marks, foxes, earned, spent, owed, numbers)
        if steps is not None:
            steps.append(Step(sheet, by, area, box))
        for prize in prizes:
            sheet = sheet.collect(prize.bonus, steps, prize)
        return sheet

    def collect(self, bonus: AnyBonus, steps: Steps = None, prize: AnyPrize | None = None) -> Sheet:
        """Take a bonus with its chain. A round's is printed nowhere, and so has no `prize`."""
        rules, marks, foxes, earned, spent, owed, numbers = self
        area, track, lost = bonus.area, bonus.track, False
        if track is not None:
            earned = _plus(earned, track, 1)
        elif bonus.is_fox:
            foxes += 1
        elif area is None:
            owed = _within_room(rules, marks, _plus(owed, rules.wild, 1))
            lost = owed == self.owed
        elif owed[area] >= area.kind.room(marks[area]):
            lost = True  # Marks that are owed already have a claim on the free boxes.
        elif bonus.number is None:
            owed = _plus(owed, area, 1)
        else:
            box, value = area.kind.place(marks[area], None, bonus.number)
            return self.mark(area, box, value, steps, prize)
        sheet = Sheet(rules, marks, foxes, earned, spent, owed, numbers)
        if steps is not None:
            steps.append(Step(sheet, prize, area, lost=lost))
        if track in rules.track_prizes and earned[track] == rules.tracks[track]:
            return sheet.collect(rules.track_prizes[track].bonus, steps, rules.track_prizes[track])
        return sheet


def _plus(counts: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + change, *counts[index + 1 :])


def _within_room(rules: Rules, marks: tuple[int, ...], owed: tuple[int, ...]) -> tuple[int, ...]:
    """An owed mark is lost once no box is left for it."""
    kept = [owed[area] and min(owed[area], area.kind.room(marks[area])) for area in rules.areas]
    if anywhere := owed[rules.wild]:
        room = sum(area.kind.room(marks[area]) for area in rules.areas)
        anywhere = min(anywhere, room - sum(kept))
    return (*kept, anywhere)


@lru_cache(maxsize=_REMEMBERED)
def _written(
    rules: Rules, area: AnyArea, marks: int, box: int, value: int
) -> tuple[int, tuple[Prize, ...]]:
    """The area's marks after this one, and the prizes that it completes."""
    written = area.kind.write(marks, box, value)
    before, after = area.kind.counted(marks), area.kind.counted(written)
    return written, tuple(
        prize
        for prize in rules.prizes
        if prize.area is area and mask(prize.boxes) & ~before and not mask(prize.boxes) & ~after
    )


@lru_cache(maxsize=_REMEMBERED)
def _points(kind: AreaKind, marks: int) -> int:
    return kind.points(marks)
