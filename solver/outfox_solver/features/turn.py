"""What the network sees of the parts of a turn that only some games have."""

from collections.abc import Sequence

from outfox_engine import Track
from outfox_engine.areas.kind import FACES
from outfox_engine.rules import PICKS_PER_TURN, Rules

from .groups import NO_ROW, Groups, Rows

NO_DIE = -1
_FACES = len(FACES)


class TurnFeatures:
    def __init__(self, rules: Rules, groups: Groups) -> None:
        first_row, dice = groups.row_count, len(rules.dice)
        self.returnable = self.returning = self.crosses = self.fields = NO_ROW
        if Track.RETURN in rules.tracks:
            self.returnable = groups.add("dice that could be returned", 1 << dice)
            self.returning = groups.add("a return is open", 1)
        if rules.has_further_crosses:
            self.crosses = groups.add("further crosses", dice * _FACES)
        if rules.fields_matter:
            size = PICKS_PER_TURN * dice * _FACES
            self.fields = groups.add("dice fields", size, at_once=PICKS_PER_TURN)
        self.dice, self.is_needed = dice, groups.row_count > first_row

    def write(
        self,
        dice: Sequence[int],
        fields: Sequence[int],
        returnable: int,
        returning: int,
        crosses: int,
        cross_value: int,
        rows: Rows,
        at: int,
    ) -> int:
        """`returnable` is the platter as a bit set, while a throw and a return are left."""
        if self.returnable != NO_ROW:
            rows[at] = self.returnable + returnable
            rows[at + 1] = self.returning if returning else NO_ROW
            at += 2
        if self.crosses != NO_ROW:
            rows[at] = (
                self.crosses + (crosses - 1) * _FACES + cross_value - 1 if crosses else NO_ROW
            )
            at += 1
        if self.fields != NO_ROW:
            for field in range(PICKS_PER_TURN):
                die = fields[field]
                row = self.fields + (field * self.dice + die) * _FACES + dice[die] - 1
                rows[at + field] = NO_ROW if die == NO_DIE else row
            at += PICKS_PER_TURN
        return at
