"""Times for the marks of a line: whole numbers that put them in the order which the rules demand.

Time is divided into slots, one for each die that the line may mark. Slot 0 is for the marks that
are owed when the line begins. A slot is divided into ticks. Its die is marked at the slot's start,
and each owed mark that follows has a later tick to itself. A bonus that is entered at once comes a
little after its cause, and before the next tick. Because every mark is later than its cause, a
chain of bonuses cannot set itself off.
"""

from outfox_engine import Prize, Sheet
from outfox_engine.areas.grid import Grid


class Clock:
    def __init__(self, sheet: Sheet, slots: int) -> None:
        rules = sheet.rules
        at_once = [p for p in rules.prizes if p.bonus.area is not None and not p.bonus.is_owed]
        # After its first bonus, a chain goes on only from the areas that such bonuses are put in.
        marked_at_once = {prize.bonus.area for prize in at_once}
        self._longest_chain = 1 + sum(prize.area in marked_at_once for prize in at_once)

        self.slots = slots
        self.tick = 2 * self._longest_chain + 1
        """The length of a tick. One mark can set off two chains: its row's and its column's."""
        printed = sum(prize.bonus.is_owed for prize in rules.prizes)
        self.most_owed = printed + max(len(rules.owed_areas), sum(sheet.owed))
        """The marks that are printed as bonuses, and those that round 4 offers or that are owed."""
        self.slot = self.tick * (self.most_owed + 1)
        """The length of a slot."""
        self.never = self.slot * slots
        """The time of a box that the line does not mark."""

    def delay(self, prize: Prize) -> int:
        """How long after its cause a bonus is entered. A column's waits for the row's chain."""
        kind = prize.area.kind
        is_column = isinstance(kind, Grid) and prize.boxes in kind.columns
        return 1 + self._longest_chain * is_column
