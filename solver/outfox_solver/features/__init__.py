"""What the value network sees of one seat: a row of its first layer for each fact.

The features follow from the game's description. The kernel compiles these very methods with
Numba, so they keep to whole numbers and write their rows into a sequence that they are given.
"""

import json
from functools import cache, cached_property
from hashlib import sha256

from outfox_engine import Prize, Sheet, Track
from outfox_engine.bonuses import TrackPrize
from outfox_engine.rules import PICKS_PER_TURN, ROUNDS, Rules

from ..games import require_adviser
from .dice import DiceFeatures
from .grids import GRID_FEATURES
from .groups import NO_ROW, Groups, Rows
from .reserves import ReserveFeatures
from .rows import ROW_FEATURES
from .turn import TurnFeatures

PASSIVE_THROW, FIRST_THROW, SECOND_THROW, THIRD_THROW, ACTIVE_EXTRAS, PASSIVE_EXTRAS = range(6)
"""A seat's stage within a turn: the throw it waits for, or its extra dice."""
OVER = PASSIVE_EXTRAS + 1
"""The stage of a seat whose game has ended."""
MOST_ROWS = 72
"""No position has more rows than this."""

_FEATURES_OF_KIND = GRID_FEATURES | ROW_FEATURES
_STAGES = PASSIVE_EXTRAS + 1
_BAND = 4
"""Points come finely and in bands of this width, so a rare total learns from its neighbours."""
_OFFERS = 36
_ROUNDS = (0, *ROUNDS.values())
_MOST_ROUNDS, _MOST_PLAYERS = max(_ROUNDS), max(ROUNDS)
_MOST_TURNS = max(players * rounds for players, rounds in ROUNDS.items())
_MOST_PASSIVE_TURNS = max((players - 1) * rounds for players, rounds in ROUNDS.items())


class Features:
    """With `watching`, further rows show the dice of another seat's unfinished turn.

    Those come last, so a network that has them can start from one that has not.
    """

    def __init__(self, rules: Rules, *, watching: bool) -> None:
        profile, groups = require_adviser(rules), Groups()
        self.rules, self.groups = rules, groups
        self.areas = tuple(_FEATURES_OF_KIND[type(area.kind)](area, groups) for area in rules.areas)

        sizes = [profile.point_rows.get(area, (0, 0)) for area in rules.areas]
        self.totals, self.bands = zip(*sizes, strict=True)
        points = []
        for area, (totals, bands) in zip(rules.areas, sizes, strict=True):
            points.append(groups.row_count)
            if totals:
                groups.add(f"{area.key} points", totals, is_count=True)
                groups.add(f"{area.key} points in bands", bands, is_count=True)
        self.points, self.below_zero = tuple(points), profile.points_below_zero

        prizes: list[Prize | TrackPrize] = [*rules.prizes, *rules.track_prizes.values()]
        self.most_lowest = profile.lowest_area_rows - 1
        self.most_foxes = sum(prize.bonus.is_fox for prize in prizes)
        self.most_fox_band = profile.fox_band_rows - 1
        self.lowest = groups.add("lowest area", self.most_lowest + 1, is_count=True)
        self.foxes = groups.add("foxes", self.most_foxes + 1)
        self.fox_band = groups.add("fox points in bands", self.most_fox_band + 1, is_count=True)

        self.reserves = ReserveFeatures(rules, groups)

        self.stage = groups.add("stage by active turns left", _STAGES * _MOST_ROUNDS)
        self.choice = groups.add("choice of round 4", 1)
        self.passives_left = groups.add("passive turns left", _MOST_PASSIVE_TURNS + 1)
        seats = (_MOST_PLAYERS - 1) * _MOST_PLAYERS
        self.seat_and_turn = groups.add("seat and turn", seats * _MOST_TURNS)

        self.dice = DiceFeatures(rules, self.areas, groups)
        self.turn = TurnFeatures(rules, groups)
        self.picks_watched = self.offer = NO_ROW
        if watching:
            self.dice.add_watching(groups)
            self.picks_watched = groups.add("picks watched", PICKS_PER_TURN - 1)
            self.offer = groups.add("gain on the platter", _OFFERS * (PICKS_PER_TURN - 1))

    def write_area(self, area: int, marks: int, points: int, rows: Rows, at: int) -> int:
        """Like every `write_` method, this writes from `at` onward and returns where it ended."""
        at = self.areas[area].write_shape(marks, rows, at)
        totals = self.totals[area]
        if not totals:
            return at
        points = max(points + self.below_zero, 0)
        rows[at] = self.points[area] + min(points, totals - 1)
        rows[at + 1] = self.points[area] + totals + min(points // _BAND, self.bands[area] - 1)
        return at + 2

    def write_foxes(self, lowest: int, foxes: int, rows: Rows, at: int) -> int:
        rows[at] = self.lowest + min(max(lowest + self.below_zero, 0), self.most_lowest)
        rows[at + 1] = self.foxes + min(foxes, self.most_foxes)
        rows[at + 2] = self.fox_band + min(foxes * max(lowest, 0) // _BAND, self.most_fox_band)
        return at + 3

    def write_clock(
        self, players: int, place: int, moment: int, stage: int, choosing: int, rows: Rows, at: int
    ) -> int:
        """`moment` counts turns from the start of the game, and `place` seats from the first."""
        turns = max(players, 2)
        turns_left = _ROUNDS[players] * turns - 1 - moment
        actives_left = _ROUNDS[players] - moment // turns - (moment % turns >= place)
        seat_and_turn = ((players - 2) * _MOST_PLAYERS + place) * _MOST_TURNS + moment
        rows[at] = self.stage + stage * _MOST_ROUNDS + min(actives_left, _MOST_ROUNDS - 1)
        rows[at + 1] = self.choice if choosing else NO_ROW
        rows[at + 2] = self.passives_left + turns_left - actives_left if players > 1 else NO_ROW
        rows[at + 3] = self.seat_and_turn + seat_and_turn if players > 1 else NO_ROW
        return at + 4

    def write_watched(self, picks: int, offer: int, rows: Rows, at: int) -> int:
        """`offer` is what the seat's best die on the platter so far would gain it, in points."""
        rows[at] = self.picks_watched + picks - 1
        rows[at + 1] = self.offer + (picks - 1) * _OFFERS + min(offer, _OFFERS - 1)
        return at + 2

    @property
    def known_digests(self) -> list[str]:
        """This digest, and those that older files have for the same features."""
        older = require_adviser(self.rules).same_features
        return [self.digest, *(old for old, now in older.items() if now == self.digest)]

    @cached_property
    def digest(self) -> str:
        """Changes with the groups, or with the rows of a sample position."""
        sheet, rows, at = Sheet(rules=self.rules), [NO_ROW] * MOST_ROWS, 0
        dice = (4, 2, 5, 3, 1, 6)
        for area in self.rules.areas:
            for value in dice:
                if boxes := sheet.boxes_for(area, value):
                    sheet = sheet.mark(area, boxes[0], value)
        score = sheet.score()
        for area in self.rules.areas:
            at = self.write_area(area, sheet.marks[area], score[area], rows, at)
        at = self.write_foxes(score.total, 1, rows, at)
        left = [sheet.left(track) for track in Track]
        at = self.reserves.write(left, sheet.earned, sheet.owed, 0, rows, at)
        at = self.write_clock(3, 1, 7, THIRD_THROW, 0, rows, at)
        at = self.dice.write(sheet.marks, dice, 0b1000, 0, 1, rows, at)
        described = [[group.size for group in self.groups], rows[:at]]
        return sha256(json.dumps(described).encode()).hexdigest()[:16]


@cache
def features_of(rules: Rules, *, watching: bool = False) -> Features:
    return Features(rules, watching=watching)
