"""What the network sees of the actions that a seat holds, and of the marks that it is owed."""

from collections.abc import Sequence

from outfox_engine import Track, jokers
from outfox_engine.bits import bit_count, mask
from outfox_engine.rules import Rules

from .groups import NO_ROW, Groups, Rows

_MOST_OWED = 2
_OWED_IN_A_GROUP = 2
_JOKER = int(Track.JOKER)


class ReserveFeatures:
    """A sheet that was copied from paper may hold more actions than its tracks have places."""

    def __init__(self, rules: Rules, groups: Groups) -> None:
        self.tracks = tuple(map(int, sorted(rules.tracks)))
        self.places = tuple(rules.tracks.get(track, 0) for track in Track)
        self.left = tuple(
            groups.add(Track(track).key, self.places[track] + 1) for track in self.tracks
        )
        self.ending_in_bonus = tuple(map(int, sorted(rules.track_bonuses)))
        self.earned = tuple(
            groups.add(f"{Track(track).key} earned", self.places[track] + 1, is_count=True)
            for track in self.ending_in_bonus
        )

        wild = () if rules.wild_mark is None else (rules.wild,)
        self.owed_in = tuple(map(int, rules.owed_areas + wild))
        self.owed = tuple(
            groups.add("owed marks", (_MOST_OWED + 1) ** len(self.owed_in[at:][:_OWED_IN_A_GROUP]))
            for at in range(0, len(self.owed_in), _OWED_IN_A_GROUP)
        )

        numbers, places = rules.joker_numbers, self.places[_JOKER]
        self.printed = tuple(mask(numbers[:earned]) for earned in range(places + 1))
        self.first_number, self.number_count = min(numbers, default=0), len(numbers)
        self.jokers = NO_ROW
        if numbers:
            for_any = jokers.shown_on_track(rules).count(jokers.ANY)
            self.jokers = groups.add("jokers held", for_any + 1 << len(numbers))

    def write(
        self,
        left: Sequence[int],
        earned: Sequence[int],
        owed: Sequence[int],
        joker_numbers_spent: int,
        rows: Rows,
        at: int,
    ) -> int:
        for index, track in enumerate(self.tracks):
            rows[at] = self.left[index] + min(left[track], self.places[track])
            at += 1
        for index, track in enumerate(self.ending_in_bonus):
            rows[at] = self.earned[index] + min(earned[track], self.places[track])
            at += 1
        pattern = 0
        for index, area in enumerate(self.owed_in):
            pattern = pattern * (_MOST_OWED + 1) + min(owed[area], _MOST_OWED)
            if (index + 1) % _OWED_IN_A_GROUP == 0 or index + 1 == len(self.owed_in):
                rows[at] = self.owed[index // _OWED_IN_A_GROUP] + pattern
                at, pattern = at + 1, 0
        if self.jokers == NO_ROW:
            return at
        circled = min(earned[_JOKER], self.places[_JOKER])
        numbers = self.printed[circled] & ~joker_numbers_spent
        for_any = min(left[_JOKER] - bit_count(numbers), self.places[_JOKER] - self.number_count)
        rows[at] = self.jokers + (for_any << self.number_count) + (numbers >> self.first_number)
        return at + 1
