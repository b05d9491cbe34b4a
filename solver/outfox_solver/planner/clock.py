"""Times for the marks of a line: whole numbers that put them in the order which the rules demand.

Time is divided into slots, one for each die that the line may mark. Slot 0 is for the marks that
are owed when the line begins. A slot is divided into ticks. Its die is marked at the slot's start,
and that die's further crosses within the first tick. Each owed mark comes at least a tick after its
cause. Because every mark is later than its cause, a chain of bonuses cannot set itself off.

Where some bonuses are entered at once, each owed mark has a tick to itself, and such a bonus comes
a little after its cause and before the next tick. In other games, marks that do not depend on each
other may share a time.
"""

from collections.abc import Sequence
from functools import cache

from outfox_engine import Prize, Sheet

from .constraints import FALSE, TRUE, Constraints, Literal, Terms, Variable, ones


class Clock:
    def __init__(self, model: Constraints, sheet: Sheet, slots: int) -> None:
        rules = sheet.rules
        at_once = [p for p in rules.prizes if p.bonus.area is not None and not p.bonus.is_owed]
        # After its first bonus, a chain goes on only from the areas that such bonuses are put in.
        marked_at_once = {prize.bonus.area for prize in at_once}
        self._longest_chain = 1 + sum(prize.area in marked_at_once for prize in at_once)
        self._has_chains = bool(at_once)
        self._model = model
        self._ticks: list[Variable] = []
        bonuses = [*(prize.bonus for prize in rules.prizes), *rules.track_bonuses.values()]
        printed = sum(bonus.is_owed for bonus in bonuses)
        # The marks that are printed as bonuses, and those that round 4 offers or that are owed.
        self._most_owed = printed + max(len(rules.owed_areas), sum(sheet.owed))

        self.slots = slots
        self.tick = max(2 * self._longest_chain + 1, len(rules.dice))
        """The length of a tick. One mark can set off two chains: its row's and its column's."""
        self.slot = self.tick * (self._most_owed + (1 if at_once else 2))
        """The length of a slot."""
        self.never = self.slot * slots
        """The time of a box that the line does not mark."""
        self.is_before = cache(self._new_is_before)
        """Whether a time comes before a slot. Asking again gives the same literal."""

    def new_time(self) -> Variable:
        return self._model.integer(0, self.never)

    def happens(self, time: Variable) -> Literal:
        return self.is_before(time, self.slots)

    def delay(self, prize: Prize) -> int:
        """How long after its cause a bonus is entered. A column's waits for the row's chain."""
        is_column = prize.boxes in prize.area.kind.columns
        return 1 + self._longest_chain * is_column

    def owed_time(self, cause: Variable | None, is_owed: Literal) -> Terms:
        """A time after the cause and before the next die. A mark owed at the start has no cause."""
        model, after = self._model, [] if cause is None else [(1, cause)]
        if self._has_chains:
            slot, tick = model.integer(0, self.slots - 1), model.integer(1, self._most_owed)
            time = [(self.slot, slot), (self.tick, tick)]
            model.at_most([(self.slot, slot)], after, when=is_owed)
            model.less(after, time, when=is_owed)
            self._ticks.append(tick)
            return time
        if cause is None:
            return [(1, model.integer(self.tick, self.slot - self.tick))]
        time = [(1, self.new_time())]
        model.at_most([*after, (self.tick, TRUE)], time, when=is_owed)
        model.between(time, least=self.never, when=~is_owed)
        for slot in range(1, self.slots + 1):
            model.between(time, most=self.slot * slot - self.tick, when=self.is_before(cause, slot))
        return time

    def nth_earliest(self, times: Sequence[Variable], count: int) -> Variable:
        """The time by which so many of the times have come."""
        if len(times) == 1:
            return times[0]
        model, nth = self._model, self.new_time()
        not_later, not_earlier = ([model.boolean() for _ in times] for _ in range(2))
        for time, is_not_later, is_not_earlier in zip(times, not_later, not_earlier, strict=True):
            model.at_most([(1, time)], [(1, nth)], when=is_not_later)
            model.at_most([(1, nth)], [(1, time)], when=is_not_earlier)
        model.between(ones(not_later), least=count)
        model.between(ones(not_earlier), least=len(times) - count + 1)
        model.between(ones(map(self.happens, times)), least=count, when=self.happens(nth))
        return nth

    def close(self) -> None:
        self._model.all_different(self._ticks)

    def _new_is_before(self, time: Variable, slot: int) -> Literal:
        if slot == 0:
            return FALSE
        start, is_before = self.slot * slot, self._model.boolean()
        self._model.between([(1, time)], most=start - 1, when=is_before)
        self._model.between([(1, time)], least=start, when=~is_before)
        return is_before
