"""Makes forecasts. Like advice, they are a function of the position alone.

Choices that are open are made as the hints would make them. The network takes over at the next
throw, and its points are fitted to the adviser's total, so that the two never disagree.
"""

from collections.abc import Sequence
from functools import cache, reduce
from math import fsum

from outfox_engine import Move, Position, Sheet
from outfox_engine.rules import Rules

from .. import machine
from ..adviser import FULL_EFFORT, advise, expected_total
from ..shipped import import_path, network_for_points, on_demand_path, read_weights, shipped_weights
from ..weights_file import WeightsError, first_layer_digest
from .goals import bounds_of, goals_in
from .network import ForecastNetwork, parse_forecasts
from .quantities import as_forecast, ceilings, floors, least_fox_points, most_fox_points
from .results import Forecast, track_foxes

_DIGITS = 3
_LEAST_DOUBT = 10**-_DIGITS
"""A chance stays this far from 0 and 1 until it is certain."""
_FITTING_STEPS = 4


def forecast(position: Position, seat: int | None = None, effort: float = FULL_EFFORT) -> Forecast:
    """How the seat's sheet ends if it follows the hints for points. The default is the mover.

    Raises `WeightsError` if the forecast's weights are not at hand.
    """
    seat = position.mover if seat is None else seat
    starts = _laid_out(position) if position.table.is_solo else [position]
    return _mean_forecast([_after_open_choices(start, seat, effort) for start in starts], seat)


def forecast_after(position: Position, line: Sequence[Move], total: float) -> Forecast:
    """The mover's forecast after a line that runs up to a throw or through `done`.

    `total` is what the advice expects of the line.
    """
    return _mean_forecast([(reduce(Position.after, line, position), total)], position.mover)


def forecast_file(rules: Rules) -> str:
    """In the browser, this file must be fetched and given to `shipped.supply` first."""
    return import_path(forecast_path(rules))


def forecast_path(rules: Rules) -> str:
    """Within `weights/`."""
    return on_demand_path(rules, "forecast")


@cache
def _network(rules: Rules, name: str) -> ForecastNetwork:
    try:
        weights = parse_forecasts(read_weights(forecast_path(rules)))[name]
    except (OSError, KeyError) as error:
        raise WeightsError("the forecast's weights are missing") from error
    if weights.adviser != first_layer_digest(shipped_weights(rules, name)):
        raise WeightsError("the forecast was made for another adviser: train it again")
    return ForecastNetwork(weights)


def _laid_out(position: Position) -> list[Position]:
    """Each way in which thrown dice can come to lie on the platter and the dice fields."""
    ways = position.legal_platters() or position.legal_fields()
    return [each for way in ways for each in _laid_out(position.after(way))] or [position]


def _after_open_choices(position: Position, seat: int, effort: float) -> tuple[Position, float]:
    """Where the hints lead before any more dice fall, and the total that they expect."""
    view = position.seen_from(seat) or position
    line = advise(view, effort).line if view.mover == seat else ()
    return reduce(Position.after, line, view), expected_total(view, seat, effort)


def _mean_forecast(ends: list[tuple[Position, float]], seat: int) -> Forecast:
    """Over equally likely positions, in none of which the seat has a choice left to make."""
    each = [_quantities(position, seat, total) for position, total in ends]
    means = [round(fsum(values) / len(values), _DIGITS) for values in zip(*each, strict=True)]
    position = ends[0][0]
    return as_forecast(position.rules, means, exact=len(ends) == 1 and _has_ended(position, seat))


def _has_ended(position: Position, seat: int) -> bool:
    return position.over or (position.is_last_turn and position.has_played_turn(seat))


def _quantities(position: Position, seat: int, total: float) -> Sequence[float]:
    sheet = position.sheets[seat]
    if _has_ended(position, seat):
        return floors(sheet, is_final=True)
    rules = position.rules
    shares = _network(rules, network_for_points(position.table)).shares(
        machine.first_layer(position, seat)
    )
    spans = zip(floors(sheet), ceilings(rules), shares, strict=True)
    values = [least + (most - least) * share for least, most, share in spans]
    parts = len(rules.areas) + 1
    goals_at = 2 * parts
    return [
        *_fitted_points(sheet, values[:parts], total),
        *values[parts:goals_at],
        *_consistent_chances(sheet, values[goals_at:]),
    ]


def _fitted_points(sheet: Sheet, points: list[float], total: float) -> list[float]:
    """The points of the areas and the foxes, moved so that they add up to the adviser's total.

    A part moves the more, the further it is from both the least and the most it can end on.
    """
    bounds = [bounds_of(area, sheet.marks[area]) for area in sheet.rules.areas]
    least, most = map(list, zip(*bounds, strict=True))
    least.append(least_fox_points(sheet, min(least)))
    most.append(most_fox_points(sheet, min(most)))
    points = list(map(max, least, map(min, points, most)))
    for _ in range(_FITTING_STEPS):
        leeways = [
            (value - low) * (high - value) / (high - low or 1)
            for low, value, high in zip(least, points, most, strict=True)
        ]
        shift = (total - fsum(points)) / (fsum(leeways) or 1)
        step = max(-1.0, min(shift, 1.0))  # Within this, no part passes its bounds.
        points = [value + step * leeway for value, leeway in zip(points, leeways, strict=True)]
        if step == shift and any(leeways):
            return points
    # A part that lies on a bound has no leeway, so what is still missing is shared out evenly.
    ends = most if total > fsum(points) else least
    share = (total - fsum(points)) / (fsum(ends) - fsum(points) or 1)
    return [value + share * (end - value) for value, end in zip(points, ends, strict=True)]


def _consistent_chances(sheet: Sheet, chances: list[float]) -> list[float]:
    """What the sheet has settled is certain, and no goal is likelier than one that it contains."""
    rest = (max(_LEAST_DOUBT, min(chance, 1 - _LEAST_DOUBT)) for chance in chances)
    consistent = list[float]()
    for goals in map(goals_in, sheet.rules.areas):
        marks = sheet.marks[goals.area]
        facts, ruled_out = goals.facts(marks), goals.ruled_out(marks)
        own = {
            goal: 0.0 if goal & ruled_out else chance if goal & ~facts else 1.0
            for goal, chance in zip(goals.masks, rest, strict=False)
        }
        consistent += (min(own[part] for part in own if not part & ~goal) for goal in own)
    on_tracks = zip(track_foxes(sheet.rules), rest, strict=True)
    return consistent + [1.0 if sheet.has_earned(fox) else chance for fox, chance in on_tracks]
