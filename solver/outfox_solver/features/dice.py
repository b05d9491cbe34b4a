"""What the network sees of the dice: those in hand, and what each of the others would fill."""

from collections.abc import Sequence

from outfox_engine.areas.kind import FACES
from outfox_engine.bits import bit_count
from outfox_engine.rules import Rules

from .area import YES_OR_NO, AreaFeatures
from .groups import NO_ROW, Groups, Rows

_FACES = len(FACES)
_LOWEST_SUM = 2
_SUMS = 2 * _FACES - 1


def _die_group_size(fits: int) -> int:
    return 1 + fits * YES_OR_NO * _FACES


def _die_row(group: int, in_hand: int, value: int, fit: int, has_extras: int) -> int:
    return group if in_hand else group + (fit * YES_OR_NO + has_extras) * _FACES + value


class DiceFeatures:
    """The wild die is seen in three ways. One row joins every area that it simply fits or not, an
    area where it chooses a box has a row of its own, and so has an area that takes a sum.
    """

    def __init__(self, rules: Rules, areas: tuple[AreaFeatures, ...], groups: Groups) -> None:
        self.areas, self.wild = areas, int(rules.wild)
        self.first_row, self.first_group = groups.row_count, len(groups)
        self.joined = tuple(area for area in range(len(areas)) if areas[area].fits == YES_OR_NO)
        self.summed = tuple(int(area) for area in rules.areas if area.kind.adds_wild)
        choosing = (area for area in rules.areas if area.kind.die_chooses_box)
        self.chosen = tuple(int(area) for area in choosing if area not in self.summed)
        sizes = [*(area.fits for area in areas), YES_OR_NO ** len(self.joined)]
        self.die = tuple(
            groups.add(f"{die.word} die", _die_group_size(fits))
            for die, fits in zip(rules.dice, sizes, strict=True)
        )
        self.wild_in = tuple(
            groups.add(f"wild die in {rules.areas[area].key}", _die_group_size(areas[area].fits))
            for area in self.chosen
        )
        self.sum_in = tuple(
            groups.add(f"{rules.areas[area].key} sum", _FACES + 1 + 2 * YES_OR_NO * _SUMS)
            for area in self.summed
        )
        self.in_hand = groups.add("dice in hand", len(rules.dice) + 1)
        self.row_count, self.end_group = groups.row_count - self.first_row, len(groups)
        self.platter_shift = self.fields_shift = 0

    def add_watching(self, groups: Groups) -> None:
        """Two more copies of these groups, for a seat that watches another's picks."""
        own = groups[self.first_group : self.end_group]
        self.platter_shift = groups.row_count - self.first_row
        self.fields_shift = self.platter_shift + self.row_count
        for place in ("platter", "dice fields"):
            for group in own:
                groups.add(f"{group.name}, {place}", group.size)

    def write(
        self,
        marks: Sequence[int],
        dice: Sequence[int],
        hand: int,
        used: int,
        has_extras: int,
        rows: Rows,
        at: int,
    ) -> int:
        """The seat's own dice. `hand` and `used` (as an extra die) are bit sets of dice."""
        areas, wild = self.areas, self.wild
        for die in range(wild):
            in_hand = hand >> die & 1
            fit = 0 if in_hand else areas[die].fit(marks[die], dice[die])
            row = _die_row(self.die[die], in_hand, dice[die], fit, has_extras)
            rows[at + die] = NO_ROW if used >> die & 1 else row
        in_hand, is_used, value, fit = hand >> wild & 1, used >> wild & 1, dice[wild], 0
        for area in self.joined:
            fit = fit * YES_OR_NO + areas[area].fit(marks[area], value)
        row = _die_row(self.die[wild], in_hand, value, fit, has_extras)
        rows[at + wild] = NO_ROW if is_used else row
        at += wild + 1
        for index, area in enumerate(self.chosen):
            fit = areas[area].fit(marks[area], value)
            row = _die_row(self.wild_in[index], 0, value, fit, has_extras)
            rows[at] = NO_ROW if in_hand or is_used else row
            at += 1
        for index, area in enumerate(self.summed):
            own = 0 if hand >> area & 1 else dice[area]
            offset = self.sum_offset(area, marks[area], own, 0 if in_hand else value, has_extras)
            rows[at] = NO_ROW if offset < 0 else self.sum_in[index] + offset
            at += 1
        rows[at] = self.in_hand + bit_count(hand)
        return at + 1

    def write_watched(
        self,
        marks: Sequence[int],
        dice: Sequence[int],
        hand: int,
        platter: int,
        has_extras: int,
        rows: Rows,
        at: int,
    ) -> int:
        """Another seat's dice. Only an extra die can reach those on the dice fields."""
        end = self.write(marks, dice, hand, 0, has_extras, rows, at)
        reachable, wild = hand | platter, 1 << self.wild
        for die in range(self.wild + 1):
            at = self.shift(reachable & 1 << die, rows, at)
        for _area in self.chosen:
            at = self.shift(reachable & wild, rows, at)
        for area in self.summed:
            at = self.shift(reachable & (1 << area | wild), rows, at)
        self.shift(reachable, rows, at)
        return end

    def shift(self, is_reachable: int, rows: Rows, at: int) -> int:
        if rows[at] != NO_ROW:
            rows[at] += self.platter_shift if is_reachable else self.fields_shift
        return at + 1

    def sum_offset(self, area: int, marks: int, own: int, wild: int, has_extras: int) -> int:
        """A die in hand is 0. With one in hand, this counts the sums in reach that do not fit."""
        total = own + wild
        if own and wild:
            is_taken = 1 - self.areas[area].takes(marks, total)
            return _FACES + 1 + (is_taken * YES_OR_NO + has_extras) * _SUMS + total - _LOWEST_SUM
        if not total:
            return -1
        taken = 0
        for face in range(1, _FACES + 1):
            taken += 1 - self.areas[area].takes(marks, total + face)
        return taken
