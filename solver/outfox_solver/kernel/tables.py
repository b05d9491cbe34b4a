"""A game's description as arrays of numbers, for the compiled simulator."""

import sys
from functools import cache, cached_property

import numpy as np

from outfox_engine import DONE, GAMES, PASS, READY, REROLL, Action, Move, Track, bits
from outfox_engine.areas import row, two_ways
from outfox_engine.areas.kind import AreaKind
from outfox_engine.bits import mask
from outfox_engine.rules import ROUNDS, Rules

from ..features import Features, features_of
from ..machine.layouts import NONE
from ..machine.seats import all_moves
from .constants import allow_functions, allow_functions_of, allow_objects_of, folded
from .vectors import Array

TAKE, EXTRA, BONUS, CROSS, RETURN = range(5)
_ACTIONS = (Action.TAKE, Action.EXTRA, Action.BONUS, Action.CROSS, Action.RETURN)
_MOST_PRIZES_AT_A_BOX = 2


class Summary:
    """Kinds summarise their marks in tuples of different lengths, and this makes them one type."""

    def __init__(self, kind: AreaKind) -> None:
        self.kind = kind

    def of(self, marks: int) -> int:
        return folded(self.kind.summary(marks))


class Tables:
    """A move is its index in `moves`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.kinds = tuple(area.kind for area in rules.areas)
        self.summaries = tuple(map(Summary, self.kinds))
        self.area_count, self.wild = len(rules.areas), int(rules.wild)
        self.adds_wild = tuple(kind.adds_wild for kind in self.kinds)
        self.die_chooses_box = tuple(kind.die_chooses_box for kind in self.kinds)
        self.swept = np.array(
            [[kind.swept_boxes(die) for die in rules.dice] for kind in self.kinds]
        )
        self.has_sweeps = bool(self.swept.any())
        self.crosses_matches = tuple(kind.crosses_matches for kind in self.kinds)
        self.fields_matter, self.has_jokers = rules.fields_matter, Track.JOKER in rules.tracks
        self.has_returns, self.may_decline = Track.RETURN in rules.tracks, rules.may_decline

        self.is_owed = tuple(area in rules.owed_areas for area in rules.areas)
        self.owes_every_mark = all(self.is_owed)
        """No bonus writes a number at once, so no area depends on when another is marked."""
        self.free_numbers = tuple(bonus.number or 0 for bonus in rules.free_marks)

        self.bonuses = _numbers(
            [(b.track, rules.wild if b.is_wild else b.area, b.number) for b in rules.bonuses]
        )
        places = range(rules.tracks.get(Track.JOKER, 0) + 1)
        self.joker_numbers = tuple(mask(rules.joker_numbers[:earned]) for earned in places)
        """By how many jokers are earned, the numbers that they show."""
        self.track_lengths = tuple(rules.tracks.get(track, 0) for track in Track)
        self.track_bonuses = tuple(rules.track_bonuses.get(track, NONE) for track in Track)
        rounds = range(max(ROUNDS.values()) + 1)
        self.round_bonuses = tuple(rules.round_bonuses.get(number, NONE) for number in rounds)
        boxes = max(max(kind.boxes) for kind in self.kinds) + 1
        self.prizes = np.full((self.area_count, boxes, _MOST_PRIZES_AT_A_BOX, 2), NONE)
        """By area and box, the prizes that it may complete: the boxes needed, and the bonus."""
        for prize in rules.prizes:
            for box in prize.boxes[-1:] if isinstance(prize.area.kind, row.Row) else prize.boxes:
                slots = self.prizes[prize.area, box]
                slots[np.count_nonzero(slots[:, 1] != NONE)] = mask(prize.boxes), prize.bonus

        self.moves = all_moves(rules)
        self.reroll, self.passing, self.done, self.ready = map(
            self.moves.index, (REROLL, PASS, DONE, READY)
        )
        self.parts = _numbers(
            [
                (_action_index(move), move.die, move.area, move.joker or 0, move.box)
                for move in self.moves
            ]
        )
        """By move: its action, die, area, joker (0 for none) and choice."""
        self.index = np.zeros(self.parts.max(axis=0) + 2, np.int16)
        self.index[tuple(self.parts.T)] = range(len(self.moves))

    @cached_property
    def features(self) -> Features:
        """They serve every network of the game. One that does not watch leaves those rows at 0."""
        return features_of(self.rules, watching=True)


@cache
def tables_of(rules: Rules) -> Tables:
    return Tables(rules)


def _action_index(move: Move) -> int | None:
    return _ACTIONS.index(move.action) if move.action in _ACTIONS else None


def _numbers(rows: list[tuple[int | None, ...]]) -> Array:
    return np.array([[NONE if value is None else value for value in each] for each in rows])


_KINDS = {type(area.kind) for rules in GAMES.values() for area in rules.areas}
allow_functions_of(row, two_ways, *(sys.modules[kind.__module__] for kind in _KINDS))
allow_functions(bits.first_member)
allow_objects_of(Tables, Summary, AreaKind)
