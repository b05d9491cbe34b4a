"""The whole sheet as constraints: its areas, the bonuses that join them, and the total."""

from functools import cache
from typing import NamedTuple

from outfox_engine import Action, AnyArea, Move, Prize, Sheet, Track
from outfox_engine.areas.kind import FACES
from outfox_engine.bonuses import TrackPrize

from .areas import MODELS
from .candidates import Candidate
from .clock import Clock
from .constraints import FALSE, TRUE, Constraints, Literal, Terms, Variable
from .reach import Reach, actions_needed


class _Owed(NamedTuple):
    """A mark of the player's choice. With no area, the player chooses that too."""

    area: AnyArea | None
    is_owed: Literal
    cause: Variable | None
    time: Terms


class SheetModel:
    """Place every die in its area, then call `close`, and only then ask for the `total`."""

    def __init__(self, model: Constraints, clock: Clock, sheet: Sheet, reach: Reach) -> None:
        self.start = sheet
        """The sheet before the line."""
        self.reach = reach
        self.areas = {
            area: MODELS[type(area.kind)](model, clock, sheet, reach, area)
            for area in sheet.rules.areas
        }
        self.free_marks: list[Candidate] = []
        """The bonus marks for which the player has a choice."""
        self.time_of_action = cache(self._new_time_of_action)
        """When the line earns its first, second or further action on a track."""
        self._model = model
        self._clock = clock
        self._prizes = reach.prizes + reach.track_prizes
        self._owed: list[_Owed] = []

    def actions_earned(self, track: Track, before_slot: int) -> list[Literal]:
        """One literal for each of the track's actions that the line might earn."""
        prizes = (prize for prize in self.reach.prizes if prize.bonus.track is track)
        return [self.areas[prize.area].earned(prize, before_slot) for prize in prizes]

    def earned(self, prize: Prize | TrackPrize) -> Literal:
        """Whether the line earns the prize."""
        return self._clock.happens(self._time_of(prize)) if prize in self._prizes else FALSE

    def owe(self, area: AnyArea | None, is_owed: Literal, cause: Variable | None = None) -> None:
        """A mark of the player's choice, after its cause and before the next die."""
        time = self._clock.owed_time(cause, is_owed)
        self._owed.append(_Owed(area, is_owed, cause, time))
        if area is not None:
            self._add_free_mark(area, self.areas[area].unless_full(is_owed, time), time)

    def enter(self, area: AnyArea, number: int, condition: Literal, time: Terms) -> None:
        """A bonus in the next box of a row. A cross, whose number is 0, fits like the best die."""
        self.areas[area].place({number or FACES[-1]: condition}, time)

    def close(self) -> None:
        """Add the bonuses, and what must hold between the boxes."""
        for area in self.areas:
            for _ in range(self.start.owed[area]):
                self.owe(area, TRUE)
        for _ in range(self.start.owed[self.start.rules.wild]):
            self.owe(None, TRUE)
        for prize in self._prizes:
            self._add_bonus(prize)
        for owed in self._owed:
            if owed.area is None:
                self._add_wild_mark(owed)
        self._clock.close()
        for area_model in self.areas.values():
            area_model.require_sources()
        for area_model in self.areas.values():
            area_model.add_rules()

    def total(self) -> Terms:
        """A sum that is never more than the line's true total, and equals it when maximised."""
        model = self._model
        areas = [area_model.points() for area_model in self.areas.values()]
        least = min(area_model.least_points() for area_model in self.areas.values())
        most = min(sum(max(points, 0) for points, _literal in area) for area in areas)
        lowest = model.integer(least, most)
        for area in areas:
            model.at_most([(1, lowest)], area)
        foxes = [(self.start.foxes, lowest)]
        # A fox can score below zero, but one that is not earned scores nothing.
        debt = max(-least, 0)
        for earned in [self.earned(prize) for prize in self._prizes if prize.bonus.is_fox]:
            worth = model.integer(-debt, most)
            model.at_most([(1, worth)], [(1, lowest), (debt, ~earned)])
            model.at_most([(1, worth)], [(most, earned)])
            foxes.append((1, worth))
        return [term for area in areas for term in area] + foxes

    def _add_bonus(self, prize: Prize | TrackPrize) -> None:
        area, number = prize.bonus.area, prize.bonus.number
        if area is None and not prize.bonus.is_wild:
            return
        cause, earned = self._time_of(prize), self.earned(prize)
        if area is None or number is None:
            self.owe(area, earned, cause)
        else:
            assert isinstance(prize, Prize), "no track ends in a bonus that is entered at once"
            time = [(1, cause), (self._clock.delay(prize), TRUE)]
            self.enter(area, number, self.areas[area].unless_full(earned, time), time)

    def _add_wild_mark(self, wild: _Owed) -> None:
        """It goes in any area, and is lost only if all are full."""
        model = self._model
        is_lost, *goes_in = model.split(wild.is_owed, 1 + len(self.areas))
        for area, is_there in zip(self.areas, goes_in, strict=True):
            self.areas[area].require_full(is_lost, wild.time)
            self._add_free_mark(area, is_there, wild.time)
        for other in (owed for owed in self._owed if owed is not wild):
            model.differ(wild.time, other.time, when=wild.is_owed)
            if other.area is not None:
                # While an area is owed a mark of its own, the engine takes any mark for that one.
                meets = model.all_of([goes_in[other.area], other.is_owed])
                is_settled, is_to_come = model.split(meets, 2)
                model.less(other.time, wild.time, when=is_settled)
                cause = [] if other.cause is None else [(1, other.cause)]
                model.at_most(wild.time, cause, when=is_to_come)

    def _add_free_mark(self, area: AnyArea, condition: Literal, time: Terms) -> None:
        choices = self.areas[area].place_freely(condition, time)
        self.free_marks.append(Candidate(Move(Action.BONUS, None, area), time, condition, choices))

    def _time_of(self, prize: Prize | TrackPrize) -> Variable:
        if isinstance(prize, TrackPrize):
            return self.time_of_action(prize.track, actions_needed(self.start, prize.track))
        return self.areas[prize.area].time_of_prize(prize)

    def _new_time_of_action(self, track: Track, count: int) -> Variable:
        times = [self._time_of(prize) for prize in self.reach.prizes if prize.bonus.track is track]
        return self._clock.nth_earliest(times, count)
