"""The whole sheet as constraints: its areas, the bonuses that join them, and the total."""

from outfox_engine import AnyArea, Prize, Sheet, Track
from outfox_engine.areas.kind import FACES

from .areas import MODELS
from .areas.area_model import Placement
from .clock import Clock
from .constraints import TRUE, Constraints, Literal, Terms, Variable
from .reach import Reach


class SheetModel:
    """Place every die in its area, then call `close`, and only then ask for the `total`."""

    def __init__(self, model: Constraints, clock: Clock, sheet: Sheet, reach: Reach) -> None:
        self.start = sheet
        """The sheet before the line."""
        self.areas = {
            area: MODELS[type(area.kind)](model, clock, sheet, reach, area)
            for area in sheet.rules.areas
        }
        self.owed_marks: list[Placement] = []
        """The bonus marks for which the player chooses a box."""
        self._model = model
        self._clock = clock
        self._prizes = reach.prizes
        self._ticks: list[Variable] = []

    def actions_earned(self, track: Track, before_slot: int) -> list[Literal]:
        """One literal for each of the track's actions that the line might earn."""
        prizes = (prize for prize in self._prizes if prize.bonus.track is track)
        return [self.areas[prize.area].earned(prize, before_slot) for prize in prizes]

    def owe(self, area: AnyArea, is_owed: Literal, cause: Terms) -> None:
        """A mark in a box of the player's choice, after its cause and before the next die."""
        model, clock, target = self._model, self._clock, self.areas[area]
        slot, tick = model.integer(0, clock.slots - 1), model.integer(1, clock.most_owed)
        time = [(clock.slot, slot), (clock.tick, tick)]
        model.at_most([(clock.slot, slot)], cause, when=is_owed)
        model.less(cause, time, when=is_owed)
        self._ticks.append(tick)
        self.owed_marks.append(target.place_anywhere(target.unless_full(is_owed, time), time))

    def enter(self, area: AnyArea, number: int, condition: Literal, time: Terms) -> None:
        """A bonus in the next box of a row. A cross, whose number is 0, fits like the best die."""
        self.areas[area].place({number or FACES[-1]: condition}, time)

    def close(self) -> None:
        """Add the bonuses, and what must hold between the boxes."""
        for area in self.areas:
            for _ in range(self.start.owed[area]):
                self.owe(area, TRUE, [])
        for prize in self._prizes:
            self._add_bonus(prize)
        self._model.all_different(self._ticks)
        for area_model in self.areas.values():
            area_model.require_sources()
        for area_model in self.areas.values():
            area_model.add_rules()

    def total(self) -> Terms:
        """A sum that is never more than the line's true total, and equals it when maximised."""
        model = self._model
        areas = [area_model.points() for area_model in self.areas.values()]
        most = min(sum(points for points, _literal in area) for area in areas)
        lowest = model.integer(self.start.score().fox_worth, most)
        for area in areas:
            model.at_most([(1, lowest)], area)
        foxes = [(self.start.foxes, lowest)]
        for earned in [self.areas[p.area].earned(p) for p in self._prizes if p.bonus.is_fox]:
            worth = model.integer(0, most)
            model.at_most([(1, worth)], [(1, lowest)])
            model.at_most([(1, worth)], [(most, earned)])
            foxes.append((1, worth))
        return [term for area in areas for term in area] + foxes

    def _add_bonus(self, prize: Prize) -> None:
        area, number = prize.bonus.area, prize.bonus.number
        if area is None:
            return
        source = self.areas[prize.area]
        cause = [(1, source.time_of_prize(prize))]
        if number is None:
            self.owe(area, source.earned(prize), cause)
        else:
            time = [*cause, (self._clock.delay(prize), TRUE)]
            self.enter(area, number, self.areas[area].unless_full(source.earned(prize), time), time)
