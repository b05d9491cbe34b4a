"""A game's description as arrays of numbers, for the compiled simulator."""

from functools import cache, cached_property

import numpy as np

from outfox_engine import DONE, PASS, READY, REROLL, Action, AnyArea, AnyDie, Move, Track
from outfox_engine.areas import rising_row, row
from outfox_engine.areas.kind import AreaKind
from outfox_engine.bits import mask
from outfox_engine.rules import ROUNDS, Rules

from ..features import Features, features_of
from .constants import allow_functions_of, allow_objects_of
from .kernels import Array

NONE = -1
"""No die, area, choice, track or bonus. As an index it reaches a table's spare last place."""
TAKE, EXTRA, BONUS, CROSS, RETURN = range(5)
_ACTIONS = (Action.TAKE, Action.EXTRA, Action.BONUS, Action.CROSS, Action.RETURN)
_MOST_PRIZES_AT_A_BOX = 2


class Tables:
    """A move is its index in `moves`, which is sorted by text so the lower index wins a tie."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.kinds = tuple(area.kind for area in rules.areas)
        self.area_count, self.wild = len(rules.areas), int(rules.wild)
        self.adds_wild = tuple(kind.adds_wild for kind in self.kinds)
        self.die_chooses_box = tuple(kind.die_chooses_box for kind in self.kinds)
        self.swept = np.array(
            [[kind.swept_boxes(die) for die in rules.dice] for kind in self.kinds]
        )
        self.has_sweeps = bool(self.swept.any())
        self.has_returns, self.may_decline = Track.RETURN in rules.tracks, rules.may_decline

        self.is_owed = tuple(area in rules.owed_areas for area in rules.areas)
        self.free_numbers = tuple(bonus.number or 0 for bonus in rules.free_marks)
        self.numbers_to_choose = tuple(
            mask(area.kind.values) if isinstance(area.kind, row.Row) and is_owed else 0
            for area, is_owed in zip(rules.areas, self.is_owed, strict=True)
        )
        """By area, a bit set of what a free mark may write. It is empty if a box is chosen."""

        self.bonuses = _numbers([(b.track, b.area, b.number) for b in rules.bonuses])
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

        self.moves = sorted(_all_moves(rules), key=str)
        self.reroll, self.passing, self.done, self.ready = map(
            self.moves.index, (REROLL, PASS, DONE, READY)
        )
        self.parts = _numbers(
            [
                (_ACTIONS.index(move.action) if move.action in _ACTIONS else None, *move[1:])
                for move in self.moves
            ]
        )
        """By move: its action, die, area and choice."""
        self.index = np.zeros(self.parts.max(axis=0) + 2, np.int16)
        self.index[tuple(self.parts.T)] = range(len(self.moves))

    @cached_property
    def features(self) -> Features:
        """They serve every network of the game. One that does not watch leaves those rows at 0."""
        return features_of(self.rules, watching=True)


@cache
def tables_of(rules: Rules) -> Tables:
    return Tables(rules)


def _numbers(rows: list[tuple[int | None, ...]]) -> Array:
    return np.array([[NONE if value is None else value for value in each] for each in rows])


def _all_moves(rules: Rules) -> list[Move]:
    def into(action: Action, die: AnyDie | None, area: AnyArea) -> list[Move]:
        choices = area.kind.boxes if area.kind.die_chooses_box else (None,)
        return [Move(action, die, area, choice) for choice in choices]

    moves = [REROLL, PASS, DONE, READY]
    for die in rules.dice:
        moves.append(Move(Action.RETURN, die))
        for area in rules.areas_of[die]:
            moves += into(Action.TAKE, die, area) + into(Action.EXTRA, die, area)
    for area in rules.areas:
        choices = area.kind.bonus_choices(0) if area in rules.owed_areas else (None,)
        moves += [Move(Action.BONUS, None, area, choice) for choice in choices]
        moves += into(Action.CROSS, None, area)
    return moves


allow_functions_of(row, rising_row)
allow_objects_of(Tables, AreaKind)
